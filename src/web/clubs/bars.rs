//! Whom a club has barred from its events.

use serde::{Deserialize, Serialize};

use crate::priority::Priority;
use crate::service::clubs::bars;
use crate::web::api::{Call, Result, read_id};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

const A_PAGE: u32 = 50;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetBars {
    club: String,
    page: u16,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BarList {
    people: Vec<ClubPerson>,
    has_more: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ClubPerson {
    code: String,
    name: String,
    is_barred: bool,
}

impl Call for GetBars {
    const NAME: &str = "bars";
    type Reply = BarList;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<BarList> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let club = bars::club_at(&mut tx, &actor, read_id(cx, &self.club)?).await?;
        let (people, has_more) = bars::page(&mut tx, &actor, club, self.page, A_PAGE).await?;
        let people = people.iter().map(|(player, is_barred)| ClubPerson {
            code: cx.signer.code(player.id.into()),
            name: viewer.language.player(player),
            is_barred: *is_barred,
        });
        Ok(BarList {
            people: people.collect(),
            has_more,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetBar {
    club: String,
    person: String,
    is_barred: bool,
}

impl Call for SetBar {
    const NAME: &str = "set_bar";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let club = bars::club_at(&mut tx, &actor, read_id(cx, &self.club)?).await?;
        bars::set(
            &mut tx,
            &actor,
            club,
            read_id(cx, &self.person)?,
            self.is_barred,
        )
        .await?;
        Ok(tx.commit().await?)
    }
}
