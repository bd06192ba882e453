//! What a tournament and its entrants are called.

use std::collections::HashSet;

use crate::i18n::{Language, say};
use crate::service::events::tournaments::Overview;
use crate::tournament::Plan;

pub(super) fn title(plan: &Plan, language: Language) -> String {
    say!(
        language,
        "tournament-title",
        format = <&str>::from(plan.format)
    )
}

/// By entrant. The second of two namesakes is `Anna (2)`.
pub(super) fn of(overview: &Overview, language: Language) -> Vec<String> {
    let mut taken = HashSet::new();
    let unique = |player| {
        let name = language.player(player);
        let (mut shown, mut number) = (name.clone(), 1);
        while !taken.insert(shown.clone()) {
            number += 1;
            shown = format!("{name} ({number})");
        }
        shown
    };
    overview.players.iter().map(unique).collect()
}

/// A name of `most` characters at most. It is cut in the middle, because the end of a long name
/// is often what tells it from another.
pub(super) fn short(name: &str, most: usize) -> String {
    let letters: Vec<_> = name.chars().collect();
    if letters.len() <= most {
        return name.to_owned();
    }
    let (head, tail) = (
        &letters[..most - 1 - most / 3],
        &letters[letters.len() - most / 3..],
    );
    head.iter().chain(&['…']).chain(tail).collect()
}
