//! Results. The side that opens the game is scored first, so in English draughts 1-0 is Black's win.

use crate::{
    notation::spelling::plain,
    rules::{Side, Variant},
};

/// How a recorded game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// This side won.
    Win(Side),
    /// Neither did.
    Draw,
}

/// A score as written. Which colour won depends on the variant, which is not known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Points {
    ToFirst,
    ToSecond,
    Shared,
    ToNobody,
}

impl Points {
    pub(super) fn read(text: &str) -> Option<Points> {
        if text.len() > 24 {
            return None;
        }
        let text: String = text
            .chars()
            .filter_map(plain)
            .filter(|&c| c != ' ')
            .collect();
        let text = text.trim_end_matches('.');
        Some(match text.split_once(['-', ':']).unwrap_or((text, text)) {
            _ if text == "0" || text == "1" => return None,
            ("1" | "2", "0") => Points::ToFirst,
            ("0", "1" | "2") => Points::ToSecond,
            ("1", "1") | ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") | ("0,5", "0,5") => {
                Points::Shared
            }
            // A short Western file may be taken for Windows-1250, which has `˝` in the place of `½`.
            ("˝", "˝") => Points::Shared,
            ("0", "0") | ("*", "*") => Points::ToNobody,
            _ => return None,
        })
    }

    pub(super) fn result(self, variant: Variant) -> Option<GameResult> {
        match self {
            Points::ToFirst => Some(GameResult::Win(variant.first_mover())),
            Points::ToSecond => Some(GameResult::Win(!variant.first_mover())),
            Points::Shared => Some(GameResult::Draw),
            Points::ToNobody => None,
        }
    }
}

pub(super) fn write(result: Option<GameResult>, variant: Variant) -> &'static str {
    let [to_first, to_second, shared] = match variant.description().points_for_a_win {
        2 => ["2-0", "0-2", "1-1"],
        _ => ["1-0", "0-1", "1/2-1/2"],
    };
    match result {
        Some(GameResult::Win(winner)) if winner == variant.first_mover() => to_first,
        Some(GameResult::Win(_)) => to_second,
        Some(GameResult::Draw) => shared,
        None => "*",
    }
}
