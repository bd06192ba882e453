//! Choosing a puzzle. It is then solved over a socket.

use serde::{Deserialize, Serialize};

use crate::game::Rating;
use crate::i18n::names::points;
use crate::model::Ladder;
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::rules::Variant;
use crate::service::play::ratings::ShownRating;
use crate::service::play::stats;
use crate::service::training::puzzles;
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

/// A puzzle rating is shown from the first result on, while it is still a guess.
pub(in crate::web) fn tentative(rating: Rating) -> String {
    ShownRating::of(rating).map_or_else(|| format!("{}?", rating.points()), points)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetPuzzles {
    /// With none, their usual one.
    #[cfg_attr(test, ts(type = "string | null"))]
    variant: Option<Variant>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PuzzleRecord {
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    rating: Option<String>,
    /// The rating before the latest puzzles, and after each of them.
    history: Vec<i64>,
}

impl Call for GetPuzzles {
    const NAME: &str = "puzzles";
    type Reply = PuzzleRecord;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<PuzzleRecord> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let usual = Preferences::load(&mut tx, actor.player).await?.variant;
        let variant = self.variant.unwrap_or(usual);
        let (rating, history) =
            stats::rating(&mut tx, actor.player, Ladder::Puzzles(variant)).await?;
        Ok(PuzzleRecord {
            variant,
            rating: rating.map(tentative),
            history,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct StartPuzzle {
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    difficulty: PuzzleDifficulty,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum PuzzleDifficulty {
    /// Near the person's own rating.
    Fitting,
    Easy,
    Medium,
    Hard,
}

impl Call for StartPuzzle {
    const NAME: &str = "start_puzzle";
    /// Its code.
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let rating = match self.difficulty {
            PuzzleDifficulty::Fitting => None,
            PuzzleDifficulty::Easy => Some(900),
            PuzzleDifficulty::Medium => Some(1400),
            PuzzleDifficulty::Hard => Some(1900),
        };
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let puzzle = puzzles::set(&mut tx, &actor, self.variant, rating).await?;
        tx.commit().await?;
        Ok(cx.signer.code(puzzle.id.into()))
    }
}
