//! `/forget`: erasing what the bot knows of a person.

use super::challenge;
use crate::chat::card::Card;
use crate::chat::tap::Tap;
use crate::chat::visit::{Handled, Visit};
use crate::chat::{Button, Language, Text, View, say, table};
use crate::game::{Action, Fate, PlayerId};

pub(in crate::chat) fn view(language: Language, player: PlayerId) -> View {
    View::new(
        Text::titled(say!(language, "forget-title")).paragraph(say!(language, "forget-question")),
    )
    .row([
        Button::new(
            say!(language, "button-forget-yes"),
            &Tap::Forget(player, true),
        ),
        Button::new(say!(language, "button-cancel"), &Tap::Forget(player, false)),
    ])
}

pub(in crate::chat) async fn confirm(
    visit: &mut Visit<'_>,
    player: PlayerId,
    sure: bool,
) -> Handled {
    visit.must_be(player)?;
    if !sure {
        return visit
            .replace(&Card::Notice(say!(
                visit.chat_language(),
                "forget-cancelled"
            )))
            .await;
    }
    for running in visit.tx.running_games(player).await? {
        if let Some(mut game) = visit.tx.lock_game(running.id).await?
            && let Some(side) = game.side_of(player)
        {
            // A refusal means that the game is over, or that its clock is about to end it.
            let _ = table::apply(&mut visit.tx, &mut game, Action::Resign(side)).await?;
        }
    }
    for open in visit.tx.open_challenges(player).await? {
        challenge::close(&mut visit.tx, open, Fate::Cancelled).await?;
    }
    let (platform, from) = (visit.chat.platform, &visit.event.from);
    let inviting = (visit.tx).challenges_inviting(platform, &from.account, from.handle.as_deref());
    for mut naming in inviting.await? {
        let fate = naming.fate.unwrap_or(Fate::Cancelled);
        naming.invitee = None;
        challenge::close(&mut visit.tx, naming, fate).await?;
    }
    visit.tx.forget(player).await?;
    visit
        .replace(&Card::Notice(say!(visit.chat_language(), "forgotten")))
        .await
}
