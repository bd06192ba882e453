//! Plays a scoresheet's moves under one variant's rules.

use super::{BadMove, Cause, scoresheet::Entry};
use crate::{
    notation::{MoveError, TypedMove, fen::Setup, spelling::excerpt},
    rules::{Line, Move, Position, Side, Variant},
};

/// How many guesses at ambiguous captures are followed at once.
const MAX_GUESSES: usize = 8;

/// Where and why a replay failed.
pub(super) struct Stop {
    /// How far the game got. `None` if it could not be set up.
    pub(super) plies: Option<usize>,
    pub(super) cause: Cause,
}

/// One way in which the game may have gone.
#[derive(Clone)]
struct Guess {
    line: Line,
    /// How many times it takes a capture such as `31x15` for a longer route, where a single jump
    /// would fit too.
    detours: usize,
}

/// Many files give only the ends of a capture even where two share them. The moves that follow must
/// then show which was played. If they allow both, and one is a single jump, it was that one.
pub(super) fn replay(
    variant: Variant,
    setup: Option<&Setup>,
    entries: &[Entry],
) -> Result<Line, Stop> {
    let start = start(variant, setup, entries).map_err(|cause| Stop { plies: None, cause })?;
    replay_from(start, entries)
}

pub(super) fn replay_from(start: Position, entries: &[Entry]) -> Result<Line, Stop> {
    let mut guesses = vec![Guess {
        line: Line::new(start),
        detours: 0,
    }];
    for (ply, entry) in entries.iter().enumerate() {
        let (mut forks, mut failed) = (Vec::new(), None);
        guesses.retain_mut(|guess| {
            let position = guess.line.position();
            let reading = resolve(&position, entry);
            let others = match &reading {
                Ok(mv) => longer_routes(&position, entry, *mv),
                Err(MoveError::Ambiguous(moves)) => moves.clone(),
                Err(_) => Vec::new(),
            };
            for &mv in others.iter().take(MAX_GUESSES + 1) {
                let mut fork = guess.clone();
                fork.line.play(mv);
                fork.detours += usize::from(reading.is_ok());
                forks.push(fork);
            }
            match reading {
                Ok(mv) => guess.line.play(mv),
                Err(_) => failed = failed.or(Some(position)),
            }
            reading.is_ok()
        });
        guesses.append(&mut forks);
        guesses.sort_by_key(|guess| guess.detours);
        if let Some(position) = failed
            && !(1..=MAX_GUESSES).contains(&likeliest(&guesses).len())
        {
            return Err(stop(&entries[..=ply], position));
        }
        guesses.truncate(MAX_GUESSES);
    }
    if let [one, other, ..] = likeliest(&guesses) {
        let pairs = one.line.moves().iter().zip(other.line.moves());
        let ply = pairs.take_while(|(a, b)| a == b).count();
        return Err(stop(&entries[..=ply], one.line.positions()[ply]));
    }
    Ok(guesses.swap_remove(0).line)
}

/// The guesses with the fewest detours. `guesses` is sorted by that number.
fn likeliest(guesses: &[Guess]) -> &[Guess] {
    guesses
        .chunk_by(|a, b| a.detours == b.detours)
        .next()
        .unwrap_or_default()
}

fn resolve(position: &Position, entry: &Entry) -> Result<Move, MoveError> {
    entry
        .typed
        .as_ref()
        .ok_or(MoveError::Unreadable)?
        .resolve(position)
}

/// The other captures with the same ends as `read`, if the entry gives only the ends.
fn longer_routes(position: &Position, entry: &Entry, read: Move) -> Vec<Move> {
    if !read.is_capture() || entry.typed.as_ref().is_none_or(TypedMove::has_landings) {
        return Vec::new();
    }
    let is_twin = |&mv: &Move| mv != read && (mv.from(), mv.to()) == (read.from(), read.to());
    position
        .move_list()
        .iter()
        .copied()
        .filter(is_twin)
        .collect()
}

/// The error for the last entry, which is illegal or ambiguous in `position`.
fn stop(entries: &[Entry], position: Position) -> Stop {
    let ply = entries.len() - 1;
    let bad = BadMove {
        number: move_number(entries),
        text: excerpt(&entries[ply].text),
        position,
        reason: resolve(&position, &entries[ply])
            .err()
            .unwrap_or(MoveError::Illegal),
    };
    Stop {
        plies: Some(ply),
        cause: Cause::Move(Box::new(bad)),
    }
}

fn start(variant: Variant, setup: Option<&Setup>, entries: &[Entry]) -> Result<Position, Cause> {
    let first = entries.first().and_then(|entry| entry.typed.as_ref());
    let (position, either_side_may_open) = match setup {
        Some(setup) => (
            setup.position(variant).map_err(Cause::Fen)?,
            setup.turn.is_none(),
        ),
        // Letter squares in a game that Black opens often come with the first mover at the bottom.
        None => (
            variant.start(),
            variant.first_mover() == Side::Black && first.is_some_and(TypedMove::is_algebraic),
        ),
    };
    let other_side_opens = either_side_may_open
        && first.is_some_and(|first| first.resolve(&position.passed()).is_ok());
    Ok(if other_side_opens {
        position.passed()
    } else {
        position
    })
}

/// The number of the last entry, counted on from the last number that the file gives.
fn move_number(entries: &[Entry]) -> usize {
    let mut back = entries.iter().rev().enumerate();
    let numbered = back.find_map(|(plies, entry)| Some(entry.number?.saturating_add(plies / 2)));
    numbered.unwrap_or(entries.len().div_ceil(2))
}
