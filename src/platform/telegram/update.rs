//! Reading an update: who did what, and where.

use teloxide::types::{CallbackQueryId, InlineQueryId, Me};

use super::wire::{CallbackQuery, Document, Message, MessageRef, Update, User};
use crate::chat::{
    ChatKind, Command, Dispatcher, Event, EventKind, Person, Place, Platform, Role, Target,
};
use crate::priority::Priority;

const ANONYMOUS_ADMIN: u64 = 1_087_968_824;
/// The stand-ins for anonymous admins, for channels, and for posts relayed from a linked channel.
const SHARED_ACCOUNTS: [u64; 3] = [ANONYMOUS_ADMIN, 136_817_688, 777_000];

/// What a person may send in place of text. Any other message is Telegram's own notice.
const MEDIA: [&str; 14] = [
    "animation",
    "audio",
    "checklist",
    "contact",
    "game",
    "location",
    "paid_media",
    "photo",
    "poll",
    "sticker",
    "story",
    "video",
    "video_note",
    "voice",
];

pub(super) enum Incoming {
    Event {
        event: Box<Event>,
        /// The tap that waits for an answer.
        tap: Option<CallbackQueryId>,
    },
    /// A group has become a supergroup.
    Migration { from: String, to: String },
    InlineQuery {
        id: InlineQueryId,
        from: Person,
        query: String,
    },
}

impl Incoming {
    /// Nothing, if the update is not for the bot or cannot be read.
    pub(super) fn read(json: &[u8], me: &Me) -> Option<Self> {
        let Ok(update) = serde_json::from_slice::<Update>(json) else {
            tracing::warn!("skipped a Telegram update that could not be read");
            return None;
        };
        let key = update.update_id.to_string();
        if let Some(message) = update.message {
            read_message(key, &message, me)
        } else if let Some(query) = update.callback_query {
            read_callback(key, query)
        } else {
            update.inline_query.map(|query| Self::InlineQuery {
                from: person(&query.from),
                id: InlineQueryId(query.id),
                query: query.query,
            })
        }
    }

    /// None if it is not worth keeping through a crash.
    pub(super) fn priority(&self) -> Option<Priority> {
        match self {
            Self::Event { event, .. } => Dispatcher::priority(event),
            Self::Migration { .. } => Some(Priority::Answer),
            Self::InlineQuery { .. } => None,
        }
    }

    /// Updates with the same chat are handled in order.
    pub(super) fn chat(&self) -> &str {
        match self {
            Self::Event { event, .. } => &event.place.address,
            Self::Migration { to, .. } => to,
            Self::InlineQuery { from, .. } => &from.account,
        }
    }
}

fn person(user: &User) -> Person {
    Person {
        account: user.id.to_string(),
        name: match &user.last_name {
            Some(last_name) => format!("{} {last_name}", user.first_name),
            None => user.first_name.clone(),
        },
        handle: user.username.clone(),
        locale: user.language_code.clone(),
        is_anonymous: SHARED_ACCOUNTS.contains(&user.id),
    }
}

fn author(message: &Message) -> Option<Person> {
    let mut author = person(message.from.as_ref()?);
    author.is_anonymous |= message.has("sender_chat");
    Some(author)
}

fn place(message: &MessageRef) -> Place {
    // Outside a forum, a thread is only a chain of replies, and cannot be posted to.
    let topic = message
        .message_thread_id
        .filter(|_| message.is_topic_message);
    Place {
        platform: Platform::Telegram,
        address: message.chat.id.to_string(),
        kind: if message.chat.kind == "private" {
            ChatKind::Private
        } else {
            ChatKind::Group
        },
        thread: topic.map(|topic| topic.to_string()),
    }
}

fn new_event(key: String, place: Place, from: Person, kind: EventKind, message: String) -> Event {
    let mut event = Event::new(key, place, from, kind, message);
    if event.from.is_anonymous {
        // Only an admin can write as the group, while anybody can write as their own channel.
        let is_admin = event.from.account == ANONYMOUS_ADMIN.to_string();
        event.role = if is_admin { Role::Admin } else { Role::Member };
    }
    let chat = event.place.address.strip_prefix("-100");
    let link = |(chat, topic)| format!("https://t.me/c/{chat}/{topic}");
    event.venue.label = chat.zip(event.place.thread.as_ref()).map(link);
    event
}

fn read_callback(key: String, query: CallbackQuery) -> Option<Incoming> {
    let (place, message) = match &query.message {
        Some(message) => (place(message), message.message_id.to_string()),
        None => {
            let message = query.inline_message_id?;
            let place = Place {
                platform: Platform::Telegram,
                address: message.clone(),
                kind: ChatKind::Inline,
                thread: None,
            };
            (place, message)
        }
    };
    let kind = EventKind::Tap(query.data.unwrap_or_default());
    let mut event = new_event(key, place, person(&query.from), kind, message);
    event.venue.title = query.message.and_then(|tapped| tapped.chat.title);
    Some(Incoming::Event {
        event: Box::new(event),
        tap: Some(CallbackQueryId(query.id)),
    })
}

fn read_message(key: String, message: &Message, me: &Me) -> Option<Incoming> {
    let here = message.at.chat.id;
    let left = message.migrate_to_chat_id.map(|to| (here, to));
    if let Some((from, to)) = left.or(message.migrate_from_chat_id.map(|from| (from, here))) {
        let (from, to) = (from.to_string(), to.to_string());
        return Some(Incoming::Migration { from, to });
    }
    // Every message in a topic looks like a reply to the topic's creation, and every comment
    // under a channel's post like a reply to that post.
    let replied = message.reply_to_message.as_deref().filter(|replied| {
        !replied.has("forum_topic_created") && !replied.has("is_automatic_forward")
    });
    let mut event = new_event(
        key,
        place(&message.at),
        author(message)?,
        kind(message, replied, me)?,
        message.at.message_id.to_string(),
    );
    event.venue.title.clone_from(&message.at.chat.title);
    event.reply_to = replied
        .filter(|replied| is_me(replied.from.as_ref(), me))
        .map(|replied| replied.at.message_id.to_string());
    Some(Incoming::Event {
        event: Box::new(event),
        tap: None,
    })
}

fn is_me(user: Option<&User>, me: &Me) -> bool {
    user.is_some_and(|user| user.id == me.id.0)
}

fn kind(message: &Message, replied: Option<&Message>, me: &Me) -> Option<EventKind> {
    let is_new_group = message.has("group_chat_created") || message.has("supergroup_chat_created");
    if is_new_group
        || message
            .new_chat_members
            .iter()
            .any(|user| user.id == me.id.0)
    {
        return Some(EventKind::Command {
            command: Command::Start,
            arguments: String::new(),
            target: None,
        });
    }
    if is_me(message.via_bot.as_ref(), me) {
        return None;
    }
    if let Some(document) = message.document() {
        return Some(file(document));
    }
    match message.text.as_deref() {
        // Passing on somebody's `/resign` is not resigning.
        Some(text) if text.starts_with('/') && !message.has("forward_origin") => {
            command(message, text, replied, me)
        }
        Some(text) => Some(EventKind::Text(text.to_owned())),
        // A sticker or a photo gets the usual help, but not each photo of an album.
        None => (MEDIA.iter().any(|media| message.has(media)) && !message.has("media_group_id"))
            .then(|| EventKind::Text(String::new())),
    }
}

fn file(document: &Document) -> EventKind {
    EventKind::File {
        name: document.file_name.clone().unwrap_or_default(),
        // The size may be missing. The download is capped in any case.
        size: document.file_size.unwrap_or(0),
        handle: document.file_id.clone(),
    }
}

fn command(message: &Message, text: &str, replied: Option<&Message>, me: &Me) -> Option<EventKind> {
    let head = text.split(char::is_whitespace).next()?;
    let (name, addressee) = head[1..]
        .split_once('@')
        .unwrap_or((&head[1..], me.username()));
    if !addressee.eq_ignore_ascii_case(me.username()) {
        return None;
    }
    let Some(command) = Command::named(name) else {
        return Some(EventKind::Text(text.to_owned()));
    };
    // In privacy mode, a reply is the only way to show the bot a file in a group.
    if let Some(document) = replied.and_then(Message::document)
        && command == Command::Open
    {
        return Some(file(document));
    }
    let mut arguments = text[head.len()..].to_owned();
    let mut target = replied.and_then(|replied| Some(target_of(replied.from.as_ref()?, me)));
    if let Some(author) = replied
        .and_then(author)
        .filter(|author| author.is_anonymous)
    {
        target = Some(Target::Person(author));
    }
    // Naming somebody outweighs replying to somebody. Any further name stays in the arguments.
    for entity in &message.entities {
        let Some(range) = entity.range(text).filter(|range| range.start >= head.len()) else {
            continue;
        };
        target = match (entity.kind.as_str(), &entity.user) {
            ("text_mention", Some(user)) => Some(target_of(user, me)),
            ("mention", _) if text[range.clone()].eq_ignore_ascii_case(&me.mention()) => {
                Some(Target::ThisBot)
            }
            ("mention", _) => None,
            _ => continue,
        };
        let range = range.start - head.len()..range.end - head.len();
        if target.is_some() && arguments.get(range.clone()).is_some() {
            arguments.replace_range(range, " ");
        }
        break;
    }
    Some(EventKind::Command {
        command,
        arguments,
        target,
    })
}

fn target_of(user: &User, me: &Me) -> Target {
    match user.is_bot {
        true if user.id == me.id.0 => Target::ThisBot,
        true => Target::OtherBot,
        false => Target::Person(person(user)),
    }
}
