//! What the page's people do, turned into events.

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, Query, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::routing::post;
use axum::{Json, RequestPartsExt, Router};
use serde::{Deserialize, Serialize};

use super::entry::{Author, Entry, FileKind, FileLabel, Span};
use super::history::MessageId;
use super::room::{Room, User};
use super::site::{Refusal, Site};
use crate::chat::{Answer, Button, Command, Event, EventKind, Language, Person, Target, say};
use crate::notation::pdn;
use crate::store::new_id;

/// Characters in a message: room for a pasted game with its comments.
const LONGEST_TEXT: usize = 16_000;
/// Characters kept of a person's or a file's name.
const LONGEST_NAME: usize = 255;

const BOT_HANDLE: &str = "@damka";

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route("/rooms/{room}/text", post(text))
        .route("/rooms/{room}/tap", post(tap))
        .route("/rooms/{room}/app", post(app))
        .route("/rooms/{room}/file", post(file))
        .layer(DefaultBodyLimit::max(pdn::MAX_BYTES))
}

/// Who acts, and where: `/rooms/group/…?user=anna&name=Anna&locale=en`.
struct Actor {
    room: Room,
    author: Author,
    locale: String,
}

impl FromRequestParts<Site> for Actor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &Site) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Who {
            user: User,
            name: String,
            locale: String,
        }
        let malformed = |cause| Refusal(StatusCode::BAD_REQUEST, cause);
        let room = parts.extract::<Path<Room>>().await;
        let Path(room) = room.map_err(|error| malformed(error.body_text()))?;
        let Query(Who { user, name, locale }) =
            Query::try_from_uri(&parts.uri).map_err(|error| malformed(error.body_text()))?;
        if !room.admits(user) {
            let cause = "that is another user's private chat".to_owned();
            return Err(Refusal(StatusCode::FORBIDDEN, cause));
        }
        let name = shorten(&name);
        Ok(Self {
            room,
            author: Author { user, name },
            locale,
        })
    }
}

impl Actor {
    fn event(&self, kind: EventKind, message: String) -> Event {
        let key = new_id::<Event>().to_string();
        let from = person(&self.author, Some(self.locale.clone()));
        Event {
            role: self.author.user.role(),
            ..Event::new(key, self.room.place(), from, kind, message)
        }
    }
}

fn person(author: &Author, locale: Option<String>) -> Person {
    Person {
        account: author.user.handle().to_owned(),
        name: author.name.clone(),
        handle: Some(author.user.handle().to_owned()),
        locale,
        is_anonymous: false,
    }
}

fn shorten(name: &str) -> String {
    name.chars().take(LONGEST_NAME).collect()
}

#[derive(Default, Serialize)]
struct Receipt {
    /// For this person alone.
    notice: Option<String>,
    /// What the page is to put on the clipboard.
    copy: Option<String>,
    /// Where the page is to go.
    link: Option<String>,
}

type Served = Result<Json<Receipt>, Refusal>;

#[derive(Deserialize)]
struct Typed {
    text: String,
    reply_to: Option<String>,
}

async fn text(State(site): State<Site>, actor: Actor, Json(typed): Json<Typed>) -> Served {
    let text = typed.text.trim();
    if text.chars().count() > LONGEST_TEXT {
        let language = Language::of(&actor.locale);
        let cause = say!(language, "page-text-too-long", most = LONGEST_TEXT);
        return Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, cause));
    }
    if text.is_empty() {
        return Ok(Json::default());
    }
    let quoted = match &typed.reply_to {
        Some(id) => site.history.find(actor.room, id).await?,
        None => None,
    };
    let reply_to = quoted.as_ref().map(|(id, _)| id.to_string());
    let target = quoted.map(|(_, entry)| match entry.author {
        Some(author) => Target::Person(person(&author, None)),
        None => Target::ThisBot,
    });
    let entry = Entry {
        author: Some(actor.author.clone()),
        reply_to: reply_to.clone(),
        text: vec![Span::Plain(text.to_owned())],
        ..Entry::default()
    };
    let id = new_id();
    site.history.save(actor.room, id, &entry, None).await?;
    let event = Event {
        reply_to: reply_to.filter(|_| target == Some(Target::ThisBot)),
        ..actor.event(read(text, target), id.to_string())
    };
    hand_in(site, actor.room, event, Some(id)).await
}

fn read(text: &str, target: Option<Target>) -> EventKind {
    let (word, arguments) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    // Naming somebody outweighs replying to somebody.
    let mut words: Vec<_> = arguments.split(' ').collect();
    let target = match words.iter().position(|word| word.starts_with('@')) {
        Some(first) if words[first].eq_ignore_ascii_case(BOT_HANDLE) => {
            words.remove(first);
            Some(Target::ThisBot)
        }
        Some(_) => None,
        None => target,
    };
    match word.strip_prefix('/').and_then(Command::named) {
        Some(command) => EventKind::Command {
            command,
            arguments: words.join(" "),
            target,
        },
        None => EventKind::Text(text.to_owned()),
    }
}

#[derive(Deserialize)]
struct Tapped {
    message: String,
    data: String,
}

async fn tap(State(site): State<Site>, actor: Actor, Json(tapped): Json<Tapped>) -> Served {
    let message = tapped.message.parse::<MessageId>();
    let message =
        message.map_err(|_| Refusal(StatusCode::BAD_REQUEST, "no such message".into()))?;
    let event = actor.event(EventKind::Tap(tapped.data), message.to_string());
    hand_in(site, actor.room, event, None).await
}

/// The first page's way into the app, which is the welcome's button without its message.
async fn app(State(site): State<Site>, actor: Actor) -> Served {
    let button = Button::app(Language::of(&actor.locale));
    let event = Event {
        message: None,
        ..actor.event(EventKind::Tap(button.data), String::new())
    };
    hand_in(site, actor.room, event, None).await
}

#[derive(Deserialize)]
struct Upload {
    file: String,
    /// The page sends a file past the limit as its size alone, and the bot explains.
    size: u64,
}

async fn file(
    State(site): State<Site>,
    actor: Actor,
    Query(upload): Query<Upload>,
    bytes: Bytes,
) -> Served {
    let (name, size) = (shorten(&upload.file), upload.size);
    let kept = (size <= pdn::MAX_BYTES as u64).then(|| Vec::from(bytes));
    if kept
        .as_ref()
        .is_some_and(|bytes| bytes.len() as u64 != size)
    {
        let cause = "the file is not of its stated size".to_owned();
        return Err(Refusal(StatusCode::BAD_REQUEST, cause));
    }
    let entry = Entry {
        author: Some(actor.author.clone()),
        file: Some(FileLabel {
            kind: FileKind::Document,
            name: name.clone(),
            size,
        }),
        ..Entry::default()
    };
    let id = new_id();
    let file = site.history.save(actor.room, id, &entry, kept).await?;
    let handle = file.map(|id| id.to_string()).unwrap_or_default();
    let event = actor.event(EventKind::File { name, size, handle }, id.to_string());
    hand_in(site, actor.room, event, Some(id)).await
}

/// Gives an event to the dispatcher. If the dispatcher cannot take it, its message is withdrawn, so that the
/// chat shows nothing that the bot has not heard.
async fn hand_in(site: Site, room: Room, event: Event, shown: Option<MessageId>) -> Served {
    let handle = async move {
        let answer = site.context.dispatcher.handle(&event).await;
        if let Some(id) = shown.filter(|_| answer.is_err()) {
            site.history.remove(room, id).await?;
        }
        let mut receipt = Receipt::default();
        match answer? {
            Answer::Notice(text) => receipt.notice = Some(text),
            Answer::LiveBoard {
                subject,
                token,
                language,
            } => {
                let links = site.context.board_links.as_ref();
                receipt.link =
                    links.map(|links| links.link(subject, token.as_ref(), language.code()));
            }
            Answer::ToPassOn(words) => {
                (receipt.notice, receipt.copy) = (Some(words.clone()), Some(words));
            }
            Answer::App { token, language } => {
                let links = site.context.board_links.as_ref();
                receipt.link = links.map(|links| links.home_link(&token, language.code()));
            }
            Answer::Posted | Answer::RoleNeeded | Answer::Nothing => {}
        }
        Ok(Json(receipt))
    };
    // A task of its own: closing the page must not cancel it.
    let handled = tokio::spawn(handle).await;
    handled.map_err(|_| Refusal(StatusCode::INTERNAL_SERVER_ERROR, String::new()))?
}
