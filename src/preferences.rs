//! What a person has chosen in their settings.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::game::{PlayerId, TimeControl};
use crate::i18n::Language;
use crate::model::{ClubClock, ClubSettings, Player};
use crate::render::Theme;
use crate::rules::{Side, Variant};
use crate::service::Transaction;
use crate::service::actor::Actor;
use crate::service::people::players;
use crate::store::Result;

/// The colour that a host asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Colour {
    /// Whichever moves first.
    #[default]
    First,
    White,
    Black,
    Random,
}

impl Colour {
    /// The host's side in a game in which `first` is to move.
    pub(crate) fn side(self, first: Side) -> Side {
        match self {
            Self::First => first,
            Self::White => Side::White,
            Self::Black => Side::Black,
            Self::Random => Side::BOTH[fastrand::usize(..2)],
        }
    }
}

/// The buttons with which a move is made in a chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Keyboard {
    /// `2 ↖`, with numbered pieces in the picture.
    Arrows,
    /// `c3-d4`.
    Moves,
    /// A button for each square.
    Grid,
}

/// Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    /// `None` follows the person's app.
    pub language: Option<Language>,
    pub variant: Variant,
    pub level: Level,
    pub colour: Colour,
    pub clock: Option<TimeControl>,
    pub theme: Theme,
    /// `None` until one has been chosen. Read it by [`Self::keyboard`].
    pub keyboard: Option<Keyboard>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            variant: Variant::default(),
            level: Level::MIN,
            colour: Colour::default(),
            clock: None,
            theme: Theme::default(),
            keyboard: None,
        }
    }
}

impl Preferences {
    pub(crate) fn of(player: &Player) -> Self {
        serde_json::from_str(&player.settings).unwrap_or_default()
    }

    /// Puts a club's defaults in place of the person's. The result is not to be saved.
    pub(crate) fn follow(&mut self, club: &ClubSettings) {
        self.variant = club.variant.unwrap_or(self.variant);
        self.clock = match club.clock {
            ClubClock::PlayersOwn => self.clock,
            ClubClock::Untimed => None,
            ClubClock::Timed(control) => Some(control),
        };
    }

    pub(crate) fn keyboard(&self) -> Keyboard {
        self.keyboard.unwrap_or(Keyboard::Moves)
    }

    /// A player's preferences, held so that two changes made at once both last.
    pub(crate) async fn lock(tx: &mut Transaction, actor: &Actor) -> Result<Self> {
        Ok(Self::of(&players::lock(tx, actor).await?))
    }

    pub(crate) async fn save(&self, tx: &mut Transaction, actor: &Actor) -> Result<()> {
        let json = serde_json::to_string(self).expect("settings are plain data");
        players::save_settings(tx, actor, &json).await
    }

    pub(crate) async fn load(tx: &mut Transaction, player: PlayerId) -> Result<Self> {
        Ok(Self::of(&players::get(tx, player).await?))
    }
}
