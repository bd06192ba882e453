//! Plays a scoresheet's moves, and works out the variant where the file does not name it.

use super::{
    BadMove, Cause, Record, find_tag, game_type, is_derived_tag,
    result::Points,
    scoresheet::{Entry, Scoresheet},
};
use crate::{
    notation::{TypedMove, fen::Setup, read_move, spelling::excerpt},
    rules::{Line, Position, Variant},
};

/// A game in each variant that it may be, the likeliest first.
pub(super) struct Readings {
    tags: Vec<(String, String)>,
    /// Never empty.
    lines: Vec<Line>,
    points: Points,
    is_inferred: bool,
}

impl Readings {
    /// A short problem can be legal in several variants. The rest of its file then decides.
    pub(super) fn choose(mut self, usual: Option<Variant>) -> Record {
        let chosen = self
            .lines
            .iter()
            .position(|line| Some(line.variant()) == usual);
        let line = self.lines.swap_remove(chosen.unwrap_or(0));
        Record {
            tags: self.tags,
            result: self.points.result(line.variant()),
            line,
        }
    }
}

/// What most of the games that name no variant are likeliest to be.
pub(super) fn usual_variant<'a>(
    games: impl Iterator<Item = &'a Readings> + Clone,
) -> Option<Variant> {
    let inferred = games.filter(|game| game.is_inferred);
    let votes = |variant| {
        inferred
            .clone()
            .filter(|game| game.lines[0].variant() == variant)
            .count()
    };
    Variant::ALL
        .into_iter()
        .find(|&variant| 2 * votes(variant) > inferred.clone().count())
}

pub(super) fn readings(sheet: Scoresheet, fallback: Option<Variant>) -> Result<Readings, Cause> {
    let tag = |name| find_tag(&sheet.tags, name).filter(|value| !value.trim().is_empty());
    let named = tag("GameType")
        .map_or(Ok(None), game_type::read)?
        .or(fallback);
    if let Some(fault) = sheet.fault {
        return Err(fault);
    }
    let setup = sheet
        .set_up
        .or(tag("FEN"))
        .map(Setup::read)
        .transpose()
        .map_err(Cause::Fen)?;
    let lines = match named {
        Some(variant) => {
            vec![replay(variant, setup.as_ref(), &sheet.entries).map_err(|stop| stop.cause)?]
        }
        None => infer(&sheet, setup.as_ref())?,
    };
    let points = [tag("Result"), sheet.ending]
        .into_iter()
        .flatten()
        .filter_map(Points::read)
        .find(|&points| points != Points::ToNobody);
    let mut tags = sheet.tags;
    tags.retain(|(name, _)| !is_derived_tag(name));
    Ok(Readings {
        tags,
        lines,
        points: points.unwrap_or(Points::ToNobody),
        is_inferred: named.is_none(),
    })
}

fn infer(sheet: &Scoresheet, setup: Option<&Setup>) -> Result<Vec<Line>, Cause> {
    // Italian games open as Russian ones in numbers do, and a short one may never show the difference.
    let is_in_italian = find_tag(&sheet.tags, "Bianco").is_some() && !is_algebraic(sheet);
    let mut lines = Vec::new();
    let mut furthest: Option<Stop> = None;
    for variant in candidates(sheet, setup) {
        match replay(variant, setup, &sheet.entries) {
            Ok(line) if is_in_italian && variant == Variant::Russian && !line.is_empty() => {
                return Err(Cause::OtherGame(game_type::ITALIAN.to_owned()));
            }
            Ok(line) => lines.push(line),
            Err(stop)
                if furthest
                    .as_ref()
                    .is_none_or(|other| stop.plies > other.plies) =>
            {
                furthest = Some(stop)
            }
            Err(_) => {}
        }
    }
    match furthest.filter(|_| lines.is_empty()).map(|stop| stop.cause) {
        None => Ok(lines),
        Some(Cause::Move(bad)) if is_in_italian && bad.position.variant() == Variant::Russian => {
            Err(Cause::OtherGame(game_type::ITALIAN.to_owned()))
        }
        Some(Cause::Move(bad)) => Err(Cause::FitsNoVariant(bad)),
        Some(cause) => Err(cause),
    }
}

fn is_algebraic(sheet: &Scoresheet) -> bool {
    sheet.entries.first().is_some_and(|entry| {
        entry
            .text
            .parse()
            .is_ok_and(|typed: TypedMove| typed.is_algebraic())
    })
}

/// The variants worth trying, the likeliest first.
fn candidates(sheet: &Scoresheet, setup: Option<&Setup>) -> Vec<Variant> {
    let mut variants = setup.map_or(
        [Variant::International, Variant::English, Variant::Russian],
        Setup::likeliest_variants,
    );
    if is_algebraic(sheet) || setup.is_some_and(Setup::is_algebraic) {
        return vec![Variant::Russian];
    }
    let result = find_tag(&sheet.tags, "Result").or(sheet.ending);
    let hint = if sheet.entries.iter().any(|entry| entry.text.contains(':')) {
        Some(Variant::Russian)
    } else {
        matches!(result, Some("2-0" | "0-2" | "1-1")).then_some(Variant::International)
    };
    if variants[0] != Variant::Russian {
        variants.sort_by_key(|&variant| Some(variant) != hint);
    }
    variants.to_vec()
}

struct Stop {
    /// How far the game got. `None` if it could not be set up.
    plies: Option<usize>,
    cause: Cause,
}

fn replay(variant: Variant, setup: Option<&Setup>, entries: &[Entry]) -> Result<Line, Stop> {
    let start = start(variant, setup, entries).map_err(|cause| Stop { plies: None, cause })?;
    let mut line = Line::new(start);
    for entry in entries {
        let position = line.position();
        match read_move(&position, entry.text) {
            Ok(mv) => line.play(mv),
            Err(reason) => {
                let number = move_number(&entries[..=line.len()]);
                let bad = BadMove {
                    number,
                    text: excerpt(entry.text),
                    position,
                    reason,
                };
                return Err(Stop {
                    plies: Some(line.len()),
                    cause: Cause::Move(Box::new(bad)),
                });
            }
        }
    }
    Ok(line)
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
