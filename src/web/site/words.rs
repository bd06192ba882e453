//! The page's own words: each `live-…` sentence that needs no values, with `live-your-turn` as
//! `yourTurn`. Sentences with names or numbers come with the state or the reply that they are about.

use serde_json::Value;

use crate::i18n::{Language, say};

pub(in crate::web) fn words(language: Language) -> Value {
    let sentences = language.sentences_under("live-").into_iter();
    let mut words = Value::from_iter(sentences.map(|(name, text)| (camel_case(&name), text)));
    words["language"] = language.code().into();
    words["mustCapture"] = say!(language, "capture-compulsory").into();
    let variants = language
        .variants()
        .map(|variant| vec![variant.name().into(), language.variant(variant)]);
    words["variants"] = variants.to_vec().into();
    words
}

fn camel_case(name: &str) -> String {
    let mut parts = name.split('-');
    let mut joined = parts.next().unwrap_or_default().to_owned();
    for (first, rest) in parts.filter_map(|part| part.split_at_checked(1)) {
        joined += &(first.to_uppercase() + rest);
    }
    joined
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;

    fn text_under(path: &Path) -> String {
        match path.read_dir() {
            Ok(entries) => entries
                .map(|entry| text_under(&entry.unwrap().path()))
                .collect(),
            Err(_) => std::fs::read_to_string(path).unwrap(),
        }
    }

    #[test]
    fn the_page_has_every_word_that_it_uses_and_every_word_is_used() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let [page, server] = ["assets/board", "src"].map(|folder| text_under(&root.join(folder)));
        let names = |text| str::split(text, |c: char| !c.is_ascii_alphanumeric());
        let words = words(Language::default());

        let marks = ["words.", "data-word=\"", "data-label=\""].into_iter();
        let used = marks.flat_map(|mark| {
            page.split(mark)
                .skip(1)
                .filter_map(|rest| names(rest).next())
        });
        let is_missing = |name: &&str| !["", "js"].contains(name) && words.get(name).is_none();
        assert_eq!(used.filter(is_missing).collect::<Vec<_>>(), [""; 0]);

        let in_the_page: BTreeSet<_> = names(&page).collect();
        let mut unused = Language::default().sentences_under("live-");
        unused.retain(|(name, _)| {
            !in_the_page.contains(&*camel_case(name))
                && !server.contains(&format!("\"live-{name}\""))
        });
        assert_eq!(unused, []);
    }
}
