//! Words in a private chat that are no command or move. During a game they are likely meant for the
//! opponent, but they are sent only once their author has said so.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::CallbackData;
use crate::chat::input::phrases;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{question, say, target};
use crate::game::Game;
use crate::i18n::tidy;
use crate::service::Refusal;
use crate::service::people::players;
use crate::service::play::talk;

const LONGEST_NAME: usize = 20;

pub(in crate::chat) async fn answer(cx: &mut Context<'_>, text: &str) -> Handled {
    let could_be_a_line = cx.is_private() && !text.starts_with('/') && talk::must_fit(text).is_ok();
    let games = match could_be_a_line {
        true => games_in_mind(cx).await?,
        false => Vec::new(),
    };
    if games.is_empty() {
        return Err(Stop::Refused(match phrases::is_courtesy(text) {
            true => say!(cx.language, "courtesy"),
            false => say!(cx.language, "not-understood"),
        }));
    }
    let draft = talk::draft(&mut cx.tx, &cx.actor, text).await?;
    let [game] = &games[..] else {
        let whom = question::whom(cx, &games, draft).await?;
        return cx.post(&whom).await;
    };
    let side = game.side_of(cx.player.id).ok_or(Refusal::NotAPlayer)?;
    let opponent = players::occupant(&mut cx.tx, game.seat(!side)).await?;
    let name = cx.language.occupant(&opponent);
    let send = say!(
        cx.language,
        "button-send-to",
        name = tidy(&name, LONGEST_NAME)
    );
    cx.post(&ViewSpec::Question {
        text: say!(cx.language, "offer-to-send"),
        choices: vec![(send, CallbackData::Say(draft, game.id).to_string())],
    })
    .await
}

/// The person's games against people that are running, or that they have only just left.
async fn games_in_mind(cx: &mut Context<'_>) -> Handled<Vec<Game>> {
    let mut games = match target::listeners(cx).await {
        Err(Stop::Service(Refusal::NobodyToTalkTo)) => Vec::new(),
        games => games?,
    };
    let (player, is_reply) = (&cx.player, cx.event.reply_to.is_some());
    games.retain(|game| {
        let is_present = !game.is_over() || is_reply || player.focus == Some(game.id.into());
        is_present && game.bot().is_none() && game.side_of(player.id).is_some()
    });
    Ok(games)
}
