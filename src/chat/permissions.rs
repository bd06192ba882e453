//! Tells the service who is asking, and words its refusals in a club.

use super::error::Stop;
use super::input::event::Event;
use crate::game::{Origin, PlayerId};
use crate::i18n::{Language, say};
use crate::model::{Club, GamesPlace};
use crate::service::actor::Actor;
use crate::service::{ClubRefusal, Refusal};

pub(super) fn actor(event: &Event, player: PlayerId, chat: Origin, club: Option<Club>) -> Actor {
    let (place, venue) = (&event.place, &event.venue);
    // A thread counts as its channel.
    let channel = venue.parent.as_ref().unwrap_or(&place.address);
    Actor {
        handle: event.from.handle.clone(),
        origin: Some(chat),
        club,
        role: event.role,
        place: GamesPlace {
            channel: venue.server.is_some().then(|| channel.clone()),
            topic: place.thread.clone(),
            label: venue.label.clone(),
        },
        may_open_threads: venue.may_open_threads,
        ..Actor::new(player, place.platform, &event.from.account)
    }
}

pub(super) fn place_name(place: &GamesPlace, language: Language) -> String {
    let label = place.label.clone();
    label.unwrap_or_else(|| say!(language, "club-main-chat"))
}

/// Adds directions to the refusal of a game outside the club's place for games.
pub(super) fn with_directions(stop: Stop, actor: &Actor, language: Language) -> Stop {
    let place = (actor.club.as_ref()).and_then(|club| club.settings.games_place.as_ref());
    match (stop, place) {
        (Stop::Service(Refusal::Club(ClubRefusal::GamesElsewhere)), Some(place)) => {
            let place = place_name(place, language);
            Stop::Refused(say!(language, "games-elsewhere", place = place))
        }
        (stop, _) => stop,
    }
}
