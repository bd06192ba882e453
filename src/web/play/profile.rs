//! A person's ratings and record.

use serde::{Deserialize, Serialize};

use super::history::{OpponentRecord, record};
use crate::game::Rating;
use crate::i18n::names::points;
use crate::preferences::Preferences;
use crate::rules::Variant;
use crate::service::people::players;
use crate::service::play::ratings::ShownRating;
use crate::service::play::stats::{self, Record, VariantStats};
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::training::puzzles::tentative;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetProfile {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Profile {
    name: String,
    /// Their usual variant comes first.
    variants: Vec<VariantProfile>,
    /// The last few whom they have played.
    opponents: Vec<OpponentRecord>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct VariantProfile {
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    name: String,
    people: LadderProfile,
    bot: LadderProfile,
    puzzles: LadderProfile,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LadderProfile {
    /// None while it is a mere guess.
    rating: Option<String>,
    /// The rating before the latest results, and after each of them.
    history: Vec<i64>,
    /// Wins, draws and losses.
    record: [i64; 3],
}

impl LadderProfile {
    fn new(rating: Option<Rating>, history: Vec<i64>, record: [i64; 3]) -> Self {
        let rating = rating.and_then(ShownRating::of).map(points);
        Self {
            history: if rating.is_some() {
                history
            } else {
                Vec::new()
            },
            rating,
            record,
        }
    }
}

impl Call for GetProfile {
    const NAME: &str = "profile";
    type Reply = Profile;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Profile> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let (player, language) = (players::get(&mut tx, actor.player).await?, viewer.language);
        let mut stats = stats::of(&mut tx, actor.player, 0).await?;
        let usual = Preferences::of(&player).variant;
        stats.variants.sort_by_key(|of| of.variant != usual);
        let games = |of: Record| LadderProfile::new(of.rating, of.history, record(of.tally));
        let variant = |of: VariantStats| VariantProfile {
            variant: of.variant,
            name: language.game(of.variant),
            people: games(of.against_people),
            bot: games(of.against_bot),
            puzzles: LadderProfile {
                rating: of.puzzles.map(tentative),
                history: of.puzzle_history,
                record: [0; 3],
            },
        };
        let opponents = stats.opponents.into_iter();
        Ok(Profile {
            name: language.player(&player),
            variants: stats.variants.into_iter().map(variant).collect(),
            opponents: opponents
                .map(|one| OpponentRecord::of(cx, language, one))
                .collect(),
        })
    }
}
