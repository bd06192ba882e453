//! A socket on a tournament. Once a second it is sent the boards that have changed, and the page if
//! that has.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use serde::Serialize;

use super::page::{Onlooker, TournamentPage};
use super::tournament_rooms::{Glimpse, RunningBoard};
use crate::game::{Game, GameId, TournamentId};
use crate::rules::Side;
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::play::snapshot;
use crate::web::socket::connection::{Connection, Input};
use crate::web::socket::diagram::Diagram;
use crate::web::socket::error::Result;
use crate::web::socket::protocol::Clocks;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(in crate::web) enum TournamentEvent {
    Tournament(Box<TournamentPage>),
    Boards {
        /// If so, `changed` is every running game.
        is_whole: bool,
        changed: Vec<TournamentBoard>,
        /// The codes of the games that have ended.
        gone: Vec<String>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct TournamentBoard {
    code: String,
    /// White's, then Black's.
    names: [String; 2],
    /// The side that moves first, which is shown at the bottom.
    bottom: Side,
    turn: Side,
    diagram: Diagram,
    clocks: Option<Clocks>,
}

impl TournamentBoard {
    pub(in crate::web) fn new(
        cx: &Context,
        game: &Game,
        diagram: Diagram,
        names: [String; 2],
    ) -> Self {
        Self {
            code: cx.signer.code(game.id.into()),
            names,
            bottom: game.line.variant().first_mover(),
            turn: game.turn(),
            diagram,
            clocks: snapshot::clocks(game, cx.service.now()),
        }
    }
}

impl TournamentEvent {
    fn encode(&self) -> Utf8Bytes {
        let text = serde_json::to_string(self).expect("events are plain data");
        text.into()
    }
}

pub(in crate::web) async fn run(
    cx: &Context,
    viewer: &Viewer,
    socket: &mut Connection,
    id: TournamentId,
) -> Result<()> {
    let room = cx.tournament_rooms.join(id);
    let onlooker = Box::pin(Onlooker::of(cx, viewer, id)).await?;
    socket.send(viewer.welcome(None)).await?;
    let mut shown: Option<Glimpse> = None;
    loop {
        let glimpse = Box::pin(room.glimpse(&cx.service)).await?;
        if (shown.as_ref()).is_none_or(|old| !Arc::ptr_eq(&old.table, &glimpse.table)) {
            let page = TournamentPage::of(&glimpse.table, &onlooker, cx.service.wall_clock());
            socket
                .send(TournamentEvent::Tournament(page.into()).encode())
                .await?;
        }
        if let Some(news) = boards(cx, &onlooker, shown.as_ref(), &glimpse) {
            socket.send(news.encode()).await?;
        }
        let next = room.next_after(shown.insert(glimpse));
        while let Ok(input) = tokio::time::timeout_at(next, socket.next()).await {
            match input? {
                Input::PingDue => socket.ping(None).await?,
                Input::News => socket.send_news().await?,
                // A request was sent before the page learned that what it showed had closed.
                _ => {}
            }
        }
    }
}

/// What a page that has the `old` boards needs to show the `new` ones.
fn boards(
    cx: &Context,
    onlooker: &Onlooker<'_>,
    old: Option<&Glimpse>,
    new: &Glimpse,
) -> Option<TournamentEvent> {
    let shown = old.iter().flat_map(|old| old.boards.iter());
    let mut left: HashMap<GameId, u32> = shown.map(|one| (one.game.id, one.game.version)).collect();
    let mut changed: Vec<_> = new.boards.iter().collect();
    changed.retain(|board| left.remove(&board.game.id) != Some(board.game.version));
    if old.is_some() && changed.is_empty() && left.is_empty() {
        return None;
    }
    let (overview, code) = (&new.table.overview, |game: GameId| {
        cx.signer.code(game.into())
    });
    let names = onlooker.language.entrants(&overview.players);
    let board = |board: &Arc<RunningBoard>| {
        let RunningBoard { game, diagram } = &**board;
        let name =
            |side| Some(names[overview.tournament.entrant(game.seat(side).player()?)?].clone());
        TournamentBoard::new(
            cx,
            game,
            diagram.clone(),
            Side::BOTH.map(|side| name(side).unwrap_or_default()),
        )
    };
    Some(TournamentEvent::Boards {
        is_whole: old.is_none(),
        changed: changed.into_iter().map(board).collect(),
        gone: left.into_keys().map(code).collect(),
    })
}
