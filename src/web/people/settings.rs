//! A person's settings, those whom they have blocked, signing out, and erasing their data.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::i18n::{Language, say};
use crate::model::{Block, Player};
use crate::preferences::{Colour, Preferences};
use crate::priority::Priority;
use crate::render::Theme;
use crate::rules::{Line, Side, Variant};
use crate::service::people::{blocks, forgetting, sign_ins};
use crate::web::api::read_id;
use crate::web::api::{Call, Result};
use crate::web::clock_choice::{self, ClockChoice};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::socket::diagram::Diagram;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetSettings {}

/// Each list of options has a value and its label.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SettingsPage {
    /// The language in which they are spoken to now.
    #[cfg_attr(test, ts(type = "string"))]
    spoken: Language,
    /// None follows their app.
    #[cfg_attr(test, ts(type = "string | null"))]
    language: Option<Language>,
    languages: Vec<(&'static str, String)>,
    #[cfg_attr(test, ts(type = "string"))]
    theme: Theme,
    themes: Vec<(&'static str, String)>,
    /// A board on which to show the themes.
    sample: Diagram,
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    level: u8,
    levels: Vec<(u8, String)>,
    #[cfg_attr(test, ts(type = "string"))]
    colour: Colour,
    colours: Vec<(&'static str, String)>,
    #[cfg_attr(test, ts(type = "string | null"))]
    clock: Option<ClockChoice>,
    clocks: Vec<(String, String)>,
    blocked: Vec<BlockedPerson>,
    is_guest: bool,
    /// What erasing their data would do.
    erasure: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BlockedPerson {
    code: String,
    name: String,
    is_only_muted: bool,
}

impl Call for GetSettings {
    const NAME: &str = "settings";
    type Reply = SettingsPage;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<SettingsPage> {
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        let own = Preferences::load(&mut tx, actor.player).await?;
        let blocked = |(person, block): (Player, Block)| BlockedPerson {
            code: cx.signer.code(person.id.into()),
            name: language.player(&person),
            is_only_muted: block == Block::Muted,
        };
        let theme = |theme: Theme| (theme.name(), say!(language, "theme", theme = theme.name()));
        Ok(SettingsPage {
            spoken: language,
            language: own.language,
            languages: Language::ALL
                .map(|one| (one.code(), say!(one, "language-name")))
                .into(),
            theme: own.theme,
            themes: Theme::ALL.map(theme).into(),
            sample: Diagram::of(&Line::new(Variant::default().start())),
            variant: own.variant,
            level: own.level.get(),
            levels: Level::all()
                .map(|level| (level.get(), language.level(level.get())))
                .collect(),
            colour: own.colour,
            colours: vec![
                ("first", say!(language, "colour-first")),
                ("random", say!(language, "colour-random")),
                ("white", language.side(Side::White)),
                ("black", language.side(Side::Black)),
            ],
            clock: own.clock.map(ClockChoice),
            clocks: clock_choice::offered(own.clock, language),
            blocked: blocks::list(&mut tx, &actor)
                .await?
                .into_iter()
                .map(blocked)
                .collect(),
            is_guest: actor.is_guest(),
            erasure: format!(
                "{}\n\n{}",
                say!(language, "forget-question"),
                language.stays_in_backups(forgetting::days_in_backups(&tx))
            ),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum ChangeSetting {
    Language(#[cfg_attr(test, ts(type = "string | null"))] Option<Language>),
    Theme(#[cfg_attr(test, ts(type = "string"))] Theme),
    Variant(#[cfg_attr(test, ts(type = "string"))] Variant),
    Level(#[cfg_attr(test, ts(type = "number"))] Level),
    Colour(#[cfg_attr(test, ts(type = "string"))] Colour),
    Clock(#[cfg_attr(test, ts(type = "string | null"))] Option<ClockChoice>),
}

impl Call for ChangeSetting {
    const NAME: &str = "change_setting";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let mut own = Preferences::lock(&mut tx, &actor).await?;
        match self {
            Self::Language(language) => own.language = language,
            Self::Theme(theme) => own.theme = theme,
            Self::Variant(variant) => own.variant = variant,
            Self::Level(level) => own.level = level,
            Self::Colour(colour) => own.colour = colour,
            Self::Clock(clock) => own.clock = clock.map(|choice| choice.0),
        }
        own.save(&mut tx, &actor).await?;
        // Their chat would otherwise keep its old language until they next wrote there.
        if let Self::Language(Some(language)) = self
            && let Some(id) = tx.chats().private(actor.player).await?
        {
            let mut chat = tx.chats().get(id).await?;
            chat.language = language.code().to_owned();
            tx.chats().save(&chat).await?;
        }
        Ok(tx.commit().await?)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Unblock {
    code: String,
}

impl Call for Unblock {
    const NAME: &str = "unblock";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let other = read_id(cx, &self.code)?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        blocks::lift(&mut tx, &actor, other).await?;
        Ok(tx.commit().await?)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SignOutEverywhere {}

impl Call for SignOutEverywhere {
    const NAME: &str = "sign_out_everywhere";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        sign_ins::end_all(&mut tx, &actor).await?;
        Ok(tx.commit().await?)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ForgetMe {}

impl Call for ForgetMe {
    const NAME: &str = "forget";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        forgetting::forget(&mut tx, &actor).await?;
        Ok(tx.commit().await?)
    }
}
