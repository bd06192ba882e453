//! Choosing a puzzle. It is then solved over a socket.

use jiff::civil::Time;
use serde::{Deserialize, Deserializer, Serialize};

use crate::engine::Theme;
use crate::game::{Rating, Zone};
use crate::i18n::names::points;
use crate::model::Ladder;
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::rules::Variant;
use crate::service::play::ratings::ShownRating;
use crate::service::play::stats;
use crate::service::training::puzzle_choice::{self, DIFFICULTIES, Wish};
use crate::service::training::streaks::{self, Reminder};
use crate::service::training::{repetition, runs};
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
    /// Each one's name, and its label.
    themes: Vec<(&'static str, String)>,
    streak: String,
    is_solved_today: bool,
    best_run: String,
    /// How many puzzles wait to be repeated.
    due: i64,
    can_be_reminded: bool,
    /// The reminder's time, such as `09:00`, and the zone that it is in.
    reminder: Option<(String, String)>,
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
        let (language, player) = (viewer.language, actor.player);
        let streak = streaks::view(&mut tx, player).await?;
        let themes = puzzle_choice::themes(variant).into_iter();
        let at = |time: Time| {
            (
                format!("{:02}:{:02}", time.hour(), time.minute()),
                streak.zone.to_string(),
            )
        };
        Ok(PuzzleRecord {
            variant,
            rating: rating.map(tentative),
            history,
            themes: (themes.map(|theme| (theme.name(), language.theme(theme)))).collect(),
            streak: language.streak(&streak),
            is_solved_today: streak.is_solved_today,
            best_run: language.best_run(runs::best(&mut tx, player, variant).await?),
            due: repetition::count_due(&mut tx, player).await?,
            can_be_reminded: streaks::can_be_reminded(&mut tx, &actor).await?,
            reminder: streak.reminder.map(at),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct StartPuzzle {
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    difficulty: PuzzleDifficulty,
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "string | null"))]
    theme: Option<Theme>,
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
        let [easy, medium, hard] = DIFFICULTIES;
        let difficulty = match self.difficulty {
            PuzzleDifficulty::Fitting => None,
            PuzzleDifficulty::Easy => Some(easy),
            PuzzleDifficulty::Medium => Some(medium),
            PuzzleDifficulty::Hard => Some(hard),
        };
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let wish = Wish {
            variant: self.variant,
            difficulty,
            theme: self.theme,
        };
        let puzzle = puzzle_choice::set(&mut tx, &actor, wish).await?;
        tx.commit().await?;
        Ok(cx.signer.code(puzzle.id.into()))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct StartOwnPuzzle {
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    kind: OwnPuzzleKind,
    /// The device's time zone, by which a day ends unless the person has named another.
    zone: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum OwnPuzzleKind {
    Daily,
    Run,
    /// The one that is due, in any variant.
    Repetition,
}

impl Call for StartOwnPuzzle {
    const NAME: &str = "start_own_puzzle";
    /// Its code.
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let puzzle = match self.kind {
            OwnPuzzleKind::Daily => {
                if let Some(zone) = Zone::named(&self.zone) {
                    streaks::suggest_zone(&mut tx, &actor, zone).await?;
                }
                streaks::today(&mut tx, &actor, self.variant).await?
            }
            OwnPuzzleKind::Run => runs::start(&mut tx, &actor, self.variant).await?,
            OwnPuzzleKind::Repetition => repetition::set(&mut tx, &actor, None).await?,
        };
        tx.commit().await?;
        Ok(cx.signer.code(puzzle.id.into()))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetPuzzleReminder {
    /// Such as `09:00`. With none, there is no reminder.
    #[serde(deserialize_with = "time")]
    #[cfg_attr(test, ts(type = "string | null"))]
    time: Option<Time>,
    /// As in [`StartOwnPuzzle`].
    zone: String,
}

fn time<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Option<Time>, D::Error> {
    let time = Option::<String>::deserialize(deserializer)?.map(|text| text.parse());
    time.transpose().map_err(serde::de::Error::custom)
}

impl Call for SetPuzzleReminder {
    const NAME: &str = "set_puzzle_reminder";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        if let Some(zone) = Zone::named(&self.zone) {
            streaks::suggest_zone(&mut tx, &actor, zone).await?;
        }
        let reminder = self.time.map_or(Reminder::Off, Reminder::At);
        streaks::set_reminder(&mut tx, &actor, reminder).await?;
        Ok(tx.commit().await?)
    }
}
