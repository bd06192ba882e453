//! The rules of a variant, on the pages that `/rules` shows.

use serde::{Deserialize, Serialize};

use crate::i18n::{rule_texts, say};
use crate::preferences::Preferences;
use crate::rules::{Side, Variant};
use crate::service::training::rulebook::{PAGES, diagram};
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::socket::position;
use crate::web::socket::protocol::{Layout, Ply};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetRulebook {
    /// With none, their usual one.
    #[cfg_attr(test, ts(type = "string | null"))]
    variant: Option<Variant>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Rulebook {
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    pages: Vec<RulePage>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RulePage {
    heading: String,
    sentences: Vec<String>,
    layout: Layout,
    turn: Side,
    /// The move that the page is about.
    example: Ply,
}

impl Call for GetRulebook {
    const NAME: &str = "rulebook";
    type Reply = Rulebook;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Rulebook> {
        let variant = match (self.variant, viewer.player) {
            (None, Some(player)) => {
                Preferences::load(&mut cx.service.read().await?, player)
                    .await?
                    .variant
            }
            (asked, _) => asked.unwrap_or_default(),
        };
        let language = viewer.language;
        let page = |(number, page): (usize, &str)| {
            let (position, mv) = diagram(variant, number);
            RulePage {
                heading: say!(language, "rules-heading", page = page),
                sentences: rule_texts::page(variant, number, language),
                layout: position::layout(&position),
                turn: position.turn(),
                example: position::spelled(&position, mv),
            }
        };
        let pages = PAGES.into_iter().enumerate().map(page).collect();
        Ok(Rulebook { variant, pages })
    }
}
