//! The Live board button. Telegram turns it into a Mini App or a deep link. Discord and the browser
//! chat answer a tap on it with a link. Where there is no live board, the button is left out.

use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::CallbackData;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Answer, Button, Language, Text, View, say};
use crate::game::Subject;
use crate::service::people::links::Signer;
use crate::service::people::{sharing, sign_ins};

pub(in crate::chat) fn button(subject: Subject, language: Language) -> Button {
    let label = say!(language, "button-live-board");
    Button::new(label, &CallbackData::LiveBoard(subject))
}

/// Only those who can tap in a chat that shows the board get a link to it.
pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, subject: Subject) -> Handled {
    let shown = cx.tx.outbox().about_in(subject, cx.chat.id).await?;
    shown.ok_or_else(|| cx.dead_button())?;
    let token = sharing::link_token(&mut cx.tx, &cx.actor, subject).await?;
    cx.answer_with(Answer::LiveBoard {
        subject,
        token,
        language: cx.language,
    });
    Ok(())
}

/// Answers the button that opens the app at its Home.
pub(in crate::chat) async fn open_app(cx: &mut Context<'_>) -> Handled {
    let token = sign_ins::link_for(&mut cx.tx, &cx.actor).await?;
    let language = cx.language;
    cx.answer_with(Answer::App { token, language });
    Ok(())
}

/// Answers a deep link from a chat in which a Mini App cannot be opened.
pub(in crate::chat) async fn invited(cx: &mut Context<'_>, code: &str) -> Handled {
    let subject = Signer::load(&mut cx.tx).await?.read_code(code);
    let subject = subject.ok_or_else(|| cx.dead_button())?;
    cx.post(&ViewSpec::LiveBoard(subject)).await
}

pub(in crate::chat) fn view(subject: Subject, language: Language) -> View {
    View::new(Text::new(say!(language, "live-invitation"))).row([button(subject, language)])
}
