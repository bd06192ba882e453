//! A socket from its opening to its close: who it is, and what it is about.

use std::pin::pin;
use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::context::Context;
use super::events::tournament_session;
use super::people::auth;
use super::people::auth::Viewer;
use super::people::idle_session;
use super::play::game_session;
use super::socket::connection::Connection;
use super::socket::error::{Close, Result};
use super::socket::limits::LONGEST_MESSAGE;
use super::study::analysis_session;
use super::training::puzzle_session;
use crate::game::Subject;
use crate::service::Reader;
use crate::service::events::tournaments;
use crate::service::study::analyses;

/// Enough for a move, and it grows when needed. The default, 128 kB, would be most of a socket's memory.
const READ_BUFFER: usize = 512;

pub(super) async fn upgrade(State(cx): State<Arc<Context>>, request: WebSocketUpgrade) -> Response {
    let Some(permit) = cx.sockets.admit() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "The live board is full.").into_response();
    };
    request
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_message_size(LONGEST_MESSAGE)
        .max_frame_size(LONGEST_MESSAGE)
        .on_upgrade(move |socket| {
            // Made outside the future, which would otherwise keep room for the bare socket too.
            let mut socket = Connection::new(socket, cx.sockets.message_rate());
            async move {
                // Passed by value, the future would take twice its size for as long as the socket is open.
                let served = cx
                    .stop
                    .run_until_cancelled(pin!(serve(&cx, &mut socket)))
                    .await;
                let why = served.and_then(Result::err).unwrap_or(Close::Gone);
                socket.close(why).await;
                drop(permit);
            }
        })
}

/// Futures that use the store are large, and are boxed here and in the sessions so that a socket
/// holds their memory only while they run.
async fn serve(cx: &Context, socket: &mut Connection) -> Result<()> {
    let hello = socket.hello().await?;
    let viewer = Box::pin(auth::identify(cx, &hello)).await?;
    let sign_in = viewer.sign_in.as_ref();
    let slot = cx
        .sockets
        .admit_person(sign_in.map(|who| who.account.clone()));
    let _slot = slot.ok_or(Close::TooManySockets)?;
    let subject =
        (hello.code.as_deref()).map(|code| cx.signer.read_code(code).ok_or(Close::NotFound));
    drop(hello);
    let signed_out = async {
        match sign_in {
            Some(sign_in) => cx.sign_outs.wait_for(sign_in.id).await,
            None => std::future::pending().await,
        }
    };
    let served = tokio::select! {
        served = open(cx, &viewer, socket, subject) => served,
        () = signed_out => Err(Close::Unauthorized),
    };
    // A player whose page has lost its sign-in should be told to get a new link.
    served.map_err(|why| match (why, sign_in) {
        (Close::NotFound, None) => Close::Unauthorized,
        _ => why,
    })
}

async fn open(
    cx: &Context,
    viewer: &Viewer,
    socket: &mut Connection,
    subject: Option<Result<Subject>>,
) -> Result<()> {
    let Some(subject) = subject.transpose()? else {
        let player = Box::pin(viewer.read(cx)).await?.1.player;
        socket.follow(cx.service.stream_of(player), None);
        socket.send(viewer.welcome(None)).await?;
        return Box::pin(idle_session::run(socket)).await;
    };
    if let Some(player) = viewer.player {
        socket.follow(cx.service.stream_of(player), Some(subject));
    }
    match Box::pin(cx.rooms.join(subject.as_id())).await? {
        Some(room) => game_session::run(cx, viewer, socket, &room).await,
        None if Box::pin(is_tournament(cx, subject)).await? => {
            Box::pin(tournament_session::run(cx, viewer, socket, subject.as_id())).await
        }
        None => Box::pin(study(cx, viewer, socket, subject)).await,
    }
}

async fn is_tournament(cx: &Context, subject: Subject) -> Result<bool> {
    let version = tournaments::version(&mut cx.service.read().await?, subject.as_id()).await?;
    Ok(version.is_some())
}

/// Serves an analysis or a puzzle.
async fn study(
    cx: &Context,
    viewer: &Viewer,
    socket: &mut Connection,
    subject: Subject,
) -> Result<()> {
    viewer.signed_in()?;
    let mut tx = cx.service.read().await?;
    let analysis = analyses::read(&mut tx, Reader::on_page(viewer.player), subject.as_id()).await?;
    drop(tx);
    match analysis {
        Some(analysis) => analysis_session::run(cx, viewer, socket, analysis).await,
        None => puzzle_session::run(cx, viewer, socket, subject.as_id()).await,
    }
}
