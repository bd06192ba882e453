//! Homework and its marks, as the chat and the app both show them.

use super::{Language, say};
use crate::model::Homework;
use crate::rules::Variant;
use crate::service::clubs::homework::Mark;

impl Language {
    /// `2026-03-01 · 5 puzzles · Russian`.
    pub(crate) fn homework(self, given: &Homework) -> String {
        let date = given.id.made_at().strftime("%Y-%m-%d").to_string();
        let count = say!(self, "homework-count", count = given.exercises.len());
        let variants = (Variant::ALL.into_iter())
            .filter(|&variant| given.exercises.iter().any(|one| one.variant == variant))
            .map(|variant| self.variant(variant));
        let parts: Vec<_> = [date, count].into_iter().chain(variants).collect();
        parts.join(" · ")
    }
}

pub(crate) fn sign(mark: Mark) -> &'static str {
    match mark {
        Mark::Solved => "✅",
        Mark::SolvedAfterMistake => "☑️",
        Mark::AnswerSeen => "❌",
        Mark::Unsolved => "⬜",
    }
}

/// `✅☑️❌⬜ 2/4`.
pub(crate) fn score(marks: &[Mark]) -> String {
    let signs: String = marks.iter().copied().map(sign).collect();
    let solved = marks.iter().filter(|mark| mark.is_solved()).count();
    format!("{signs} {solved}/{}", marks.len())
}
