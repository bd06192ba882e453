//! What a person did, in terms that every platform can supply.

use crate::chat::Command;
use crate::game::Subject;
use crate::i18n::{Language, tidy};
use crate::model::Platform;
use crate::service::actor::Role;
use crate::service::people::sign_ins::LinkToken;
use crate::store::messages::ChatKind;

const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub platform: Platform,
    /// The platform's id for the chat.
    pub address: String,
    pub kind: ChatKind,
    /// A forum topic within the chat.
    pub thread: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    /// The platform's id for them.
    pub account: String,
    pub name: String,
    /// Their username, without the `@`.
    pub handle: Option<String>,
    /// The language of their app, as a tag such as `ru` or `en-GB`.
    pub locale: Option<String>,
    /// An account that many people speak through: an anonymous admin, or a channel.
    pub is_anonymous: bool,
}

impl Person {
    pub(in crate::chat) fn language(&self) -> Language {
        self.locale.as_deref().map(Language::of).unwrap_or_default()
    }

    pub(in crate::chat) fn tidy_name(&self) -> String {
        tidy(&self.name, LONGEST_NAME)
    }
}

/// Where a group's channel or topic stands among others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Venue {
    /// The name of the whole group or server, if the platform has given it with this event.
    pub title: Option<String>,
    /// The platform's id for the server that the channel belongs to.
    pub server: Option<String>,
    /// The address of the channel that this is a thread of.
    pub parent: Option<String>,
    /// A name or a link by which people can find the channel or topic.
    pub label: Option<String>,
    pub may_open_threads: bool,
    /// Whether every member of the club can see this place. False in a private channel or thread,
    /// outside a group, and whenever the platform could not say.
    pub is_public: bool,
}

impl Venue {
    pub(in crate::chat) fn tidy_title(&self) -> Option<String> {
        Some(tidy(self.title.as_ref()?, LONGEST_NAME)).filter(|title| !title.is_empty())
    }
}

/// Whom a command points at, by a mention or by replying to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Person(Person),
    ThisBot,
    OtherBot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EventKind {
    /// `arguments` are as typed. An `@username` may stay in them.
    Command {
        command: Command,
        arguments: String,
        target: Option<Target>,
    },
    /// Any other text, an unknown command included.
    Text(String),
    /// A button's data. It comes from the client, so nothing in it is trusted.
    Tap(String),
    /// `handle` is what the platform needs to fetch the file later.
    File {
        name: String,
        size: u64,
        handle: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    /// Unique on its platform. An event with a key already seen changes nothing.
    pub key: String,
    pub place: Place,
    pub from: Person,
    pub role: Role,
    pub venue: Venue,
    pub kind: EventKind,
    /// The message that was typed, or whose button was tapped.
    pub message: Option<String>,
    /// The bot's message that this one replies to.
    pub reply_to: Option<String>,
    /// Whether the platform can show an [`Answer::Notice`] to this person alone. If not, the
    /// notice is posted in the chat.
    pub answers_privately: bool,
    /// Comes back with the first message that the event posts in its chat, and with its edits.
    pub post_ticket: Option<String>,
    /// Comes back with the edits of the message whose button was tapped.
    pub edit_ticket: Option<String>,
}

impl Event {
    /// An event on a platform that has no tickets, answers only a tap privately, and shows all of
    /// a group to each of its members.
    pub(crate) fn new(
        key: String,
        place: Place,
        from: Person,
        kind: EventKind,
        message: String,
    ) -> Self {
        let venue = Venue {
            is_public: place.kind == ChatKind::Group,
            ..Venue::default()
        };
        Self {
            key,
            place,
            from,
            role: Role::NotAsked,
            venue,
            answers_privately: matches!(kind, EventKind::Tap(_)),
            kind,
            message: Some(message),
            reply_to: None,
            post_ticket: None,
            edit_ticket: None,
        }
    }
}

/// What the platform still owes the person, once their event is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Show them this, privately. It is plain text, and may hold other people's names.
    Notice(String),
    /// Give them, privately, these words to pass on to a friend. It is plain text.
    ToPassOn(String),
    /// A new message is on its way, with the event's `post_ticket`.
    Posted,
    /// Give them, privately, a link to the live board. With no token, it is only for watching.
    LiveBoard {
        subject: Subject,
        token: Option<LinkToken>,
        language: Language,
    },
    /// Give them, privately, a link that signs them in to the app and opens its Home.
    App {
        token: LinkToken,
        language: Language,
    },
    /// Nothing has been stored. Hand the event in again, with its [`Role`].
    RoleNeeded,
    Nothing,
}
