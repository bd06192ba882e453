//! Somebody whose first words to the bot take up an invitation, and who has so missed the welcome.

use super::{learn, settings, welcome};
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Command, Platform, Text, View, say};
use crate::game::PlayerId;
use crate::preferences::Preferences;
use crate::service::people::players;
use crate::service::play::views;
use crate::store::Result;

/// Welcomes a newcomer who comes by an invitation's link, which sends `/start`, and gives them the
/// arrows. Discord has no such links, so there `/join` is welcomed. Says whether it did.
pub(in crate::chat) async fn greet(cx: &mut Context<'_>, by: Command) -> Handled<bool> {
    let is_invited = by == Command::Start || cx.chat.platform == Platform::Discord;
    if !(is_invited && cx.is_private() && players::is_newcomer(&mut cx.tx, cx.player.id).await?) {
        return Ok(false);
    }
    if by == Command::Start {
        settings::welcome_newcomer(cx).await?;
    }
    cx.post(&ViewSpec::Greeting(cx.player.id)).await?;
    Ok(true)
}

/// A newcomer whose link is refused gets the main menu under the reason, so that it is no dead end.
pub(in crate::chat) fn with_the_menu(cx: &Context<'_>, stop: Stop) -> Stop {
    match stop.worded(cx.language) {
        Stop::Refused(reason) => Stop::Unclear(ViewSpec::WelcomeAfter(reason).into()),
        other => other,
    }
}

pub(in crate::chat) fn refusal_view(cx: &ViewContext<'_>, reason: String) -> View {
    let mut view = welcome::view(cx.language, cx.chat);
    view.text.0.insert(0, (reason + "\n\n").into());
    view
}

/// It tells of the game that they have just joined or, with none yet, of their usual one.
pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    player: PlayerId,
) -> Result<Option<View>> {
    let variant = match views::history(cx.tx, player, 0, 1).await?.pop() {
        Some(joined) => joined.game.line.variant(),
        None => Preferences::load(cx.tx, player).await?.variant,
    };
    let goal = if variant.is_giveaway() {
        "give"
    } else {
        "take"
    };
    let text = Text::titled(say!(cx.language, "greeting-title"))
        .line(say!(cx.language, "greeting-rules", goal = goal))
        .paragraph(say!(cx.language, "greeting-learn"));
    Ok(Some(
        View::new(text).row([learn::button(Some(variant), cx.language)]),
    ))
}
