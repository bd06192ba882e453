//! Who is asking, and what their platform vouches for. A club's admins may keep some things to
//! themselves, and its games to one place.

use super::{ClubRefusal, GuestRefusal, Refusal, Result};
use crate::game::{Origin, PlayerId};
use crate::model::{Club, GamesPlace, Platform};

/// A person's standing in a group, as its platform vouches for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Admin,
    Member,
    /// Finding out costs a call to the platform, which is made only once a rule needs the answer.
    NotAsked,
    /// The platform would not say.
    Unknown,
}

/// Who is asking, and from where.
#[derive(Clone, Debug)]
pub(crate) struct Actor {
    pub player: PlayerId,
    pub platform: Platform,
    /// The platform's id for them, and their username. A challenge may invite them by either.
    pub account: String,
    pub handle: Option<String>,
    /// The chat that they are in. There is none on the live board.
    pub origin: Option<Origin>,
    /// The club that the origin belongs to.
    pub club: Option<Club>,
    /// Their role in that club.
    pub role: Role,
    /// The channel or topic within that club.
    pub place: GamesPlace,
    /// Whether the bot may open threads there.
    pub may_open_threads: bool,
}

impl Actor {
    /// Somebody who is in no chat, and so in no club.
    pub(crate) fn new(player: PlayerId, platform: Platform, account: &str) -> Self {
        Self {
            player,
            platform,
            account: account.to_owned(),
            handle: None,
            origin: None,
            club: None,
            role: Role::Member,
            place: GamesPlace::default(),
            may_open_threads: false,
        }
    }

    #[cfg(test)]
    pub(crate) fn of(player: PlayerId) -> Self {
        Self::new(player, Platform::Browser, &player.to_string())
    }

    #[cfg(test)]
    pub(crate) fn in_chat(player: PlayerId, chat: Origin) -> Self {
        Self {
            origin: Some(chat),
            ..Self::of(player)
        }
    }

    pub(crate) fn is_guest(&self) -> bool {
        self.platform == Platform::Guest
    }

    /// Refuses a guest. Anybody can become one, so they may not host, seek, or list other people.
    pub(super) fn must_be_member(&self) -> Result<()> {
        match self.is_guest() {
            true => Err(GuestRefusal::MembersOnly.into()),
            false => Ok(()),
        }
    }

    /// Refuses what can be done only from a chat.
    pub(super) fn chat(&self) -> Result<Origin> {
        Ok(self.origin.ok_or(Refusal::NotFound)?)
    }

    pub(super) fn must_be_admin_or(&self, refusal: ClubRefusal) -> Result<()> {
        match self.role {
            Role::Admin => Ok(()),
            Role::Member => Err(refusal.into()),
            Role::NotAsked => Err(ClubRefusal::RoleNeeded.into()),
            Role::Unknown => Err(ClubRefusal::RoleUnknown.into()),
        }
    }

    /// Their club, if they are one of its admins.
    pub(super) fn administered_club(&self) -> Result<&Club> {
        let club = self.club.as_ref().ok_or(ClubRefusal::NotInAClub)?;
        self.must_be_admin_or(ClubRefusal::OnlyAdmins)?;
        Ok(club)
    }

    /// Refuses a guest's tournament or homework, and a member's if the club keeps those to its admins.
    pub(super) fn must_be_organiser(&self) -> Result<()> {
        self.must_be_member()?;
        match &self.club {
            Some(club) if club.settings.admins_organise => {
                self.must_be_admin_or(ClubRefusal::OnlyAdminsOrganise)
            }
            _ => Ok(()),
        }
    }

    /// Refuses to start a game outside the channel or topic that the club has chosen for games.
    pub(super) fn must_be_in_games_place(&self) -> Result<()> {
        let here = &self.place;
        match (self.club.as_ref()).and_then(|club| club.settings.games_place.as_ref()) {
            Some(set) if (&set.channel, &set.topic) != (&here.channel, &here.topic) => {
                Err(ClubRefusal::GamesElsewhere.into())
            }
            _ => Ok(()),
        }
    }
}
