//! The list of endgame drills, and starting one. A drill is then played like any game.

use serde::{Deserialize, Serialize};

use crate::i18n::say;
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::rules::Variant;
use crate::service::training::drill_book::{self, Kind};
use crate::service::training::drills::{self, PASSES};
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetDrills {
    /// With none, their usual one.
    #[cfg_attr(test, ts(type = "string | null"))]
    variant: Option<Variant>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DrillList {
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    how: String,
    /// How many passes make an ending learnt.
    passes: i64,
    /// The easiest first.
    drills: Vec<ListedDrill>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedDrill {
    name: &'static str,
    title: String,
    passed: i64,
    /// Their passes and tries in words, once they have tried it.
    record: Option<String>,
}

impl Call for GetDrills {
    const NAME: &str = "drills";
    type Reply = DrillList;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<DrillList> {
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        let usual = Preferences::load(&mut tx, actor.player).await?.variant;
        let variant = self.variant.unwrap_or(usual);
        let results = drills::results(&mut tx, actor.player).await?;
        let listed = |kind: &Kind| {
            let result = results.iter().find(|result| result.drill == kind.name);
            ListedDrill {
                name: kind.name,
                title: language.drill_kind(kind.name),
                passed: result.map_or(0, |result| result.passed),
                record: result.map(|of| {
                    say!(
                        language,
                        "app-drill-record",
                        passed = of.passed,
                        tried = of.tried
                    )
                }),
            }
        };
        Ok(DrillList {
            variant,
            how: say!(language, "drills-how", passes = PASSES),
            passes: PASSES,
            drills: drill_book::kinds(variant).map(listed).collect(),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct StartDrill {
    name: String,
}

impl Call for StartDrill {
    const NAME: &str = "start_drill";
    /// The code of its game.
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        viewer.signed_in()?;
        let kind = drill_book::find(&self.name)?;
        let positions = drills::draw_positions(&cx.service, kind).await?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let game = drills::start(&mut tx, &actor, kind, &positions).await?;
        tx.commit().await?;
        Ok(cx.signer.code(game.id.into()))
    }
}
