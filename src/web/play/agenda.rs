//! What a person has to do, which the app asks for whenever it has news.

use serde::{Deserialize, Serialize};

use super::snapshot::title;
use crate::game::TimeControl;
use crate::service::play::views;
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

const MOST_GAMES: usize = 50;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetAgenda {}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Agenda {
    /// Their running games. Those in which it is their turn come first.
    games: Vec<RunningGame>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RunningGame {
    code: String,
    opponent: String,
    terms: String,
    is_your_turn: bool,
    /// Whether its clock is in minutes.
    is_live: bool,
    is_against_bot: bool,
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
        let running = views::running(&mut tx, actor.player).await?.len();
        let most = running.min(MOST_GAMES) as u32;
        let games = views::history(&mut tx, actor.player, 0, most).await?;
        let listed = games.into_iter().map(|own| RunningGame {
            code: cx.signer.code(own.game.id.into()),
            opponent: viewer.language.occupant(&own.opponent),
            terms: title(&own.game, viewer.language),
            is_your_turn: own.game.may_move(own.side).is_ok(),
            is_live: (own.game.state.clock)
                .is_some_and(|clock| matches!(clock.control, TimeControl::Live { .. })),
            is_against_bot: own.game.bot().is_some(),
        });
        let mut games: Vec<_> = listed.collect();
        games.sort_by_key(|game| !game.is_your_turn);
        Ok(Agenda { games })
    }
}
