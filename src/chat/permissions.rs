//! Tells the service who is asking, and words its refusals in a club.

use super::context::Context;
use super::error::{Handled, Stop};
use super::{Language, say};
use crate::model::GamesPlace;
use crate::service::actor::Asker;
use crate::service::{self, ClubRefusal, Error, Refusal};

pub(super) fn place_name(place: &GamesPlace, language: Language) -> String {
    let label = place.label.clone();
    label.unwrap_or_else(|| say!(language, "club-main-chat"))
}

impl Context<'_> {
    pub(super) fn asker(&self) -> Asker {
        let (place, venue) = (&self.event.place, &self.event.venue);
        // A thread counts as its channel.
        let channel = venue.parent.as_ref().unwrap_or(&place.address);
        Asker {
            player: self.player.id,
            origin: self.chat.id,
            club: self.club.clone(),
            role: self.event.role,
            place: GamesPlace {
                channel: venue.server.is_some().then(|| channel.clone()),
                topic: place.thread.clone(),
                label: venue.label.clone(),
            },
            may_open_threads: venue.may_open_threads,
        }
    }

    /// Adds directions to the refusal of a game outside the club's place for games.
    pub(super) fn with_directions<T>(&self, answer: service::Result<T>) -> Handled<T> {
        let place = (self.club.as_ref()).and_then(|club| club.settings.games_place.as_ref());
        match (answer, place) {
            (Err(Error::Refused(Refusal::Club(ClubRefusal::GamesElsewhere))), Some(place)) => {
                let place = place_name(place, self.language);
                Err(Stop::Refused(say!(
                    self.language,
                    "games-elsewhere",
                    place = place
                )))
            }
            (answer, _) => Ok(answer?),
        }
    }

    pub(super) fn must_be_organiser(&self) -> Handled {
        Ok(self.asker().must_be_organiser()?)
    }

    pub(super) fn must_be_in_games_place(&self) -> Handled {
        self.with_directions(self.asker().must_be_in_games_place())
    }
}
