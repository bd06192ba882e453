//! The terms of a game, as the app's sheet chooses them.

use serde::{Deserialize, Serialize};

use crate::game::{Terms, TimeControl};
use crate::i18n::{Language, say};
use crate::preferences::{Colour, Preferences};
use crate::rules::Variant;
use crate::service::Transaction;
use crate::service::actor::Actor;
use crate::web::api::{Error, Result};
use crate::web::clock_choice;

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ChosenTerms {
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    #[cfg_attr(test, ts(type = r#""first" | "white" | "black" | "random""#))]
    colour: Colour,
    /// `5+3`, or `1d`.
    clock: Option<String>,
    is_casual: bool,
}

impl ChosenTerms {
    pub(super) fn usual(settings: &Preferences) -> Self {
        Self {
            variant: settings.variant,
            colour: settings.colour,
            clock: settings.clock.map(|clock| clock.to_string()),
            is_casual: false,
        }
    }

    /// Checks the terms. Their variant becomes the person's usual one, since most people play one game.
    pub(super) async fn adopt(
        self,
        tx: &mut Transaction,
        actor: &Actor,
        language: Language,
    ) -> Result<Terms> {
        let bad_clock = || {
            Error::Unreadable(say!(
                language,
                "app-bad-clock",
                minutes = TimeControl::MOST_MINUTES,
                seconds = TimeControl::MOST_INCREMENT,
                days = TimeControl::MOST_DAYS
            ))
        };
        let clock = self
            .clock
            .map(|text| clock_choice::read(&text).ok_or_else(bad_clock));
        let clock = clock.transpose()?;
        let mut settings = Preferences::lock(tx, actor).await?;
        if settings.variant != self.variant {
            settings.variant = self.variant;
            settings.save(tx, actor).await?;
        }
        let start = self.variant.start();
        Ok(Terms {
            clock,
            is_casual: self.is_casual,
            ..Terms::untimed(start, self.colour.side(start.turn()))
        })
    }
}
