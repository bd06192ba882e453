//! Who is looking. A read that is given an id takes a [`Reader`], and finds nothing where they
//! have no right to look, just as if the thing did not exist.

use super::actor::Actor;
use crate::game::{Game, Origin, PlayerId};
use crate::store::messages::Chat;

/// A person, a watcher who has not signed in, or the chat that a message is in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reader {
    pub(super) person: Option<PlayerId>,
    pub(super) chat: Option<Origin>,
}

impl Reader {
    /// They see their own things, and whatever their chat sees.
    pub(crate) fn of(actor: &Actor) -> Self {
        Self {
            person: Some(actor.player),
            chat: actor.origin,
        }
    }

    pub(crate) fn in_chat(person: PlayerId, chat: Origin) -> Self {
        Self {
            person: Some(person),
            chat: Some(chat),
        }
    }

    /// Somebody on the live board. With no `person`, they can only watch.
    pub(crate) fn on_page(person: Option<PlayerId>) -> Self {
        Self { person, chat: None }
    }

    /// Whoever reads a chat's messages. In a private chat that is its owner, and in a group it is
    /// nobody in particular.
    pub(crate) fn of_chat(chat: &Chat) -> Self {
        Self {
            person: chat.owner,
            chat: Some(chat.id),
        }
    }

    pub(super) fn is(self, player: PlayerId) -> bool {
        self.person == Some(player)
    }

    pub(super) fn plays_in(self, game: &Game) -> bool {
        game.players().any(|player| self.is(player))
    }
}
