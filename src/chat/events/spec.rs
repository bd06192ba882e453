//! The messages about events other than a tournament's card, as the outbox stores them.

use serde::{Deserialize, Serialize};

use crate::chat::input::callback_data::OrganiserPage;
use crate::game::{Subject, TournamentId};
use crate::tournament::{SeasonId, Team};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::chat) enum EventSpec {
    Organiser(TournamentId, OrganiserPage),
    /// Tells the chat's owner that the start is near.
    Reminder(TournamentId),
    /// Tells the chat's owner that somebody else has entered them.
    Enrolled(TournamentId),
    StandingsFile(TournamentId),
    CalendarFile(TournamentId),
    /// With the past tournament after which its page starts.
    Agenda(Option<TournamentId>),
    Season(SeasonId),
    /// Asks whether to end a season.
    EndSeason(SeasonId),
    SeasonFile(SeasonId),
    /// A page of a team match's boards.
    Boards(TournamentId, u16),
    /// A team's board order, with a page of the players who have yet to be placed.
    Lineup(TournamentId, Team, u16),
    /// The club's record in team matches.
    Matches,
}

impl EventSpec {
    pub(in crate::chat) fn about(&self) -> Option<Subject> {
        match *self {
            Self::Organiser(id, _)
            | Self::Boards(id, _)
            | Self::Lineup(id, ..)
            | Self::Reminder(id)
            | Self::Enrolled(id) => Some(id.into()),
            _ => None,
        }
    }
}
