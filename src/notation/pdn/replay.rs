//! Plays a scoresheet's moves under one variant's rules.

use super::{BadMove, Cause, scoresheet::Entry};
use crate::{
    notation::{MoveError, fen::Setup, read_move, spelling::excerpt},
    rules::{Line, Position, Variant},
};

/// How many guesses at ambiguous captures are followed at once.
const MAX_GUESSES: usize = 8;

pub(super) struct Stop {
    /// How far the game got. `None` if it could not be set up.
    pub(super) plies: Option<usize>,
    pub(super) cause: Cause,
}

/// Old files give only the ends of a capture even where two share them. The moves that follow
/// must then show which was played.
pub(super) fn replay(
    variant: Variant,
    setup: Option<&Setup>,
    entries: &[Entry],
) -> Result<Line, Stop> {
    let start = start(variant, setup, entries).map_err(|cause| Stop { plies: None, cause })?;
    let mut guesses = vec![Line::new(start)];
    for entry in entries {
        let (mut forks, mut failed) = (Vec::new(), None);
        guesses.retain_mut(|line| match read_move(&line.position(), entry.text) {
            Ok(mv) => {
                line.play(mv);
                true
            }
            Err(reason) => {
                if let MoveError::Ambiguous(moves) = &reason {
                    forks.extend(moves.iter().take(MAX_GUESSES + 1).map(|&mv| {
                        let mut fork = line.clone();
                        fork.play(mv);
                        fork
                    }));
                }
                failed.get_or_insert((line.len(), line.position()));
                false
            }
        });
        guesses.append(&mut forks);
        if let Some((ply, position)) =
            failed.filter(|_| guesses.is_empty() || guesses.len() > MAX_GUESSES)
        {
            return Err(stop(&entries[..=ply], position));
        }
    }
    if let [one, other, ..] = &guesses[..] {
        let ply = one
            .moves()
            .iter()
            .zip(other.moves())
            .take_while(|(a, b)| a == b)
            .count();
        return Err(stop(&entries[..=ply], one.positions()[ply]));
    }
    Ok(guesses.swap_remove(0))
}

/// The stop at the last entry, which names no single move in `position`.
fn stop(entries: &[Entry], position: Position) -> Stop {
    let ply = entries.len() - 1;
    let text = entries[ply].text;
    let reason = read_move(&position, text)
        .err()
        .unwrap_or(MoveError::Illegal);
    let bad = BadMove {
        number: move_number(entries),
        text: excerpt(text),
        position,
        reason,
    };
    Stop {
        plies: Some(ply),
        cause: Cause::Move(Box::new(bad)),
    }
}

fn start(variant: Variant, setup: Option<&Setup>, entries: &[Entry]) -> Result<Position, Cause> {
    let Some(setup) = setup else {
        return Ok(variant.start());
    };
    let position = setup.position(variant).map_err(Cause::Fen)?;
    let passed = Position::from_board(variant, position.board().passed());
    let other_side_opens = setup.turn.is_none()
        && entries
            .first()
            .is_some_and(|first| read_move(&passed, first.text).is_ok());
    Ok(if other_side_opens { passed } else { position })
}

/// The number of the last entry, counted on from the last number that the file gives.
fn move_number(entries: &[Entry]) -> usize {
    let mut back = entries.iter().rev().enumerate();
    let numbered = back.find_map(|(plies, entry)| Some(entry.number?.saturating_add(plies / 2)));
    numbered.unwrap_or(entries.len().div_ceil(2))
}
