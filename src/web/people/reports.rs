//! Reporting a name, or an opponent's line.

use serde::{Deserialize, Serialize};

use crate::model::{Player, TalkLine};
use crate::priority::Priority;
use crate::service::Reader;
use crate::service::people::names::{self, ShownIn};
use crate::service::people::reports;
use crate::web::api::{Call, Result, read_id};
use crate::web::clubs::leaderboards::read_field;
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

/// Each has the code that its screen was opened with.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum GetReportable {
    Game(String),
    Tournament(String),
    Season(String),
    Class(String),
    Leaderboard(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Reportable {
    /// Each person's code and name.
    names: Vec<(String, String)>,
    /// The code and the text of each of an opponent's lines, the newest first.
    lines: Vec<(String, String)>,
}

impl Call for GetReportable {
    const NAME: &str = "reportable";
    type Reply = Reportable;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Reportable> {
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        let place = match &self {
            Self::Game(code) => ShownIn::Game(read_id(cx, code)?),
            Self::Tournament(code) => ShownIn::Tournament(read_id(cx, code)?),
            Self::Season(code) => ShownIn::Season(read_id(cx, code)?),
            Self::Class(code) => ShownIn::Class(read_id(cx, code)?),
            Self::Leaderboard(name) => ShownIn::Leaderboard(read_field(cx, name)?),
        };
        let players = names::shown(&mut tx, Reader::of(&actor), place).await?;
        let lines = match place {
            ShownIn::Game(game) => reports::lines(&mut tx, &actor, game).await?,
            _ => Vec::new(),
        };
        let codes = players
            .iter()
            .map(|one: &Player| cx.signer.code(one.id.into()));
        let listed =
            |line: TalkLine| (cx.signer.code(line.id.into()), language.words(&line.into()));
        Ok(Reportable {
            names: codes.zip(language.entrants(&players)).collect(),
            lines: lines.into_iter().map(listed).collect(),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Report {
    Name(String),
    Line(String),
}

impl Call for Report {
    const NAME: &str = "report";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        match self {
            Self::Name(player) => reports::name(&mut tx, &actor, read_id(cx, &player)?).await?,
            Self::Line(line) => reports::line(&mut tx, &actor, read_id(cx, &line)?).await?,
        }
        Ok(tx.commit().await?)
    }
}
