//! The Learn button: all that teaches the game, in the order in which a newcomer needs it.

use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::CallbackData;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Command, Language, Text, View, say};
use crate::rules::Variant;

/// With no variant, it teaches the person's usual one.
pub(in crate::chat) fn button(variant: Option<Variant>, language: Language) -> Button {
    let tap = variant.map_or(CallbackData::Learn, CallbackData::LearnVariant);
    Button::new(say!(language, "button-learn"), &tap)
}

pub(in crate::chat) async fn open(cx: &mut Context<'_>, variant: Option<Variant>) -> Handled {
    cx.post(&ViewSpec::Learn(variant.unwrap_or(cx.settings.variant)))
        .await
}

pub(in crate::chat) fn view(variant: Variant, language: Language) -> View {
    let begin =
        |label, command| Button::new(label, &CallbackData::Begin(command, variant.to_string()));
    let title = say!(language, "learn-title", game = language.game(variant));
    View::new(Text::titled(title).paragraph(say!(language, "learn")))
        .row([begin(say!(language, "button-rules"), Command::Rules)])
        .row([
            begin(say!(language, "button-puzzle"), Command::Puzzle),
            begin(say!(language, "button-drills"), Command::Drill),
            begin(say!(language, "button-analyse"), Command::Analyse),
        ])
}
