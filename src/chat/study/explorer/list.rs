//! The list of the games that reach a position.

use super::summary::{explore, move_lines, source_buttons, totals};
use crate::chat::input::callback_data::{CallbackData, ExplorerKey};
use crate::chat::output::position_search::PositionSearch;
use crate::chat::output::view_context::ViewContext;
use crate::chat::{Button, Span, Text, View, say};
use crate::i18n::names::numbered;
use crate::model::GameAddress;
use crate::notation::write_fen;
use crate::rules::Line;
use crate::store::Result;

const A_PAGE: usize = 8;
const MOST_MOVES: usize = 5;
/// A longer line is named by its position.
const PLIES_IN_A_HEADING: usize = 16;

fn heading(line: &Line) -> Span {
    let is_an_opening = line.start() == line.variant().start();
    match is_an_opening && (1..=PLIES_IN_A_HEADING).contains(&line.len()) {
        true => Span::Plain(numbered(line, 0..line.len())),
        false => Span::Code(write_fen(&line.position())),
    }
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    search: &PositionSearch,
) -> Result<Option<View>> {
    let (language, line) = (cx.language, search.line()?);
    let text = Text::titled(say!(language, "live-explorer"))
        .then(format!(" · {}", language.game(line.variant())))
        .line(heading(&line));
    let found = match explore(cx, search.asker, &line, search.source).await? {
        Ok(found) => found,
        Err(why) => return Ok(Some(View::new(text.paragraph(why)))),
    };
    let mut text = (text.then("\n").lines(totals(&found, language)))
        .lines(move_lines(&found, line.position()).take(MOST_MOVES));

    let page = usize::from(search.page).min(found.listed().saturating_sub(1) / A_PAGE);
    let (skip, mut buttons) = (page * A_PAGE, Vec::new());
    let games = found.games(cx.tx, skip..skip + A_PAGE).await?;
    if !games.is_empty() {
        text = text.then("\n");
    }
    for (game, number) in games.iter().zip(skip + 1..) {
        text = text.line(match language.found_game(game) {
            (title, facts) if facts.is_empty() => format!("{number}. {title}"),
            (title, facts) => format!("{number}. {title} · {facts}"),
        });
        let key = match game.address {
            GameAddress::Played(id) => ExplorerKey::Played(id, game.ply),
            GameAddress::Sent(upload, number) => ExplorerKey::Sent(upload, number, game.ply),
        };
        let label = say!(language, "button-number", number = number);
        buttons.push(Button::new(label, &CallbackData::Explorer(key)));
    }
    let has_more = skip + A_PAGE < found.listed();
    if !has_more && found.listed() < found.results.games {
        text = text.paragraph(say!(language, "explorer-latest", count = found.listed()));
    }
    let search_in = |source| CallbackData::Explorer(ExplorerKey::Source(source));
    let turn_to = |page| CallbackData::Explorer(ExplorerKey::Page(found.source, page));
    let view = View::new(text).row(source_buttons(&found, language, search_in));
    Ok(Some(view.rows(4, buttons).pager(
        page as u16,
        has_more,
        turn_to,
    )))
}
