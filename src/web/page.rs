//! The page's files, compiled into the binary, and the headers that they are served with.

use std::sync::LazyLock;

use aws_lc_rs::digest;
use axum::extract::Path;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Router, middleware};

use super::words::words;
use crate::i18n::Language;

const POLICIES: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; \
         frame-ancestors https://web.telegram.org https://webk.telegram.org https://weba.telegram.org; \
         require-trusted-types-for 'script'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("x-robots-tag", "noindex"),
    ("cache-control", "no-cache"),
];

macro_rules! assets {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/board/", $name)))),*]
    };
}

const ASSETS: &[(&str, &str)] = assets![
    "analysis-page.js",
    "analysis.css",
    "analysis.js",
    "board.css",
    "board.js",
    "chart.js",
    "clocks.js",
    "connection.js",
    "dom.js",
    "editor.js",
    "entry.js",
    "evaluation.js",
    "feedback.js",
    "game-page.js",
    "game.js",
    "gestures.js",
    "icon.svg",
    "launch.js",
    "main.js",
    "menu.js",
    "moves.js",
    "note.js",
    "page.css",
    "panel.js",
    "settings.js",
    "settle.js",
    "squares.js",
    "submit.js",
    "telegram.js",
    "tools.js",
    "tree.js",
    "variations.js",
    "words.js",
];

/// Names and contents.
static FILES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let assets = ASSETS
        .iter()
        .map(|&(name, text)| (name.into(), text.into()));
    let translations = Language::ALL.map(|language| {
        (
            format!("{}.json", language.code()),
            words(language).to_string(),
        )
    });
    assets.chain(translations).collect()
});

/// The files are in a folder named after their hash, so that a browser may keep them for good.
static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let mut hash = digest::Context::new(&digest::SHA256);
    FILES
        .iter()
        .for_each(|(_, text)| hash.update(text.as_bytes()));
    hex::encode(&hash.finish().as_ref()[..6])
});

/// It names every module, so that they load side by side and not one import after another.
static INDEX: LazyLock<String> = LazyLock::new(|| {
    let modules = ASSETS.iter().filter(|(name, _)| name.ends_with(".js"));
    let preload =
        |(name, _): &(&str, _)| format!("<link rel=\"modulepreload\" href=\"FILES/{name}\">");
    include_str!("../../assets/board/index.html")
        .replace(
            "<!-- modules -->",
            &modules.map(preload).collect::<String>(),
        )
        .replace("FILES/", &format!("files/{}/", *FOLDER))
});

pub(super) fn routes() -> Router {
    Router::new()
        .route("/board", get(async || Redirect::permanent("board/")))
        .route("/board/", get(async || Html(INDEX.as_str())))
        .route("/board/files/{folder}/{name}", get(file))
        .route_layer(middleware::map_response(with_policies))
}

async fn file(Path((folder, name)): Path<(String, String)>) -> Response {
    // The page asks for the words of its locale, which may be of no language that the bot speaks.
    let name = match name.strip_suffix(".json") {
        Some(locale) => format!("{}.json", Language::of(locale).code()),
        None => name,
    };
    let Some((_, text)) = FILES.iter().find(|(known, _)| *known == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let media = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/json",
    };
    // During an upgrade, a page from one release may ask a process of another for its files.
    let caching = match folder == *FOLDER {
        true => "public, max-age=31536000, immutable",
        false => "no-store",
    };
    let headers = [
        (header::CONTENT_TYPE, media),
        (header::CACHE_CONTROL, caching),
    ];
    (headers, text.as_str()).into_response()
}

async fn with_policies(mut response: Response) -> Response {
    for (name, policy) in POLICIES {
        let header = response.headers_mut().entry(name);
        header.or_insert(HeaderValue::from_static(policy));
    }
    response
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::{Compression, write::GzEncoder};

    use super::*;

    #[test]
    fn the_whole_page_is_under_100_kb_with_each_file_compressed() {
        let compressed = |text: &String| {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(text.as_bytes()).unwrap();
            encoder.finish().unwrap().len()
        };
        let files = FILES.iter().map(|(_, text)| text).chain([&*INDEX]);
        let bytes: usize = files.map(compressed).sum();
        assert!(bytes < 100_000, "{bytes}");
    }
}
