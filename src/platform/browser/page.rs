//! The page itself: its files, compiled into the binary, and its words.

use axum::extract::Path;
use axum::http::header;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

use super::site::Site;
use crate::chat::{Command, Language, say};
use crate::notation::pdn;

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../../assets/browser/", $name))
    };
}

const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Paths, media types and contents.
const FILES: [(&str, &str, &str); 8] = [
    ("/", "text/html; charset=utf-8", asset!("index.html")),
    ("/chat.css", "text/css; charset=utf-8", asset!("chat.css")),
    ("/icon.svg", "image/svg+xml", asset!("icon.svg")),
    ("/chat.js", SCRIPT, asset!("chat.js")),
    ("/composer.js", SCRIPT, asset!("composer.js")),
    ("/dom.js", SCRIPT, asset!("dom.js")),
    ("/server.js", SCRIPT, asset!("server.js")),
    ("/thread.js", SCRIPT, asset!("thread.js")),
];

pub(super) fn routes() -> Router<Site> {
    let mut routes = Router::new().route("/setup/{locale}", get(setup));
    for (path, media, content) in FILES {
        routes = routes.route(path, get(([(header::CONTENT_TYPE, media)], content)));
    }
    routes
}

async fn setup(Path(locale): Path<String>) -> Json<Value> {
    let language = Language::of(&locale);
    let languages = Language::ALL.map(
        |language| json!({ "code": language.code(), "name": say!(language, "language-name") }),
    );
    let commands = Command::offered().map(
        |command| json!({ "name": command.name(), "description": command.describe(language) }),
    );
    Json(json!({
        "language": language.code(),
        "languages": languages.as_slice(),
        "commands": commands.collect::<Vec<_>>(),
        "largest_file": pdn::MAX_BYTES,
        "words": words(language),
    }))
}

fn words(language: Language) -> Value {
    json!({
        "bot": say!(language, "page-bot"),
        "anna": say!(language, "page-anna"),
        "boris": say!(language, "page-boris"),
        "vera": say!(language, "page-vera"),
        "gleb": say!(language, "page-gleb"),
        "private": say!(language, "page-private"),
        "group": say!(language, "page-group"),
        "chats": say!(language, "page-chats"),
        "you": say!(language, "page-you"),
        "language": say!(language, "page-language"),
        "unread": say!(language, "page-unread"),
        "privateIntro": say!(language, "page-private-intro"),
        "groupIntro": say!(language, "page-group-intro"),
        "app": say!(language, "button-app"),
        "start": say!(language, "page-start"),
        "message": say!(language, "page-message"),
        "commands": say!(language, "page-commands"),
        "attach": say!(language, "page-attach"),
        "send": say!(language, "page-send"),
        "reply": say!(language, "page-reply"),
        "cancel": say!(language, "button-cancel"),
        "picture": say!(language, "page-picture"),
        "invitation": say!(language, "page-invitation"),
        "copied": say!(language, "page-copied"),
        "offline": say!(language, "page-offline"),
        "notSent": say!(language, "page-not-sent"),
    })
}
