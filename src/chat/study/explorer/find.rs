//! `/find`, and the buttons under its list of games.

use super::query;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::{CallbackData, ExplorerKey};
use crate::chat::output::position_search::PositionSearch;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::study::{library, showing};
use crate::game::Subject;
use crate::model::GameSource;
use crate::rules::Line;
use crate::service::Reader;
use crate::service::study::explorer;
use crate::service::study::libraries::Library;
use crate::store::messages::from_json;

/// Searches by position if it is given one, and otherwise searches a file by its players and events.
pub(in crate::chat) async fn command(cx: &mut Context<'_>, words: &str) -> Handled {
    match query::read(cx, words) {
        Some(line) => post(cx, &line.map_err(Stop::Refused)?, None).await,
        None => library::find(cx, words).await,
    }
}

/// Posts the list of the games that reach the end of a line.
pub(in crate::chat) async fn post(
    cx: &mut Context<'_>,
    line: &Line,
    source: Option<GameSource>,
) -> Handled {
    explorer::must_allow(&mut cx.tx, cx.reader, cx.player.id, line).await?;
    let search = PositionSearch::new(cx.player.id, line, source);
    cx.post(&ViewSpec::Found(search)).await
}

pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, key: ExplorerKey) -> Handled {
    let (source, page) = match key {
        ExplorerKey::Source(source) => (source, 0),
        ExplorerKey::Page(source, page) => (source, page),
        ExplorerKey::Played(game, ply) => {
            cx.once(&CallbackData::Explorer(key)).await?;
            let study = showing::load(cx, game.into()).await?;
            return view_at(cx, study.ok_or_else(|| cx.dead_button())?.subject, ply).await;
        }
        ExplorerKey::Sent(upload, number, ply) => {
            cx.once(&CallbackData::Explorer(key)).await?;
            let file = Library::load_own(&mut cx.tx, Reader::of_chat(&cx.chat), upload).await?;
            let file = file.ok_or_else(|| cx.dead_button())?;
            let import = library::import_of(cx, file, number).await?;
            return view_at(cx, import.into(), ply).await;
        }
    };
    let mut search = search_behind_button(cx).await?;
    (search.asker, search.source, search.page) = (cx.player.id, Some(source), page);
    explorer::must_allow(&mut cx.tx, cx.reader, search.asker, &search.line()?).await?;
    cx.replace(&ViewSpec::Found(search)).await
}

async fn search_behind_button(cx: &mut Context<'_>) -> Handled<PositionSearch> {
    let spec = cx.tapped().await?;
    let spec = spec.map(|message| from_json(&message.spec));
    match spec.transpose()? {
        Some(ViewSpec::Found(search)) => Ok(search),
        _ => Err(cx.dead_button()),
    }
}

async fn view_at(cx: &mut Context<'_>, game: Subject, ply: usize) -> Handled {
    cx.focus_on(game).await?;
    cx.post(&ViewSpec::viewer(game, ply, cx.player.id)).await
}
