//! What is said of guests, and to them.

use super::{Language, say};
use crate::service::GuestRefusal;

impl Language {
    /// A guest chooses any name, so it is always shown with a mark.
    pub(crate) fn guest(self, name: &str) -> String {
        match name {
            "" => say!(self, "guest-erased"),
            name => say!(self, "guest-name", name = name),
        }
    }
}

pub(super) fn refusal(refusal: GuestRefusal, language: Language) -> String {
    match refusal {
        GuestRefusal::MembersOnly => say!(language, "guests-members-only"),
        GuestRefusal::TurnedOff => say!(language, "guests-turned-off"),
        GuestRefusal::LinkFull { most } => say!(language, "guests-link-full", most = most),
        GuestRefusal::NoRoom => say!(language, "guests-no-room"),
        GuestRefusal::BadName { most } => say!(language, "guests-bad-name", most = most),
        GuestRefusal::DeadLink => say!(language, "guests-dead-link"),
        GuestRefusal::CannotSignOut => say!(language, "guests-cannot-sign-out"),
        GuestRefusal::NotAGuest => say!(language, "guests-not-a-guest"),
        GuestRefusal::TransferLapsed => say!(language, "transfer-lapsed"),
        GuestRefusal::TransferInAGroup => say!(language, "transfer-in-a-group"),
        GuestRefusal::InATournament => say!(language, "transfer-in-a-tournament"),
        GuestRefusal::InALiveGame => say!(language, "transfer-in-a-live-game"),
        GuestRefusal::PlaysTheAccount => say!(language, "transfer-plays-the-account"),
    }
}
