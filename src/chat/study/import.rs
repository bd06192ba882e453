//! Reading what people send: a `.pdn` file, a pasted game, a FEN.

use std::time::Duration;

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::{self, Arguments};
use crate::chat::input::phrases;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Command, EventKind};
use crate::game::PlayerId;
use crate::i18n::{Language, explain, say};
use crate::notation::pdn::{self, FileError};
use crate::notation::{TypedMove, read_start};
use crate::rules::{Line, Variant};
use crate::service::Opened;
use crate::service::study::studies::Study;
use crate::service::study::uploads::{self, Contents};

/// The "Reading the file…" notice waits this long, since most files are read sooner.
const QUICK: Duration = Duration::from_secs(1);

pub(in crate::chat) fn looks_like_a_fen(text: &str) -> bool {
    let mut letters = text
        .chars()
        .filter(|c| !c.is_whitespace() && *c != '"')
        .map(|c| c.to_ascii_uppercase());
    matches!(
        [letters.next(), letters.next(), letters.next()],
        [Some('W' | 'B'), Some(':'), Some('W' | 'B')]
    )
}

/// Whether text is plainly meant as a position or a game, right or wrong.
fn is_plainly_a_game(text: &str) -> bool {
    let is_numbered = text.trim_start().starts_with("1.") && text.contains(['-', ':', 'x']);
    holds_a_fen(text) || text.contains("\"]") || is_numbered
}

pub(in crate::chat) fn holds_a_fen(text: &str) -> bool {
    let is_fen = |word: &str| looks_like_a_fen(word) && word.matches(':').count() > 1;
    looks_like_a_fen(text) || text.split_whitespace().any(is_fen)
}

/// Whether text is worth parsing as a position or a game. It only looks at the words, because it is
/// asked of every message, on an async thread.
pub(in crate::chat) fn looks_like_a_game(text: &str) -> bool {
    let words = text.split(|c: char| c.is_whitespace() || "(){}".contains(c));
    let mut moves = words.filter(|word| word.parse::<TypedMove>().is_ok());
    (is_plainly_a_game(text) || moves.nth(1).is_some()) && phrases::read(text).is_none()
}

/// Gives the variant in which to read a list of FENs: the one that its first or last word names, or
/// else the person's usual one if the whole list fits it. The closure parses the list, so call it
/// off the async threads.
pub(in crate::chat) fn variant_of_fens(
    cx: &Context<'_>,
    text: &str,
) -> impl FnOnce(&str) -> Option<Variant> + use<> {
    let is_list = holds_a_fen(text) && !text.contains("\"]");
    let mut words = text.split_whitespace().filter(|_| is_list);
    let variant = |word| {
        Arguments::read(word, Command::Open, cx.language)
            .ok()?
            .variant
    };
    let named = (words.next().and_then(variant)).or_else(|| words.next_back().and_then(variant));
    let usual = Some(cx.settings.variant).filter(|_| is_list);
    move |text| {
        let all_are = |fallback, wanted: &dyn Fn(Variant) -> bool| {
            let games = pdn::read(text.as_bytes(), fallback).unwrap_or_default();
            (games.into_iter()).all(|game| game.is_ok_and(|game| wanted(game.line.variant())))
        };
        let fits = |&usual: &Variant| {
            // A list is in their game by habit only if it names squares as that game does.
            all_are(None, &|read| read.has_letters() == usual.has_letters())
                && all_are(Some(usual), &|_| true)
        };
        named.or_else(|| usual.filter(fits))
    }
}

/// The position, if the text is meant as one FEN.
fn lone_fen(cx: &Context<'_>, text: &str) -> Option<Result<Line, String>> {
    // Numbered squares may need their variant named: `russian W:W21:B1`.
    let named = Arguments::read(text, Command::Open, cx.language).ok();
    let named = named.and_then(|named| named.fen.zip(named.variant));
    let (fen, variant) = named
        .as_ref()
        .map_or((text, None), |(fen, variant)| (fen, Some(*variant)));
    looks_like_a_fen(fen).then(|| start_of(cx, fen.trim(), variant))
}

/// A typed FEN as a line with no moves yet, or why it is not a position.
pub(in crate::chat) fn start_of(
    cx: &Context<'_>,
    fen: &str,
    named: Option<Variant>,
) -> Result<Line, String> {
    let variant = arguments::position(fen, named, cx.settings.variant, cx.language)?.variant();
    read_start(variant, fen).map_err(|error| explain::fen(&error, cx.language))
}

fn read_paste(cx: &Context<'_>, text: &str) -> Handled<Contents> {
    let bad_fen = match lone_fen(cx, text) {
        Some(Ok(start)) => return Ok(Contents::position(&start)),
        fen => fen.and_then(Result::err),
    };
    let (pasted, variant) = (text.to_owned(), variant_of_fens(cx, text));
    let read = cx.compute((), move || {
        Ok(Contents::read_as(pasted.as_bytes(), variant(&pasted)))
    })?;
    let is_meant = is_plainly_a_game(text) || !matches!(cx.event.kind, EventKind::Text(_));
    match (read, bad_fen) {
        (Ok(contents), _) if contents.has_play() => Ok(contents),
        (Ok(contents), _) if is_meant && contents.is_more_than_a_position() => Ok(contents),
        (_, Some(why)) => Err(Stop::Refused(why)),
        (read, None) if is_meant => {
            read.map_err(|error| Stop::Refused(explain::file(error, cx.chat_language())))
        }
        // Its words only looked like moves.
        _ if cx.is_private() => Err(Stop::Refused(say!(cx.language, "not-understood"))),
        _ => Err(Stop::Ignored),
    }
}

pub(in crate::chat) async fn pasted(cx: &mut Context<'_>, text: &str) -> Handled {
    if text.is_empty() {
        return Err(Stop::Refused(say!(cx.language, "open-what")));
    }
    let (language, contents) = (cx.chat_language(), read_paste(cx, text)?);
    let opened = uploads::paste(&mut cx.tx, contents, &cx.actor).await?;
    match show(cx.player.id, &opened, language) {
        ViewSpec::Notice(error) => Err(Stop::Refused(error)),
        spec => {
            if let Some(focus) = spec.about() {
                cx.focus_on(focus).await?;
            }
            cx.post(&spec).await
        }
    }
}

/// Opens a game that was sent in once more, under other rules.
pub(in crate::chat) async fn read_as(
    cx: &mut Context<'_>,
    study: &Study,
    variant: Variant,
) -> Handled {
    let sent = study.clone();
    let read = cx.prepare((study.subject, variant), move |service| async move {
        Ok(uploads::reread(&service, &sent, variant).await?)
    })?;
    let contents = read.map_err(|cause| {
        let (game, cause) = (
            cx.language.game(variant),
            explain::broken_game(&cause, cx.language),
        );
        Stop::Refused(say!(
            cx.language,
            "read-as-refused",
            game = game,
            cause = cause
        ))
    })?;
    let opened = uploads::keep_reread(&mut cx.tx, contents, &cx.actor).await?;
    let spec = show(cx.player.id, &opened, cx.chat_language());
    if let Some(focus) = spec.about() {
        cx.focus_on(focus).await?;
    }
    cx.post(&spec).await
}

pub(in crate::chat) async fn file(cx: &mut Context<'_>, size: u64, handle: &str) -> Handled {
    if size > pdn::MAX_BYTES as u64 {
        return Err(Stop::Refused(explain::file(
            FileError::TooLarge,
            cx.language,
        )));
    }
    cx.make_room().await?;
    let job = uploads::queue_file(&mut cx.tx, &cx.actor, handle).await?;
    cx.focus_on(job.into()).await?;
    cx.post_live(
        job.into(),
        &ViewSpec::Notice(say!(cx.chat_language(), "reading-file")),
        QUICK,
    )
    .await
}

/// What to show for an upload: the game if there is one, or else the list.
pub(in crate::chat) fn show(reader: PlayerId, opened: &Opened, language: Language) -> ViewSpec {
    match *opened {
        Opened::Games(upload) => ViewSpec::Library {
            upload,
            page: 0,
            search: None,
        },
        Opened::BrokenGame(ref cause) => ViewSpec::Notice(say!(
            language,
            "pdn-broken",
            cause = explain::broken_game(cause, language)
        )),
        Opened::Game(import) => ViewSpec::viewer(import.into(), 0, reader),
    }
}
