//! The ladder of levels, and starting a game against the bot.

use serde::{Deserialize, Serialize};

use super::terms::ChosenTerms;
use crate::engine::Level;
use crate::i18n::{Language, say};
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::service::Transaction;
use crate::service::actor::Actor;
use crate::service::play::{games, ladder};
use crate::web::api::{Call, Result};
use crate::web::clock_choice;
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

/// What a game that starts with one tap would be, and the levels to choose among.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Usual {
    terms: ChosenTerms,
    /// The same in words.
    summary: String,
    /// The clocks to offer, and their labels.
    clocks: Vec<(String, String)>,
    level: u8,
    levels: Vec<LadderStep>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LadderStep {
    level: u8,
    name: String,
    face: String,
    line: String,
    /// "Level 5, club player".
    rank: String,
    is_beaten: bool,
    is_next: bool,
}

impl Usual {
    pub(super) async fn of(
        tx: &mut Transaction,
        actor: &Actor,
        language: Language,
    ) -> Result<Self> {
        let settings = Preferences::load(tx, actor.player).await?;
        let progress = ladder::of(tx, actor).await?;
        let step = |level: Level| {
            let (number, character) = (level.get(), language.character(level.get()));
            let rank = say!(language, "level-rank", level = number);
            LadderStep {
                level: number,
                name: character.name,
                face: character.face,
                line: character.line,
                rank: say!(language, "app-level", level = number, rank = rank),
                is_beaten: progress.beaten.contains(&level),
                is_next: progress.next == level,
            }
        };
        let levels = (Level::MIN.get()..=Level::MAX.get()).filter_map(Level::new);
        Ok(Self {
            terms: ChosenTerms::usual(&settings),
            summary: language.terms(settings.variant, settings.clock),
            clocks: clock_choice::offered(settings.clock, language),
            level: progress.fitting(settings.level).get(),
            levels: levels.map(step).collect(),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetUsual {}

impl Call for GetUsual {
    const NAME: &str = "usual";
    type Reply = Usual;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Usual> {
        let (mut tx, actor) = viewer.read(cx).await?;
        Usual::of(&mut tx, &actor, viewer.language).await
    }
}

/// It is answered with the new game's code.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PlayBot {
    terms: ChosenTerms,
    #[cfg_attr(test, ts(type = "number"))]
    level: Level,
}

impl Call for PlayBot {
    const NAME: &str = "play_bot";
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let terms = self.terms.adopt(&mut tx, &actor, viewer.language).await?;
        let game = games::start_against_bot(&mut tx, &actor, &terms, self.level).await?;
        tx.commit().await?;
        Ok(cx.signer.code(game.id.into()))
    }
}
