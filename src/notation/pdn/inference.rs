//! Works out the variant of a game that names none, from its moves.

use super::{
    Cause, game_type, orientation,
    record::find_tag,
    replay::{Stop, fits, replay},
    scoresheet::{Entry, Scoresheet},
};
use crate::{
    notation::{MoveError, fen::Setup},
    rules::{Line, OtherRules, Variant},
};

/// One game, replayed in each variant in which it is legal.
pub(super) struct Candidates {
    /// The likeliest first. Never empty.
    pub lines: Vec<Line>,
    /// Set if the FEN is invalid on the board that its squares suggest, and valid only on another. It
    /// is then probably mistyped, and this is the error.
    pub doubt: Option<Cause>,
}

pub(super) enum Refusal {
    Broken(Cause),
    /// The moves are legal under these rules, and in none of the three variants.
    OtherRules(OtherRules),
}

pub(super) fn infer(sheet: &Scoresheet, setup: Option<&Setup>) -> Result<Candidates, Refusal> {
    if is_italian(sheet) {
        return Err(Refusal::Broken(Cause::OtherGame(
            game_type::ITALIAN.to_owned(),
        )));
    }
    let (mut lines, mut doubt) = (Vec::new(), None);
    let mut furthest: Option<Stop> = None;
    for (index, variant) in candidates(sheet, setup).into_iter().enumerate() {
        match replay(variant, setup, &sheet.moves.entries) {
            Ok(line) => lines.push(line),
            Err(stop) => {
                if index == 0 && stop.plies.is_none() {
                    doubt = Some(stop.cause.clone());
                }
                if furthest
                    .as_ref()
                    .is_none_or(|other| stop.plies > other.plies)
                {
                    furthest = Some(stop);
                }
            }
        }
    }
    let Some(stop) = furthest.filter(|_| lines.is_empty()) else {
        return Ok(Candidates { lines, doubt });
    };
    let bad = match stop.cause {
        Cause::Move(bad)
            if !matches!(bad.reason, MoveError::Unreadable | MoveError::Ambiguous(_)) =>
        {
            bad
        }
        cause => return Err(Refusal::Broken(cause)),
    };
    if sheet.is_algebraic() {
        let other = OtherRules::ALL
            .into_iter()
            .find(|&rules| fits(rules, setup, &sheet.moves.entries));
        // If only the last move is illegal, it is more likely a typing mistake than another game.
        let goes_on = stop.plies < Some(sheet.moves.entries.len() - 1);
        if let Some(rules) = other.filter(|_| goes_on) {
            return Err(Refusal::OtherRules(rules));
        }
        if other.is_none()
            && let Ok(line) = replay(Variant::English, setup, &sheet.moves.entries)
            && orientation::is_upside_down(&line, sheet)
        {
            return Ok(Candidates {
                lines: vec![line],
                doubt: None,
            });
        }
    }
    Err(Refusal::Broken(Cause::FitsNoVariant(bad)))
}

/// Italian files have no `GameType`. They are recognised by a `Bianco` tag and by squares up to 32,
/// because a short Italian game may also be legal in Russian draughts.
fn is_italian(sheet: &Scoresheet) -> bool {
    let is_on_small_board = |entry: &Entry| {
        entry
            .text
            .split(|c: char| !c.is_ascii_digit())
            .all(|number| number.parse::<u8>().map_or(true, |number| number <= 32))
    };
    let opens_as_white = |entry: &Entry| {
        ["21", "22", "23", "24"]
            .iter()
            .any(|square| entry.text.starts_with(square))
    };
    find_tag(&sheet.tags, "Bianco").is_some()
        && sheet.moves.entries.first().is_some_and(opens_as_white)
        && sheet.moves.entries.iter().all(is_on_small_board)
}

/// The variants worth trying, the likeliest first.
fn candidates(sheet: &Scoresheet, setup: Option<&Setup>) -> Vec<Variant> {
    let mut variants = setup.map_or(
        [Variant::International, Variant::English, Variant::Russian],
        Setup::likeliest_variants,
    );
    if sheet.is_algebraic() || setup.is_some_and(Setup::is_algebraic) {
        return vec![Variant::Russian];
    }
    let result = find_tag(&sheet.tags, "Result").or(sheet.ending);
    let hint = if sheet
        .moves
        .entries
        .iter()
        .any(|entry| entry.text.contains(':'))
    {
        Some(Variant::Russian)
    } else {
        matches!(result, Some("2-0" | "0-2" | "1-1")).then_some(Variant::International)
    };
    if variants[0] != Variant::Russian {
        variants.sort_by_key(|&variant| Some(variant) != hint);
    }
    variants.to_vec()
}
