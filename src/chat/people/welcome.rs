//! `/start` and `/help`.

use crate::chat::input::callback_data::CallbackData;
use crate::chat::{Button, Command, Language, Span, Text, View, say};
use crate::game::ABANDONED_AFTER_DAYS;
use crate::model::Platform;
use crate::rules::Variant;
use crate::store::messages::{Chat, ChatKind};

pub(in crate::chat) fn help(language: Language, chat: &Chat) -> View {
    let examples = if chat.platform == Platform::Discord {
        Text::new(say!(language, "discord-help"))
    } else if is_telegram_group(chat) {
        how_to_move_in_a_group(Text::default(), language).line(say!(language, "help-details"))
    } else {
        Text::new(say!(language, "help-move")).line(say!(language, "help-details"))
    };
    let tips = examples.line(say!(language, "help", days = ABANDONED_AFTER_DAYS));
    // The tips, the button and invitations tell of the rest, and the list must fit a phone.
    let is_listed = |command| {
        !matches!(
            command,
            Command::Move
                | Command::Say
                | Command::Open
                | Command::Find
                | Command::Comment
                | Command::Join
                | Command::Help
                | Command::Start
        )
    };
    let commands = Command::offered().filter(|&command| is_listed(command));
    let commands = commands.map(|command| format!("/{command} — {}", command.describe(language)));
    let menu = Button::run(Command::Start.describe(language), Command::Start, "");
    View::new(
        tips.paragraph(Span::Bold(say!(language, "help-title")))
            .lines(commands),
    )
    .row([
        menu,
        Button::run(say!(language, "button-match"), Command::Match, ""),
    ])
}

/// A game is one tap away, and so is everything else.
pub(in crate::chat) fn view(language: Language, chat: &Chat) -> View {
    let text = Text::titled(say!(language, "welcome-title")).paragraph(say!(language, "welcome"));
    let text = match is_telegram_group(chat) {
        true => how_to_move_in_a_group(text.then("\n\n"), language),
        false => text,
    };
    let open = |label, command| Button::run(label, command, "");
    let begin = |label: String, command, arguments: &str| {
        Button::new(label, &CallbackData::Begin(command, arguments.to_owned()))
    };
    let games = Variant::ALL.map(|variant| {
        begin(
            format!("▶ {}", language.variant(variant)),
            Command::Play,
            variant.name(),
        )
    });
    View::new(text)
        .row(games)
        .row([
            begin(say!(language, "button-friend"), Command::Challenge, ""),
            begin(say!(language, "button-seek"), Command::Seek, ""),
            open(say!(language, "button-tournament"), Command::Tournament),
        ])
        .row([
            begin(say!(language, "button-puzzle"), Command::Puzzle, ""),
            begin(say!(language, "button-drills"), Command::Drill, ""),
            begin(say!(language, "button-analyse"), Command::Analyse, ""),
        ])
        .row([
            open(say!(language, "button-games"), Command::Games),
            open(say!(language, "button-stats"), Command::Stats),
            open(say!(language, "button-top"), Command::Top),
        ])
        .row([
            open(say!(language, "button-rules"), Command::Rules),
            open(say!(language, "button-settings"), Command::Settings),
            open(say!(language, "button-help"), Command::Help),
        ])
}

fn is_telegram_group(chat: &Chat) -> bool {
    chat.platform == Platform::Telegram && chat.kind == ChatKind::Group
}

/// In a Telegram group, a bare `/move` reaches only the last bot that spoke.
fn how_to_move_in_a_group(text: Text, language: Language) -> Text {
    text.then(say!(language, "help-move-in-group") + " ")
        .then(Span::Command(format!("/{}", Command::Move)))
        .then(" c3-d4")
}
