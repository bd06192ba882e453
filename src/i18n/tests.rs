use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::*;

/// The text of each `say!` or `words!` call under a path.
fn calls_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        let entries = path.read_dir().unwrap();
        return entries
            .flat_map(|entry| calls_in(&entry.unwrap().path()))
            .collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs")
        || path.ends_with("i18n/language.rs")
        || path.ends_with("i18n/tests.rs")
    {
        return Vec::new();
    }
    let up_to_its_end = |call: &str| {
        let mut depth = 1;
        let is_inside = |&c: &char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth > 0
        };
        call.chars().take_while(is_inside).collect()
    };
    let source = std::fs::read_to_string(path).unwrap();
    let source = source.replace("words!(", "say!(");
    source.split("say!(").skip(1).map(up_to_its_end).collect()
}

fn calls() -> Vec<String> {
    calls_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

fn key_of(call: &str) -> &str {
    call.split('"').nth(1).unwrap()
}

type Sentences<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

pub(super) fn sentences(source: &str) -> Sentences<'_> {
    let entries = fluent_syntax::parser::parse(source)
        .unwrap()
        .body
        .into_iter();
    let messages = entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    });
    let mut sentences = Sentences::new();
    for (key, pattern) in messages {
        assert!(
            sentences.insert(key, pattern).is_none(),
            "{key} stands twice"
        );
    }
    sentences
}

/// The values that a sentence uses, with those of the sentences that it quotes.
fn values<'a>(sentences: &Sentences<'a>, pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let inline = |expression: &InlineExpression<&'a str>| match expression {
        InlineExpression::VariableReference { id } => vec![id.name],
        InlineExpression::MessageReference { id, .. } => values(sentences, &sentences[id.name]),
        _ => Vec::new(),
    };
    let in_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable {
            expression: Expression::Inline(expression),
        } => inline(expression),
        PatternElement::Placeable {
            expression: Expression::Select { selector, variants },
        } => {
            let in_variants = variants
                .iter()
                .flat_map(|variant| values(sentences, &variant.value));
            in_variants.chain(inline(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

#[test]
fn each_language_has_exactly_the_sentences_that_the_code_says() {
    let calls = calls();
    // The page gets all of these, and `web::site::words` checks that it uses them.
    let for_the_page = Language::default().sentences_under("live-").into_iter();
    let for_the_page: Vec<_> = for_the_page
        .map(|(name, _)| format!("live-{name}"))
        .collect();
    let mut said: BTreeSet<_> = calls.iter().map(|call| key_of(call)).collect();
    said.extend(for_the_page.iter().map(String::as_str));
    for (code, source) in Language::ALL.map(|language| (language.code(), language.source())) {
        let written: BTreeSet<_> = sentences(&source).into_keys().collect();
        let odd: Vec<_> = said.symmetric_difference(&written).collect();
        assert!(
            odd.is_empty(),
            "missing from {code}, or never said: {odd:?}"
        );
    }
}

#[test]
fn every_value_that_a_sentence_uses_is_given_to_it() {
    let calls = calls();
    for (code, source) in Language::ALL.map(|language| (language.code(), language.source())) {
        let sentences = sentences(&source);
        for call in &calls {
            for value in values(&sentences, &sentences[key_of(call)]) {
                assert!(
                    call.contains(&format!(" {value} =")),
                    "{code} needs {value} in say!({call})"
                );
            }
        }
    }
}

#[test]
fn russian_counts_take_the_right_plural() {
    let days = [1, 2, 5, 11, 21].map(|days| say!(Language::of("ru-RU"), "days", days = days));
    assert_eq!(days, ["1 день", "2 дня", "5 дней", "11 дней", "21 день"]);
}

pub(super) fn key_name<'a>(key: &VariantKey<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) = key;
    name
}

/// The keys of each choice by `$variant` in a sentence, with the default's last.
fn variant_choices<'a>(pattern: &Pattern<&'a str>) -> Vec<Vec<&'a str>> {
    let mut choices = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable {
            expression: Expression::Select { selector, variants },
        } = element
        else {
            continue;
        };
        choices.extend(
            variants
                .iter()
                .flat_map(|variant| variant_choices(&variant.value)),
        );
        if matches!(selector, InlineExpression::VariableReference { id } if id.name == "variant") {
            let mut variants: Vec<_> = variants.iter().collect();
            variants.sort_by_key(|variant| variant.default);
            choices.push(variants.iter().map(|one| key_name(&one.key)).collect());
        }
    }
    choices
}

#[test]
fn a_sentence_that_depends_on_the_game_names_every_game_and_falls_back_to_none() {
    let expected = [
        &crate::rules::Variant::ALL.map(|variant| variant.name())[..],
        &["other"],
    ]
    .concat();
    for (code, source) in Language::ALL.map(|language| (language.code(), language.source())) {
        let mut checked = 0;
        for (key, pattern) in sentences(&source) {
            for keys in variant_choices(&pattern) {
                assert_eq!(keys, expected, "{key} in {code}");
                checked += 1;
            }
        }
        assert!(checked > 0, "{code} names no game");
    }
}
