//! What is said of a challenge, in a chat and in the app.

use super::{Language, say};
use crate::game::{Challenge, Fate, Moment};
use crate::model::Player;

impl Language {
    /// Who challenges whom.
    pub(crate) fn challenge_heading(self, challenge: &Challenge, host: &str) -> String {
        match &challenge.invitee {
            Some(invitee) => say!(self, "challenge-to", host = host, guest = invitee.name()),
            None => say!(self, "challenge-open", host = host),
        }
    }

    pub(crate) fn challenge_lifetime(self, challenge: &Challenge, now: Moment) -> String {
        let time = self.span(challenge.expires.since(now));
        say!(self, "challenge-lifetime", time = time)
    }

    pub(crate) fn fate(self, fate: Fate, accepted_by: Option<&Player>) -> String {
        match fate {
            Fate::Accepted(_) => {
                let guest = accepted_by.map(|guest| self.player(guest));
                say!(
                    self,
                    "challenge-accepted",
                    guest = guest.unwrap_or_default()
                )
            }
            Fate::Declined => say!(self, "challenge-declined"),
            Fate::Cancelled => say!(self, "challenge-cancelled"),
            Fate::Expired => say!(self, "challenge-expired"),
        }
    }
}
