//! Reporting an opponent's name, or a line of theirs.

use serde::{Deserialize, Serialize};

use crate::model::TalkLine;
use crate::priority::Priority;
use crate::service::people::reports;
use crate::web::api::{Call, Result, read_id};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetReportable {
    /// A game's.
    code: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Reportable {
    opponent: String,
    /// The code and the text of each of their lines, the newest first.
    lines: Vec<(String, String)>,
}

impl Call for GetReportable {
    const NAME: &str = "reportable";
    type Reply = Reportable;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Reportable> {
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        let (opponent, lines) = reports::choices(&mut tx, &actor, read_id(cx, &self.code)?).await?;
        let listed =
            |line: TalkLine| (cx.signer.code(line.id.into()), language.words(&line.into()));
        Ok(Reportable {
            opponent: language.player(&opponent),
            lines: lines.into_iter().map(listed).collect(),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Report {
    /// By the code of a game against them.
    Name(String),
    Line(String),
}

impl Call for Report {
    const NAME: &str = "report";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        match self {
            Self::Name(game) => reports::name(&mut tx, &actor, read_id(cx, &game)?).await?,
            Self::Line(line) => reports::line(&mut tx, &actor, read_id(cx, &line)?).await?,
        }
        Ok(tx.commit().await?)
    }
}
