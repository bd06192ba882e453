//! A game's rules in sentences, put together from its description.

use super::names::colour;
use super::{Language, say};
use crate::notation::write_move;
use crate::rules::{Endings, Priority, Variant};
use crate::service::training::rulebook;

/// The sentences on one of the [`rulebook::PAGES`].
pub(crate) fn page(variant: Variant, number: usize, language: Language) -> Vec<String> {
    match number {
        0 => moves(variant, language),
        1 => captures(variant, language),
        2 => kings(variant, language),
        _ => {
            let mut sentences = endings(variant, language);
            sentences.push(notation(variant, number, language));
            sentences
        }
    }
}

fn moves(variant: Variant, language: Language) -> Vec<String> {
    let (men, size, first) = (variant.men(), variant.size(), colour(variant.first_mover()));
    let board = say!(
        language,
        "rules-board",
        men = men,
        size = size,
        first = first
    );
    let sentences = [
        variant
            .is_giveaway()
            .then(|| say!(language, "rules-giveaway")),
        Some(board),
        variant
            .is_mirrored()
            .then(|| say!(language, "rules-mirrored")),
        Some(say!(language, "rules-step")),
    ];
    sentences.into_iter().flatten().collect()
}

fn captures(variant: Variant, language: Language) -> Vec<String> {
    let rules = variant.description();
    let ways = match rules.men_capture_back {
        true => say!(language, "rules-both-ways"),
        false => say!(language, "rules-forward-only"),
    };
    let choice = match rules.priority {
        Priority::Free => say!(language, "rules-free-choice"),
        Priority::KingFirst => say!(language, "rules-king-first"),
        Priority::MostPieces => say!(language, "rules-most-pieces"),
        Priority::MostPiecesThenKings => say!(language, "rules-most-kings"),
        Priority::MostPiecesThenRank => say!(language, "rules-highest-rank"),
        Priority::GreatestValue => say!(language, "rules-greatest-value"),
    };
    let sentences = [
        Some(say!(language, "rules-jump")),
        (rules.captures_orthogonally).then(|| say!(language, "rules-rows-and-files")),
        (!rules.men_take_kings).then(|| say!(language, "rules-kings-are-safe")),
        Some(format!("{ways} {choice}")),
        Some(say!(language, "rules-removal")),
    ];
    sentences.into_iter().flatten().collect()
}

fn kings(variant: Variant, language: Language) -> Vec<String> {
    let rules = variant.description();
    let moves = match (rules.kings_fly, rules.priority) {
        (false, _) => say!(language, "rules-short-king"),
        (true, Priority::Free | Priority::KingFirst) => say!(language, "rules-flying-king"),
        (true, _) => say!(language, "rules-flying-king-takes-most"),
    };
    let crowning = match (rules.crowns_mid_capture, rules.men_capture_back) {
        (true, _) => say!(language, "rules-crowned-at-once"),
        (false, true) => say!(language, "rules-crowned-at-the-end"),
        (false, false) => say!(language, "rules-crowned-and-stops"),
    };
    let sentences = [
        Some(say!(language, "rules-crown")),
        Some(moves),
        (rules.captures_orthogonally).then(|| say!(language, "rules-king-rows-and-files")),
        (rules.limits_king_moves).then(|| say!(language, "rules-king-limit")),
        Some(crowning),
    ];
    sentences.into_iter().flatten().collect()
}

fn endings(variant: Variant, language: Language) -> Vec<String> {
    let rules = variant.description();
    let goal = match rules.is_giveaway {
        true => say!(language, "rules-win-by-giving"),
        false => say!(language, "rules-win"),
    };
    let progress =
        (rules.no_progress).map(|moves| say!(language, "rules-no-progress", moves = moves));
    let few_pieces = match rules.endings {
        Endings::Unlimited => None,
        Endings::Fmjd => Some(say!(language, "rules-endings-fmjd")),
        Endings::Fmjd64 => Some(say!(language, "rules-endings-fmjd64")),
        Endings::Fpd => Some(say!(language, "rules-endings-fpd")),
        Endings::KingsOnly => Some(say!(language, "rules-endings-kings-only")),
    };
    let counts: Vec<String> = progress.into_iter().chain(few_pieces).collect();
    let draws = match counts.is_empty() {
        true => say!(language, "rules-draws"),
        false => say!(language, "rules-draws-and-counts"),
    };
    [goal, draws].into_iter().chain(counts).collect()
}

/// How moves are written, with the move of a page's diagram as the example.
fn notation(variant: Variant, page: usize, language: Language) -> String {
    let (position, mv) = rulebook::diagram(variant, page);
    let example = write_move(&position, mv);
    match variant.has_letters() {
        true => say!(language, "rules-letters", example = example),
        false => say!(
            language,
            "rules-numbers",
            last = variant.squares().len(),
            example = example
        ),
    }
}
