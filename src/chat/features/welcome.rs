//! `/start` and `/help`.

use crate::chat::{Button, Command, Language, Text, View, say};
use crate::game::ABANDONED_AFTER_DAYS;
use crate::rules::Variant;

pub(in crate::chat) fn view(language: Language) -> View {
    with_menu(
        Text::titled(say!(language, "welcome-title")).paragraph(say!(language, "welcome")),
        language,
    )
}

pub(in crate::chat) fn help(language: Language) -> View {
    let commands = Command::ALL
        .iter()
        .map(|(command, name)| format!("/{name} — {}", command.describe(language)));
    with_menu(
        Text::titled(say!(language, "help-title"))
            .lines(commands)
            .paragraph(say!(language, "help", days = ABANDONED_AFTER_DAYS)),
        language,
    )
}

/// A game is one tap away, and so is everything else.
fn with_menu(text: Text, language: Language) -> View {
    let open = |label, command| Button::run(label, command, "");
    let games = Variant::ALL.map(|variant| {
        Button::run(
            format!("▶ {}", language.variant(variant)),
            Command::Play,
            variant.name(),
        )
    });
    View::new(text)
        .rows(
            2,
            games
                .into_iter()
                .chain([open(say!(language, "button-friend"), Command::Challenge)]),
        )
        .row([
            open(say!(language, "button-puzzle"), Command::Puzzle),
            open(say!(language, "button-games"), Command::Games),
        ])
        .row([
            open(say!(language, "button-stats"), Command::Stats),
            open(say!(language, "button-top"), Command::Top),
        ])
        .row([
            open(say!(language, "button-rules"), Command::Rules),
            open(say!(language, "button-settings"), Command::Settings),
            open(say!(language, "button-help"), Command::Help),
        ])
}
