//! A person's running games, which the app asks for whenever it has news.

use serde::{Deserialize, Serialize};

use super::snapshot::title;
use crate::service::people::players;
use crate::service::play::views::{self, OwnGame};
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetAgenda {}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Agenda {
    games: Vec<RunningGame>,
    /// Whether the bot can write to them while the app is out of sight.
    has_chat: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RunningGame {
    code: String,
    opponent: String,
    terms: String,
    is_your_turn: bool,
    /// Whether the opponent has offered something.
    has_offer: bool,
    /// Whether its clock is in minutes.
    is_live: bool,
    is_against_bot: bool,
}

impl RunningGame {
    pub(super) fn new(own: &OwnGame, cx: &Context, viewer: &Viewer) -> Self {
        Self {
            code: cx.signer.code(own.game.id.into()),
            opponent: viewer.language.occupant(&own.opponent),
            terms: title(&own.game, viewer.language),
            is_your_turn: own.is_their_turn(),
            has_offer: own.has_offer(),
            is_live: own.game.is_live(),
            is_against_bot: own.game.bot().is_some(),
        }
    }
}

impl Call for GetAgenda {
    const NAME: &str = "agenda";
    type Reply = Agenda;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Agenda> {
        // Somebody who only watches is not stored for it.
        if viewer.player.is_none() {
            return Ok(Agenda::default());
        }
        let (mut tx, actor) = viewer.read(cx).await?;
        let games = views::agenda(&mut tx, &actor, 0).await?;
        let games = games.iter().map(|own| RunningGame::new(own, cx, viewer));
        Ok(Agenda {
            games: games.collect(),
            has_chat: players::has_chat(&mut tx, &actor).await?,
        })
    }
}
