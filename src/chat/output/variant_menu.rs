//! Choosing another game: a row with the first three, and a page with them all.

use crate::chat::input::callback_data::{CallbackData, Step, Use, VariantsFor};
use crate::chat::{Button, Command, Language, Text, View, say};
use crate::i18n::variants::FIRST_VARIANTS;
use crate::rules::Variant;

impl VariantsFor {
    fn choose(&self, variant: Variant) -> CallbackData {
        match *self {
            Self::Rules(page) => CallbackData::Rules(variant, page),
            Self::Top => CallbackData::Top(variant),
            Self::TopOfAll => CallbackData::TopOfAll(variant),
            Self::Drills(player) => CallbackData::Drills(player, variant),
            Self::Lessons => CallbackData::LearnVariant(variant),
            Self::Daily => CallbackData::Daily(variant.to_string()),
            Self::Puzzle => CallbackData::Run(Command::Puzzle, variant.to_string()),
            Self::PuzzleMenu => CallbackData::Puzzles(format!("{variant} menu")),
            Self::Tournament(id) => CallbackData::Tournament(id, Step::SetVariant(variant)),
            Self::Import(subject) => CallbackData::Study(subject, Use::ReadAs(variant)),
        }
    }

    /// Whether the page is a message of its own. One with a picture cannot become a page without.
    pub(in crate::chat) fn posts(&self) -> bool {
        !matches!(
            self,
            Self::Top | Self::TopOfAll | Self::Drills(_) | Self::Daily | Self::PuzzleMenu
        )
    }

    /// Buttons for the first games other than `current`, and More.
    pub(in crate::chat) fn others(self, current: Variant, language: Language) -> Vec<Button> {
        let variants = language.variants();
        let (first, rest) = variants.split_at(FIRST_VARIANTS);
        let others = first.iter().filter(|&&other| other != current);
        // With no heading above them, "English" and "Russian" alone would read as languages.
        let label = |other: Variant| format!("{} {1}×{1}", language.variant(other), other.size());
        let mut buttons: Vec<_> = others
            .map(|&other| Button::new(label(other), &self.choose(other)))
            .collect();
        if !rest.is_empty() {
            buttons.push(Button::new(
                say!(language, "button-more"),
                &CallbackData::Variants(current, self),
            ));
        }
        buttons
    }
}

pub(in crate::chat) fn view(current: Variant, purpose: &VariantsFor, language: Language) -> View {
    let title = match purpose {
        VariantsFor::Import(_) => say!(language, "read-as-which"),
        _ => say!(language, "setup-which-variant"),
    };
    let buttons = language.variants().map(|variant| {
        let mark = if variant == current { "✓ " } else { "" };
        Button::new(
            format!("{mark}{}", language.variant(variant)),
            &purpose.choose(variant),
        )
    });
    View::new(Text::titled(title)).rows(3, buttons)
}
