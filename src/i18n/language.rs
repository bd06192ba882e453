//! The languages, and looking up a sentence in one.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rust_embed::Embed;
use serde::{Deserialize, Serialize};

/// A sentence in a language: `say!(language, "to-move", name = "Anna")`.
macro_rules! say {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let sentence = $language.sentence($key, vec![$((stringify!($name), $value.into())),*]);
        sentence
    }};
}
pub(crate) use say;

#[derive(Embed)]
#[folder = "assets/locales"]
struct Files;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ru")]
    Russian,
    #[serde(rename = "uk")]
    Ukrainian,
    #[serde(rename = "uz")]
    Uzbek,
    /// As in Brazil.
    #[serde(rename = "pt")]
    Portuguese,
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "it")]
    Italian,
    #[serde(rename = "nl")]
    Dutch,
    #[serde(rename = "fr")]
    French,
}

impl Language {
    pub(crate) const ALL: [Self; 9] = [
        Self::English,
        Self::Russian,
        Self::Ukrainian,
        Self::Uzbek,
        Self::Portuguese,
        Self::Spanish,
        Self::Italian,
        Self::Dutch,
        Self::French,
    ];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
            Self::Ukrainian => "uk",
            Self::Uzbek => "uz",
            Self::Portuguese => "pt",
            Self::Spanish => "es",
            Self::Italian => "it",
            Self::Dutch => "nl",
            Self::French => "fr",
        }
    }

    /// All the files in the language's folder, as one text.
    pub(super) fn source(self) -> String {
        let folder = format!("{}/", self.code());
        let names = Files::iter().filter(|name| name.starts_with(&folder));
        let files = names.filter_map(|name| Files::get(&name));
        files
            .map(|file| String::from_utf8_lossy(&file.data).into_owned() + "\n")
            .collect()
    }

    /// A language is parsed when it is first needed.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let tag = self.code().parse().expect("a language tag");
            let mut bundle = FluentBundle::new_concurrent(vec![tag]);
            // Chats show the isolation marks as litter, and people copy moves out of captions.
            bundle.set_use_isolating(false);
            // A sentence that a translation lacks is said in English.
            if self != Self::English {
                bundle.add_resource_overriding(Self::English.resource());
            }
            bundle.add_resource_overriding(self.resource());
            bundle
        })
    }

    fn resource(self) -> FluentResource {
        FluentResource::try_new(self.source()).unwrap_or_else(|(_, errors)| {
            panic!("the {} translation is malformed: {errors:?}", self.code())
        })
    }

    /// The sentences whose keys begin with `prefix` and that need no values, by the rest of the key.
    pub(crate) fn sentences_under(self, prefix: &str) -> Vec<(String, String)> {
        let (bundle, source) = (self.bundle(), Self::English.source());
        let sentence = |line: &str| {
            let (key, _) = line.split_once(" =")?;
            let name = key.strip_prefix(prefix)?;
            let mut errors = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(key)?.value()?, None, &mut errors);
            (errors.is_empty()).then(|| (name.to_owned(), text.into_owned()))
        };
        source.lines().filter_map(sentence).collect()
    }

    /// The language for a tag such as `ru` or `ru-RU`. English stands in for those not spoken.
    pub(crate) fn of(tag: &str) -> Self {
        let code = tag.split(['-', '_']).next().unwrap_or(tag).to_lowercase();
        // Most who speak Belarusian, Kazakh or Kyrgyz read Russian better than English.
        if matches!(&*code, "be" | "kk" | "ky") {
            return Self::Russian;
        }
        Self::ALL
            .into_iter()
            .find(|language| language.code() == code)
            .unwrap_or_default()
    }

    /// Use [`say!`], whose keys a test checks.
    pub(crate) fn sentence(self, key: &str, values: Vec<(&str, FluentValue<'_>)>) -> String {
        let bundle = self.bundle();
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
