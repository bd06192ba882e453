//! The list of the games in a file, and `/find`, which searches it.

use super::showing::imported_title;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::CallbackData;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Language, Text, View, say, target};
use crate::game::{Id, UploadId};
use crate::i18n::vocabulary::fold;
use crate::i18n::{explain, tidy};
use crate::model::{Entry, Fault, Import, ImportDetails};
use crate::rules::Line;
use crate::service::study::libraries::Library;
use crate::store::Result;
use crate::store::messages::from_json;

const A_PAGE: usize = 8;
/// Pages skipped by one tap, in a long file.
const LEAP: i16 = 10;
const LONGEST_SEARCH: usize = 60;

async fn behind_button(cx: &mut Context<'_>, upload: UploadId) -> Handled<Library> {
    let library = Library::load(&mut cx.tx, cx.reader, upload).await?;
    library.ok_or_else(|| cx.dead_button())
}

pub(in crate::chat) async fn turn_page(
    cx: &mut Context<'_>,
    upload: UploadId,
    from: u16,
    by: i16,
) -> Handled {
    behind_button(cx, upload).await?;
    let tapped = cx.tapped().await?.map(|message| from_json(&message.spec));
    let search = match tapped.transpose()? {
        Some(ViewSpec::Library { search, .. }) => search,
        _ => None,
    };
    let page = from.saturating_add_signed(by);
    cx.replace(&ViewSpec::Library {
        upload,
        page,
        search,
    })
    .await
}

pub(in crate::chat) async fn find(cx: &mut Context<'_>, words: &str) -> Handled {
    let upload = target::upload(cx).await?;
    let Some(upload) = upload.filter(|_| (1..=LONGEST_SEARCH).contains(&words.chars().count()))
    else {
        let by_name = say!(cx.language, "find-what", most = LONGEST_SEARCH);
        let by_position = say!(cx.language, "find-position-how");
        return Err(Stop::Refused(format!("{by_position}\n\n{by_name}")));
    };
    Library::ask_to_search(&cx.tx, &cx.actor)?;
    let search = Some(tidy(words, LONGEST_SEARCH));
    cx.post(&ViewSpec::Library {
        upload,
        page: 0,
        search,
    })
    .await
}

pub(in crate::chat) async fn open(
    cx: &mut Context<'_>,
    upload: UploadId,
    number: usize,
) -> Handled {
    let library = behind_button(cx, upload).await?;
    let import = import_of(cx, library, number).await?;
    cx.focus_on(import.into()).await?;
    cx.post(&ViewSpec::viewer(import.into(), 0, cx.player.id))
        .await
}

/// A game of a file, which becomes an import when it is first opened.
pub(super) async fn import_of(
    cx: &mut Context<'_>,
    library: Library,
    number: usize,
) -> Handled<Id<Import>> {
    if let Some(import) = library.find_opened(&mut cx.tx, number).await? {
        return Ok(import);
    }
    let game = cx.prepare((library.id(), number), move |service| async move {
        Ok(library.unpack_game(&service, number).await?)
    })?;
    Ok(library.open_game(&mut cx.tx, &game).await?)
}

/// Whether each word of a search is found among a game's players and event, in any case.
fn fits(details: &ImportDetails, search: &str) -> bool {
    let names = ["White", "Black", "Event"].map(|tag| details.tag(tag).unwrap_or_default());
    let (names, search) = (fold(&names.join(" ")), fold(search));
    search.split([' ', ',']).all(|word| names.contains(word))
}

/// The players and the result, and under them the event, the date and the round.
fn describe(line: &Line, details: &ImportDetails, language: Language) -> String {
    let title = imported_title(line, details, language);
    let event = details.tag("Event").map(|event| tidy(event, 60));
    let facts = [
        event.filter(|event| !title.starts_with(event)),
        details
            .tag("Date")
            .map(|date| tidy(date.trim_end_matches(['.', '?', '-']), 20)),
        details
            .tag("Round")
            .map(|round| say!(language, "library-round", round = tidy(round, 10))),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    format!("{title}\n{}", facts.join(" · "))
        .trim_end()
        .to_owned()
}

/// A game's description and the button that opens it, or why it is broken.
type Row = std::result::Result<(String, CallbackData), String>;

async fn rows(cx: &mut ViewContext<'_>, library: Library, numbers: &[usize]) -> Result<Vec<Row>> {
    let (language, mut rows) = (cx.language, Vec::new());
    for run in numbers.chunk_by(|one, next| one + 1 == *next) {
        let run = run[0]..run[0] + run.len();
        let entries = library.entries(cx.tx, run).await?;
        let row = |Entry { game, details }| {
            let line = game.map_err(|fault| match fault {
                Fault::Cause(cause) => explain::broken_game(&cause, language),
                Fault::Text(text) => text,
            })?;
            let tap = CallbackData::LibraryGame(library.id(), details.number);
            Ok((describe(&line, &details, language), tap))
        };
        rows.extend(entries.into_iter().map(row));
    }
    Ok(rows)
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    upload: UploadId,
    page: u16,
    search: Option<&str>,
) -> Result<Option<View>> {
    let language = cx.language;
    let Some(library) = Library::load(cx.tx, cx.reader, upload).await? else {
        return Ok(None);
    };
    let games = library.games;
    let (mut text, listed) = match search {
        Some(search) => {
            let words = search.to_owned();
            let fits = move |game: &ImportDetails| fits(game, &words);
            let found = library.search(cx.tx, fits).await?;
            let title = say!(
                language,
                "library-found",
                search = search,
                found = found.len(),
                count = games
            );
            (Text::titled(title), found)
        }
        None => {
            let title = say!(language, "library-title", count = games);
            (Text::titled(title), (1..=games).collect())
        }
    };
    let page = usize::from(page).min(listed.len().saturating_sub(1) / A_PAGE);
    let numbers = listed.chunks(A_PAGE).nth(page).unwrap_or_default();
    let mut buttons = Vec::new();
    for (&number, row) in numbers.iter().zip(rows(cx, library, numbers).await?) {
        text = match row {
            Ok((description, tap)) => {
                let label = say!(language, "button-number", number = number);
                buttons.push(Button::new(label, &tap));
                text.line(format!("{number}. {description}"))
            }
            Err(cause) => text.line(format!("{number}. ⚠️ {}", tidy(&cause, 180))),
        };
    }
    if search.is_none() && listed.len() > A_PAGE {
        text = text.paragraph(say!(language, "library-how-to-find"));
    }
    // The same buttons are on every page, so that none moves under a finger.
    let turns = [("⏪", -LEAP), ("◀", -1), ("▶", 1), ("⏩", LEAP)].map(|(label, by)| {
        let is_of_use = listed.len() > usize::from(by.unsigned_abs()) * A_PAGE;
        is_of_use.then(|| Button::new(label, &CallbackData::LibraryStep(upload, page as u16, by)))
    });
    Ok(Some(
        View::new(text)
            .rows(4, buttons)
            .row(turns.into_iter().flatten()),
    ))
}
