//! Works out the variant of a game that names none, from its moves.

use super::{
    Cause, italian_tags, orientation,
    record::find_tag,
    replay::{Stop, replay},
    scoresheet::Scoresheet,
};
use crate::{
    notation::{MoveError, fen::Setup},
    rules::{Line, Variant},
};

/// One game, replayed in each variant in which it is legal.
pub(super) struct Candidates {
    /// The likeliest first. Never empty.
    pub lines: Vec<Line>,
    /// Set if the FEN is invalid on the board that its squares suggest, and valid only on another. It
    /// is then probably mistyped, and this is the error.
    pub doubt: Option<Cause>,
}

pub(super) struct Refusal {
    pub cause: Cause,
    /// For a game that names no variant and is legal in no [main](Variant::MAIN) one, the others in
    /// which it is, the likeliest first.
    pub other_variants: Option<Vec<Variant>>,
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self {
            cause,
            other_variants: None,
        }
    }
}

pub(super) fn infer(sheet: &Scoresheet, setup: Option<&Setup>) -> Result<Candidates, Refusal> {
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
    let is_last = stop
        .plies
        .is_some_and(|plies| plies + 1 == sheet.moves.entries.len());
    // A capture that is missed on the last move is more likely a slip than another game's rule.
    let is_slip = is_last
        && matches!(&stop.cause, Cause::Move(bad) if matches!(bad.reason, MoveError::MustCapture(_)));
    let mut others = other_variants(sheet, setup);
    let cause = match stop.cause {
        Cause::Move(bad)
            if !matches!(bad.reason, MoveError::Unreadable | MoveError::Ambiguous(_)) =>
        {
            Cause::FitsNoVariant(bad)
        }
        cause => cause,
    };
    if sheet.is_algebraic()
        && matches!(cause, Cause::FitsNoVariant(_))
        && others.is_empty()
        && let Ok(line) = replay(Variant::English, setup, &sheet.moves.entries)
        && orientation::is_upside_down(&line, sheet)
    {
        return Ok(Candidates {
            lines: vec![line],
            doubt: None,
        });
    }
    if is_slip {
        others.clear();
    }
    others.sort_by_key(|other| other.has_letters() != sheet.is_algebraic());
    Err(Refusal {
        cause,
        other_variants: Some(others),
    })
}

/// The variants, beyond the main ones, in which the game is legal. A giveaway game is never among
/// them: its moves cannot tell it from its relative.
fn other_variants(sheet: &Scoresheet, setup: Option<&Setup>) -> Vec<Variant> {
    let has_letters = sheet.is_algebraic() || setup.is_some_and(Setup::is_algebraic);
    let is_worth_trying = |variant: &Variant| {
        variant.relative().is_some()
            && !variant.is_giveaway()
            && (variant.has_letters() || !has_letters)
    };
    let is_legal = |&variant: &Variant| {
        // A bare position that no main variant allows is more likely mistyped.
        replay(variant, setup, &sheet.moves.entries).is_ok_and(|line| {
            !line.is_empty() || setup.is_some_and(|setup| setup.is_peculiar_to(variant))
        })
    };
    Variant::ALL
        .into_iter()
        .filter(is_worth_trying)
        .filter(is_legal)
        .collect()
}

/// The variants worth trying, the likeliest first.
fn candidates(sheet: &Scoresheet, setup: Option<&Setup>) -> Vec<Variant> {
    if italian_tags::is_italian_game(sheet) {
        return vec![Variant::Italian];
    }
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
    if !variants[0].has_letters() {
        variants.sort_by_key(|&variant| Some(variant) != hint);
    }
    variants.to_vec()
}
