//! A socket on a game: a player's, or a watcher's.

use std::time::Duration;

use super::game_request::{self, GameRequest};
use super::rooms::Room;
use super::snapshot;
use crate::game::{Game, Moment};
use crate::model::Attendance;
use crate::service::GameService;
use crate::service::Refusal;
use crate::service::people::sharing;
use crate::service::play::views;
use crate::service::play::{clocks, presence};
use crate::store;
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::people::idle_session;
use crate::web::socket::connection::{Connection, Input};
use crate::web::socket::error::{Close, Result};
use crate::web::socket::protocol::{Action, Clocks};
use crate::web::socket::wrong_move;
use crate::web::study::analysis_request;

/// How long after a deadline the page is pinged. Its answer proves that no move is on its way.
const PAST_THE_DEADLINE: Duration = Duration::from_millis(100);

pub(in crate::web) async fn run(
    cx: &Context,
    viewer: &Viewer,
    socket: &mut Connection,
    room: &Room,
) -> Result<()> {
    let service = &cx.service;
    let mut latest = room.latest.subscribe();
    let id = latest.borrow().game.id;
    let side = viewer
        .player
        .and_then(|player| latest.borrow().game.side_of(player));
    let seat = side
        .and(viewer.player)
        .map(|player| Attendance { game: id, player });
    match seat {
        Some(seat) => Box::pin(arrive(cx, room, seat)).await?,
        None if Box::pin(sharing::may_watch(&cx.service, &room.snapshot().game)).await? => {}
        None => return Err(Close::NotFound),
    }
    let _present = seat.map(|seat| cx.presence.enter(seat));
    socket.send(viewer.welcome(side)).await?;

    let (mut shown, mut pinged_at) = (None, service.now());
    loop {
        let snapshot = latest.borrow_and_update().clone();
        let game = &snapshot.game;
        let is_timed = side == Some(game.turn()) && game.state.clock.is_some();
        let deadline = game.expiry().filter(|_| is_timed);
        if shown != Some(game.version) {
            socket
                .send(snapshot.message(shown, viewer.language, service, &cx.signer))
                .await?;
            shown = Some(game.version);
            let is_settled =
                game.state.on_live_board || game.state.turned_to_chat[game.turn().index()];
            if let Some(seat) = deadline.and(seat).filter(|_| !is_settled) {
                Box::pin(start_clock(cx, seat, game.revision)).await?;
            }
        }
        let deadline = deadline
            .filter(|_| game.state.on_live_board)
            .map(|due| due + socket.lag());
        if let Some(deadline) = deadline {
            socket.ping_within(deadline.since(service.now()) + PAST_THE_DEADLINE);
        }
        let input = tokio::select! {
            biased;
            _ = latest.changed() => continue,
            input = socket.next() => input?,
        };
        match (input, seat) {
            (Input::PingDue, _) => {
                let clocks = Box::pin(read_clocks(service, game)).await?;
                pinged_at = service.now();
                socket.ping(clocks).await?;
            }
            (Input::Pong, Some(seat)) if deadline.is_some_and(|due| due <= pinged_at) => {
                Box::pin(let_flag_fall(cx, seat, pinged_at)).await?;
            }
            (Input::Pong, _) => {}
            (Input::News, _) => socket.send_news().await?,
            (Input::Analyse(_), _) => return Err(Close::Malformed),
            (
                Input::Act {
                    action: Action::Analyse,
                    ..
                },
                _,
            ) => {
                let (id, end) = (game.id, game.line.len());
                let made = Box::pin(analysis_request::of_game(cx, viewer, id, end)).await;
                socket.send(viewer.sent_to(made)?).await?;
            }
            (
                Input::Act {
                    action: Action::NextLevel,
                    ..
                },
                _,
            ) => {
                let made = Box::pin(game_request::next_level(cx, viewer, game)).await;
                let has_begun = made.is_ok();
                socket.send(viewer.sent_to(made)?).await?;
                // This game is left behind, so a repeated request starts no further one.
                if has_begun {
                    return Box::pin(idle_session::run(socket)).await;
                }
            }
            (
                Input::Act {
                    revision,
                    action: Action::Explain(route),
                },
                _,
            ) => {
                let position = (revision == game.revision).then(|| game.position());
                let event = wrong_move::explained(position, &route, viewer.language).encode();
                socket.send(event).await?;
            }
            (Input::Act { .. }, None) => socket.send(viewer.refused(Refusal::NotAPlayer)).await?,
            (Input::Act { revision, action }, Some(at)) => {
                let lag = socket.lag();
                let request = GameRequest {
                    asker: viewer.signed_in()?,
                    at,
                    revision,
                    action,
                    lag,
                };
                if let Some(refusal) = Box::pin(request.carry_out(cx, room)).await? {
                    socket.send(viewer.refused(refusal)).await?;
                }
            }
        }
    }
}

/// It comes before the first state, so that the page is shown its clock after any refund.
async fn arrive(cx: &Context, room: &Room, seat: Attendance) -> store::Result<()> {
    let (process, snapshot) = (cx.presence.process, room.snapshot());
    if presence::arrive(&cx.service, process, &snapshot.game, seat.player).await? {
        room.resync().await?;
    }
    Ok(())
}

/// The clocks to send with a ping. If the side to move plays in a chat, the game is loaded again,
/// because an outage of their platform stops their clock without changing the game's version.
async fn read_clocks(service: &GameService, game: &Game) -> store::Result<Option<Clocks>> {
    let clocks = snapshot::clocks(game, service.now());
    if game.state.on_live_board
        || clocks
            .as_ref()
            .is_none_or(|clocks| clocks.running.is_none())
    {
        return Ok(clocks);
    }
    let fresh = views::latest(&mut service.read().await?, game).await?;
    Ok(fresh.and_then(|game| snapshot::clocks(&game, service.now())))
}

async fn start_clock(cx: &Context, seat: Attendance, revision: u32) -> store::Result<()> {
    let mut tx = cx.service.begin_unsynced().await?;
    clocks::start_on_live_board(&mut tx, seat.game, seat.player, revision).await?;
    tx.commit().await
}

async fn let_flag_fall(cx: &Context, seat: Attendance, pinged_at: Moment) -> store::Result<()> {
    let mut tx = cx.service.begin().await?;
    clocks::heard_on_live_board(&mut tx, seat.game, seat.player, pinged_at).await?;
    tx.commit().await
}
