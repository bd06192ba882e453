use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, Pattern, PatternElement};

use super::*;
use crate::i18n::tests::{key_name, sentences};

/// Meanings that may share a word, because no command reads both, or it tries them in a fixed order.
const READ_APART: [[&str; 2]; 16] = [
    ["keyword-puzzle[daily]", "words-days"],
    ["keyword-puzzle[daily]", "words-today"],
    ["keyword-puzzle[run]", "stems-variant[russian]"],
    ["keyword[all]", "keyword[anyone]"],
    ["keyword[games]", "words-count"],
    ["keyword[nothreads]", "stems-no-clock"],
    ["stems-ballot", "stems-colour[random]"],
    ["stems-casual", "stems-no-clock"],
    ["stems-format[round-robin]", "theme-words[roundtrip]"],
    ["stems-no-clock", "words-without"],
    ["theme-words[quiet]", "words-filler"],
    ["theme-words[roundtrip]", "words-count"],
    ["words-at", "words-filler"],
    ["words-at", "words-on"],
    ["words-filler", "words-hours"],
    ["words-filler", "words-on"],
];

#[derive(Clone, Copy, PartialEq)]
enum Place {
    CommandName,
    WholeMessage,
    Argument,
}

fn place(key: &str) -> Option<Place> {
    let lists = ["words-", "stems-", "keyword", "theme-words"];
    match key.strip_prefix("words-").unwrap_or(key) {
        "command-names" => Some(Place::CommandName),
        "resign" | "draw" | "help" | "how-to-play" | "courtesy" if key.starts_with("words-") => {
            Some(Place::WholeMessage)
        }
        "move" => None,
        _ => (lists.iter().any(|list| key.starts_with(list))).then_some(Place::Argument),
    }
}

/// Each list in a sentence, under its meaning.
fn lists(meaning: &str, pattern: &Pattern<&str>) -> Vec<(String, String)> {
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => vec![(meaning.to_owned(), fold(value))],
        PatternElement::Placeable {
            expression: Expression::Select { variants, .. },
        } => (variants.iter())
            .flat_map(|one| lists(&format!("{meaning}[{}]", key_name(&one.key)), &one.value))
            .collect(),
        PatternElement::Placeable { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

#[test]
fn no_word_means_two_things_in_any_two_languages() {
    let mut words = Vec::new();
    for language in Language::ALL {
        for (key, pattern) in sentences(&language.source()) {
            let Some(place) = place(key) else { continue };
            let separator = if place == Place::Argument { " " } else { ", " };
            for (meaning, list) in lists(key, &pattern) {
                let entries = list.trim().split(separator).filter(|word| !word.is_empty());
                words.extend(
                    entries.map(|word| (place, meaning.clone(), word.to_owned(), language)),
                );
            }
        }
    }
    assert!(words.len() > 100 * Language::ALL.len());
    let mut collisions = BTreeSet::new();
    for (place, meaning, entry, language) in &words {
        for (its_place, its_meaning, word, its_language) in &words {
            let word = word.trim_end_matches('.');
            let is_taken = entry == word || meaning.starts_with("stems-") && has_stem(word, entry);
            let pair = [meaning.min(its_meaning), meaning.max(its_meaning)].map(String::as_str);
            if is_taken
                && place == its_place
                && meaning != its_meaning
                && !READ_APART.contains(&pair)
            {
                let codes = [language, its_language].map(|language| language.code());
                collisions.insert(format!("{entry} and {word}, in {codes:?}: {pair:?}"));
            }
        }
    }
    assert!(collisions.is_empty(), "{collisions:#?}");
}

#[test]
fn accents_and_apostrophes_make_no_difference() {
    for (typed, folded) in [
        ("Suíço", "suico"),
        ("Sui\u{301}c\u{327}o", "suico"),
        ("ESPAÑOLAS", "espanolas"),
        ("oʻyin o'yin o’yin", "oyin oyin oyin"),
        ("пʼятниця", "пятниця"),
        ("Чёрный", "черный"),
        ("10×10", "10×10"),
    ] {
        assert_eq!(fold(typed), folded);
    }
}
