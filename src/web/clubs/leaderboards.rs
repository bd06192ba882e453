//! The leaderboards that a person may see.

use serde::{Deserialize, Serialize};

use crate::game::Rating;
use crate::i18n::say;
use crate::model::{Field, Player};
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::rules::Variant;
use crate::service::clubs::leaderboards::{self, FEWEST_OPPONENTS};
use crate::service::clubs::rankings::{self, Circle};
use crate::web::api::read_id;
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

/// The name of the leaderboard of all chats.
const EVERYBODY: &str = "all";

pub(in crate::web) fn read_field(cx: &Context, name: &str) -> Result<Field> {
    Ok(match name {
        EVERYBODY => Field::Listed,
        chat => Field::Around(read_id(cx, chat)?),
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetLeaderboard {
    /// One of a reply's `fields`. With none, the first of them.
    field: Option<String>,
    #[cfg_attr(test, ts(type = "string | null"))]
    variant: Option<Variant>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Leaderboard {
    /// Each leaderboard's name and label.
    fields: Vec<(String, String)>,
    field: String,
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    placed: Vec<RankedPlayer>,
    unsettled: Vec<RankedPlayer>,
    rule: String,
    /// On the leaderboard of all chats, whether they have asked to be on it.
    is_listed: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RankedPlayer {
    name: String,
    rating: i64,
    is_own: bool,
}

impl Call for GetLeaderboard {
    const NAME: &str = "leaderboard";
    type Reply = Leaderboard;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Leaderboard> {
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        let option = |circle: Circle| {
            let label = circle
                .club_name
                .unwrap_or_else(|| match circle.club_mates.as_deref() {
                    None => say!(language, "app-top-opponents"),
                    Some([]) => say!(language, "app-top-club"),
                    Some(mates) => {
                        let names = language.entrants(mates).join(", ");
                        say!(language, "app-top-club-with", names = names)
                    }
                });
            (cx.signer.code(circle.chat.into()), label)
        };
        let mut fields: Vec<_> = rankings::circles(&mut tx, &actor)
            .await?
            .into_iter()
            .map(option)
            .collect();
        fields.push((EVERYBODY.to_owned(), say!(language, "app-top-everybody")));
        let name = self.field.unwrap_or_else(|| fields[0].0.clone());
        let field = read_field(cx, &name)?;
        let usual = Preferences::load(&mut tx, actor.player).await?.variant;
        let variant = match (self.variant, field) {
            (Some(variant), _) => variant,
            (None, Field::Around(chat)) => {
                leaderboards::variant_played_in(&mut tx, chat, usual).await?
            }
            (None, Field::Listed) => usual,
        };
        let ranking = rankings::of(&mut tx, &actor, field, variant).await?;
        let ranked = |(player, rating): (Player, Rating)| RankedPlayer {
            name: language.player(&player),
            rating: rating.points(),
            is_own: player.id == actor.player,
        };
        Ok(Leaderboard {
            fields,
            field: name,
            variant,
            placed: ranking.placed.into_iter().map(ranked).collect(),
            unsettled: ranking.unsettled.into_iter().map(ranked).collect(),
            rule: say!(language, "top-rule", opponents = FEWEST_OPPONENTS),
            is_listed: matches!(field, Field::Listed).then_some(ranking.is_listed),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetListed {
    is_listed: bool,
}

impl Call for SetListed {
    const NAME: &str = "set_listed";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        leaderboards::set_listed(&mut tx, &actor, self.is_listed).await?;
        Ok(tx.commit().await?)
    }
}
