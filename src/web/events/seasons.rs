//! A season's page, and ending the season.

use serde::{Deserialize, Serialize};

use super::lists::{ListedTournament, listed};
use crate::priority::Priority;
use crate::service::events::tournaments;
use crate::service::{self, Reader, Refusal};
use crate::tournament::SeasonRow;
use crate::web::api::{Call, Result, read_id};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetSeason {
    code: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SeasonPage {
    title: String,
    progress: String,
    rows: Vec<SeasonLine>,
    /// Newest first.
    tournaments: Vec<ListedTournament>,
    may_end: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeasonLine {
    name: String,
    place: usize,
    has_medal: bool,
    points: u32,
    first_places: u32,
    played: u32,
    is_own: bool,
}

impl Call for GetSeason {
    const NAME: &str = "season";
    type Reply = SeasonPage;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<SeasonPage> {
        let (id, language) = (read_id(cx, &self.code)?, viewer.language);
        let (mut tx, actor) = viewer.read(cx).await?;
        let table = tournaments::season(&mut tx, Reader::of(&actor), id).await?;
        let table = table.ok_or(Refusal::NotFound)?;
        let may_change = match tournaments::may_change_season(&mut tx, id, &actor).await {
            Err(service::Error::Refused(_)) => false,
            other => other.map(|_| true)?,
        };
        let line = |(row, name): (&SeasonRow, String)| SeasonLine {
            name,
            place: row.place,
            has_medal: table.season.medal(row).is_some(),
            points: row.points,
            first_places: row.first_places,
            played: row.played,
            is_own: row.player == actor.player,
        };
        let rows = table.rows.iter().zip(language.entrants(&table.players));
        Ok(SeasonPage {
            title: language.season(&table.season),
            progress: language.season_progress(&table),
            rows: rows.map(line).collect(),
            tournaments: listed(cx, &table.tournaments, language, tx.wall_clock()),
            may_end: may_change && table.season.ended_at.is_none(),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct EndSeason {
    code: String,
}

impl Call for EndSeason {
    const NAME: &str = "end_season";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        tournaments::end_season(&mut tx, read_id(cx, &self.code)?, &actor).await?;
        Ok(tx.commit().await?)
    }
}
