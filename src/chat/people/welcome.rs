//! `/start`, the menus behind it, and `/help`.

use super::learn;
use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::{CallbackData, Menu, Opponent};
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Command, Language, Span, Text, View, say};
use crate::game::ABANDONED_AFTER_DAYS;
use crate::model::Platform;
use crate::store::messages::{Chat, ChatKind};

pub(in crate::chat) async fn turn_to(cx: &mut Context<'_>, menu: &Menu) -> Handled {
    cx.replace(match menu {
        Menu::First => &ViewSpec::Welcome,
        Menu::More => &ViewSpec::MoreMenu,
    })
    .await
}

/// One way to play, one to invite and one to learn. All else is a tap further.
pub(in crate::chat) fn view(language: Language, chat: &Chat) -> View {
    let text = Text::titled(say!(language, "welcome-title")).paragraph(say!(language, "welcome"));
    let text = match is_telegram_group(chat) {
        true => how_to_move_in_a_group(text.then("\n\n"), language),
        false => text,
    };
    let play = Button::new(say!(language, "button-play"), &CallbackData::QuickGame);
    View::new(text)
        .row([play])
        .row([set_up(say!(language, "button-friend"), Opponent::Friend)])
        .row([learn::button(None, language)])
        .row([
            set_up(say!(language, "button-choose-game"), Opponent::Bot),
            Button::new(
                say!(language, "button-more"),
                &CallbackData::Menu(Menu::More),
            ),
        ])
        .row([Button::app(language)])
}

pub(in crate::chat) fn more(language: Language) -> View {
    let open = |label, command| Button::run(label, command, "");
    let text = Text::titled(say!(language, "welcome-title")).paragraph(say!(language, "more-menu"));
    let back = Button::new(
        say!(language, "button-back"),
        &CallbackData::Menu(Menu::First),
    );
    let together = [
        set_up(say!(language, "button-seek"), Opponent::Stranger),
        set_up(say!(language, "button-match"), Opponent::Match),
        open(say!(language, "button-tournament"), Command::Tournament),
        open(say!(language, "button-events"), Command::Events),
        open(say!(language, "button-classes"), Command::Class),
        open(say!(language, "button-top"), Command::Top),
    ];
    let own = [
        open(say!(language, "button-games"), Command::Games),
        open(say!(language, "button-stats"), Command::Stats),
        open(say!(language, "button-insights"), Command::Insights),
        open(say!(language, "button-settings"), Command::Settings),
        open(say!(language, "button-help"), Command::Help),
        back,
    ];
    // Discord has room for five rows.
    View::new(text).rows(2, together).rows(3, own)
}

fn set_up(label: String, opponent: Opponent) -> Button {
    Button::new(label, &CallbackData::SetUp(opponent))
}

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
    let is_listed = |command: &Command| {
        !matches!(
            command,
            Command::Move
                | Command::Report
                | Command::Open
                | Command::Join
                | Command::Help
                | Command::Start
        )
    };
    let mut text = tips.paragraph(Span::Bold(say!(language, "help-title")));
    for command in Command::all().filter(is_listed) {
        let name = format!("/{command}");
        // A tap on plain text sends the command, and `/resign` does not ask again.
        let name = match command {
            Command::Resign => Span::Code(name),
            _ => Span::Plain(name),
        };
        text = (text.line(name)).then(format!(" — {}", command.describe(language)));
    }
    let menu = Button::run(Command::Start.describe(language), Command::Start, "");
    View::new(text).row([menu, learn::button(None, language)])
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Id;

    #[test]
    fn help_offers_no_resignation_by_a_tap() {
        let chat = Chat {
            id: Id::new(1),
            platform: Platform::Telegram,
            address: "1".to_owned(),
            kind: ChatKind::Private,
            owner: None,
            language: "en".to_owned(),
            closed: false,
        };
        for language in Language::ALL {
            let mut spans = help(language, &chat).text.0;
            spans.retain(|span| format!("{span:?}").contains("/resign"));
            assert_eq!(spans, [Span::Code("/resign".to_owned())]);
        }
    }
}
