//! The languages, and looking up a sentence in one.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

/// A sentence in a language: `say!(language, "to-move", name = "Anna")`.
macro_rules! say {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let sentence = $language.sentence($key, vec![$((stringify!($name), $value.into())),*]);
        sentence
    }};
}
pub(crate) use say;

macro_rules! locale {
    ($code:literal) => {
        ($code, locale!($code: "menu", "levels", "setup", "game", "rules", "club", "organiser", "events", "study", "analysis", "discord", "browser", "board"))
    };
    ($code:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../assets/locales/", $code, "/", $file, ".ftl")), "\n"),*)
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ru")]
    Russian,
}

/// Codes and sentences, in the order of [`Language::ALL`].
pub(super) static LOCALES: [(&str, &str); Language::ALL.len()] = [locale!("en"), locale!("ru")];

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; Language::ALL.len()]> =
    LazyLock::new(|| {
        LOCALES.map(|(code, source)| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![code.parse().expect("a language tag")]);
            // Chats show the isolation marks as litter, and people copy moves out of captions.
            bundle.set_use_isolating(false);
            let resource =
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(_, errors)| {
                    panic!("the {code} translation is malformed: {errors:?}")
                });
            bundle.add_resource(resource).expect("no key is used twice");
            bundle
        })
    });

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Russian];

    pub(crate) fn code(self) -> &'static str {
        LOCALES[self as usize].0
    }

    /// The language for a tag such as `ru` or `ru-RU`. English stands in for those not spoken.
    pub(crate) fn of(tag: &str) -> Self {
        let code = tag.split(['-', '_']).next().unwrap_or(tag);
        Self::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
            .unwrap_or_default()
    }

    /// Use [`say!`], whose keys a test checks.
    pub(crate) fn sentence(self, key: &str, values: Vec<(&str, FluentValue<'_>)>) -> String {
        let bundle = &BUNDLES[self as usize];
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        let mut errors = Vec::new();
        let values = FluentArgs::from_iter(values);
        let sentence = bundle
            .format_pattern(pattern, Some(&values), &mut errors)
            .into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        sentence
    }
}
