//! The page's files, compiled into the binary, and the headers that they are served with.

use std::borrow::Cow;
use std::sync::LazyLock;

use aws_lc_rs::digest;
use axum::extract::Path;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Router, middleware};
use rust_embed::Embed;
use tower_http::compression::CompressionLayer;
use url::Url;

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

#[derive(Embed)]
#[folder = "assets/board"]
struct Assets;

/// Each language's words, as JSON, in the order of [`Language::ALL`].
static WORDS: LazyLock<[String; Language::ALL.len()]> =
    LazyLock::new(|| Language::ALL.map(|language| words(language).to_string()));

/// The files are served from a folder named after their hash, so a browser may cache them for ever.
static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let mut hash = digest::Context::new(&digest::SHA256);
    for file in Assets::iter().filter_map(|name| Assets::get(&name)) {
        hash.update(&file.metadata.sha256_hash());
    }
    WORDS.iter().for_each(|text| hash.update(text.as_bytes()));
    hex::encode(&hash.finish().as_ref()[..6])
});

/// The modules that the page needs before it can show a board. Other screens load when opened.
fn first_modules() -> Vec<String> {
    let mut modules = vec![Url::parse("file:///main.js").expect("an address")];
    let mut done = 0;
    while let Some(module) = modules.get(done).cloned() {
        let file = Assets::get(&module.path()[1..]).expect("an imported module exists");
        for line in String::from_utf8_lossy(&file.data).lines() {
            let path = line
                .strip_prefix("import ")
                .and_then(|rest| rest.split('"').nth(1));
            let imported = path.and_then(|path| module.join(path).ok());
            modules.extend(imported.filter(|imported| !modules.contains(imported)));
        }
        done += 1;
    }
    modules.iter().map(|url| url.path()[1..].into()).collect()
}

/// The page preloads its first modules, so that they download in parallel.
static INDEX: LazyLock<String> = LazyLock::new(|| {
    let modules = first_modules().into_iter();
    let preload = |name| format!("<link rel=\"modulepreload\" href=\"FILES/{name}\">");
    include_str!("../../../assets/board/index.html")
        .replace(
            "<!-- modules -->",
            &modules.map(preload).collect::<String>(),
        )
        .replace("FILES/", &format!("files/{}/", *FOLDER))
});

pub(in crate::web) fn routes() -> Router {
    Router::new()
        .route("/board", get(async || Redirect::permanent("board/")))
        .route("/board/", get(async || Html(INDEX.as_str())))
        .route("/board/files/{folder}/{*name}", get(file))
        .route_layer(middleware::map_response(with_policies))
        .route_layer(CompressionLayer::new())
}

/// A file's media type and contents. The folder's other files are not for the browser.
fn contents(name: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let media = match name.rsplit_once('.')? {
        // The page asks for the words of its locale, which the bot may not speak.
        (locale, "json") => {
            let words = WORDS[Language::of(locale) as usize].as_bytes();
            return Some(("application/json", words.into()));
        }
        (_, "css") => "text/css; charset=utf-8",
        (_, "js") => "text/javascript; charset=utf-8",
        (_, "svg") => "image/svg+xml",
        _ => return None,
    };
    Some((media, Assets::get(name)?.data))
}

async fn file(Path((folder, name)): Path<(String, String)>) -> Response {
    let Some((media, bytes)) = contents(&name) else {
        return StatusCode::NOT_FOUND.into_response();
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
    (headers, bytes).into_response()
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

    /// The page's bytes with these files and the longest language, each compressed.
    fn weight(names: impl Iterator<Item = String>) -> usize {
        let compressed = |bytes: &[u8]| {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(bytes).unwrap();
            encoder.finish().unwrap().len()
        };
        let files = names.filter_map(|name| Some(compressed(&contents(&name)?.1)));
        let words = WORDS.iter().map(|text| compressed(text.as_bytes())).max();
        files.chain(words).sum::<usize>() + compressed(INDEX.as_bytes())
    }

    #[test]
    fn a_board_is_playable_within_100_kb_and_the_whole_app_within_250() {
        let all = || Assets::iter().map(Cow::into_owned);
        let board = weight(all().filter(|name| INDEX.contains(&format!("/{name}\""))));
        assert!((30_000..100_000).contains(&board), "{board}");
        assert!(weight(all()) < 250_000, "{}", weight(all()));
    }
}
