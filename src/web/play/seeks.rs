//! The lobby: waiting for a stranger, and seeing who else waits.

use serde::{Deserialize, Serialize};

use super::terms::ChosenTerms;
use crate::i18n::{Language, say};
use crate::model::Seek;
use crate::priority::Priority;
use crate::service::Refusal;
use crate::service::play::lobby;
use crate::service::play::seeks::{self, Sought};
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

pub(super) fn summary(seek: &Seek, language: Language) -> String {
    language.offered(seek.variant, seek.clock, seek.is_casual)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetLobby {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Lobby {
    own: Option<OwnSeek>,
    others: Vec<ListedSeek>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnSeek {
    terms: String,
    lifetime: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedSeek {
    code: String,
    name: String,
    rating: i64,
    terms: String,
}

impl Call for GetLobby {
    const NAME: &str = "lobby";
    type Reply = Lobby;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Lobby> {
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        let lobby = lobby::of(&mut tx, &actor).await?;
        let own = lobby.own.map(|seek| {
            let time = language.span(seeks::expiry(&seek).since(tx.wall_clock()));
            OwnSeek {
                terms: summary(&seek, language),
                lifetime: say!(language, "app-seek-lifetime", time = time),
            }
        });
        let others = lobby.others.into_iter().map(|(seek, player)| ListedSeek {
            code: cx.signer.code(seek.id.into()),
            name: player.map_or(say!(language, "app-somebody"), |named| {
                language.player(&named)
            }),
            rating: seek.rating,
            terms: summary(&seek, language),
        });
        let others = others.collect();
        Ok(Lobby { own, others })
    }
}

/// It is answered with the code of a game, if somebody was waiting for the same.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct StartSeek {
    terms: ChosenTerms,
}

impl Call for StartSeek {
    const NAME: &str = "seek";
    type Reply = Option<String>;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Option<String>> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let terms = self.terms.adopt(&mut tx, &actor, viewer.language).await?;
        let variant = terms.start.variant();
        let sought = seeks::seek(&mut tx, &actor, variant, terms.clock, terms.is_casual).await?;
        tx.commit().await?;
        Ok(match sought {
            Sought::Found(game) => Some(cx.signer.code(game.id.into())),
            Sought::Waiting(_) => None,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CancelSeek {}

impl Call for CancelSeek {
    const NAME: &str = "cancel_seek";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        seeks::cancel(&mut tx, &actor).await?;
        Ok(tx.commit().await?)
    }
}

/// It is answered with the new game's code.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AcceptSeek {
    code: String,
}

impl Call for AcceptSeek {
    const NAME: &str = "accept_seek";
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let seek = cx.signer.read_code(&self.code).ok_or(Refusal::NotFound)?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let game = seeks::accept(&mut tx, &actor, seek.as_id()).await?;
        tx.commit().await?;
        Ok(cx.signer.code(game.id.into()))
    }
}
