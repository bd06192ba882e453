//! A person's analyses: their list, their names, and the ways to begin one.

use serde::{Deserialize, Serialize};

use super::analysis_request;
use crate::blocking::off_thread;
use crate::i18n::{Language, explain, say, tidy};
use crate::notation::pdn::{self, AnnotatedGame};
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::rules::{Line, Variant};
use crate::service::people::players;
use crate::service::study::analyses::{self, LONGEST_NAME, Start};
use crate::web::api::{Call, Error, Result, read_id};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

const A_PAGE: u32 = 20;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListAnalyses {
    page: u16,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AnalysisList {
    /// The last used first.
    analyses: Vec<ListedAnalysis>,
    has_more: bool,
    /// The variant in the person's settings.
    variant: String,
    longest_name: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedAnalysis {
    code: String,
    title: String,
    /// Whether the title is one that the person gave it.
    is_named: bool,
    variant: String,
    /// In Unix milliseconds.
    made_at: i64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RenameAnalysis {
    code: String,
    /// An empty one brings back the title that it had by itself.
    name: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DeleteAnalysis {
    code: String,
}

/// Gives the new analysis's code.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NewAnalysis {
    /// With none, it is told from the text.
    #[cfg_attr(test, ts(type = "string | null"))]
    variant: Option<Variant>,
    /// One game as PDN, a FEN, or nothing for the first position.
    text: String,
}

/// Gives the code of the person's analysis of a game, which then stands after `ply` of its moves.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AnalyseGame {
    code: String,
    ply: usize,
}

impl Call for ListAnalyses {
    const NAME: &str = "analyses";
    type Reply = AnalysisList;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<AnalysisList> {
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        let skip = u32::from(self.page) * A_PAGE;
        let found = analyses::list(&mut tx, actor.player, skip, A_PAGE + 1).await?;
        let listed = found.iter().take(A_PAGE as usize).map(|(one, played)| {
            let title = language.listed_title(one, played.as_ref());
            ListedAnalysis {
                code: cx.signer.code(one.id.into()),
                title: match tidy(&title, LONGEST_NAME) {
                    title if title.is_empty() => say!(language, "live-new-analysis"),
                    title => title,
                },
                is_named: one.name.is_some(),
                variant: language.variant(one.variant),
                made_at: one.id.made_at().as_millisecond(),
            }
        });
        let usual = Preferences::of(&players::get(&mut tx, actor.player).await?).variant;
        Ok(AnalysisList {
            analyses: listed.collect(),
            has_more: found.len() > A_PAGE as usize,
            variant: usual.name().to_owned(),
            longest_name: LONGEST_NAME,
        })
    }
}

impl Call for RenameAnalysis {
    const NAME: &str = "rename_analysis";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let id = read_id(cx, &self.code)?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        analyses::rename(&mut tx, &actor, id, &self.name).await?;
        Ok(tx.commit().await?)
    }
}

impl Call for DeleteAnalysis {
    const NAME: &str = "delete_analysis";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let id = read_id(cx, &self.code)?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        analyses::delete(&mut tx, &actor, id).await?;
        Ok(tx.commit().await?)
    }
}

impl Call for NewAnalysis {
    const NAME: &str = "new_analysis";
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        viewer.signed_in()?;
        let (Self { variant, text }, language) = (self, viewer.language);
        let pasted = match text.trim().is_empty() {
            true => None,
            false => {
                let read = off_thread(move || read_paste(&text, variant, language)).await;
                Some(read.map_err(Error::Unreadable)?)
            }
        };
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let id = match pasted {
            Some(game) => analyses::paste(&mut tx, &actor, game).await?,
            None => {
                let start = Start::of(&Line::new(variant.unwrap_or_default().start()));
                analyses::create(&mut tx, &actor, start).await?.id
            }
        };
        tx.commit().await?;
        Ok(cx.signer.code(id.into()))
    }
}

/// The one game or position of a text, or else the reason in a sentence.
fn read_paste(
    text: &str,
    variant: Option<Variant>,
    language: Language,
) -> std::result::Result<AnnotatedGame, String> {
    let games = pdn::read_annotated(text.as_bytes(), variant);
    let games = games.map_err(|error| explain::file(error, language))?;
    let [game] = <[_; 1]>::try_from(games)
        .map_err(|games| say!(language, "paste-one-game", count = games.len()))?;
    game.map_err(|broken| {
        let cause = explain::broken_game(&broken.cause, language);
        say!(language, "pdn-broken", cause = cause)
    })
}

impl Call for AnalyseGame {
    const NAME: &str = "analyse_game";
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let game = read_id(cx, &self.code)?;
        Ok(analysis_request::of_game(cx, viewer, game, self.ply).await?)
    }
}
