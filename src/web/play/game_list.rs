//! A person's running games, and their last analyses.

use super::snapshot::title;
use crate::game::PlayerId;
use crate::service::play::views;
use crate::service::study::analyses;
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::socket::connection::{Connection, Input};
use crate::web::socket::error::Result;
use crate::web::socket::protocol::{Event, ListedAnalysis, ListedGame};

const MOST_GAMES: usize = 50;
const MOST_ANALYSES: u32 = 5;

/// Serves a page that has no game open.
pub(in crate::web) async fn run(
    cx: &Context,
    viewer: &Viewer,
    socket: &mut Connection,
) -> Result<()> {
    socket.send(viewer.welcome(None)).await?;
    serve(cx, viewer, socket).await
}

/// The same, once the page has been welcomed.
pub(in crate::web) async fn serve(
    cx: &Context,
    viewer: &Viewer,
    socket: &mut Connection,
) -> Result<()> {
    let mut stream = viewer.player.map(|player| cx.service.stream_of(player));
    loop {
        let news = async {
            match &mut stream {
                Some(stream) => stream.next().await,
                None => std::future::pending().await,
            }
        };
        let input = tokio::select! {
            input = socket.next() => input?,
            // The list follows the person's games without being asked.
            _ = news => Input::Games,
        };
        match input {
            Input::PingDue => socket.ping(None).await?,
            Input::Pong => {}
            Input::Games => send(cx, viewer, socket).await?,
            // The page sent it before it learned that what it showed had closed.
            Input::Act { .. } | Input::Analyse(_) => {}
        }
    }
}

pub(in crate::web) async fn send(
    cx: &Context,
    viewer: &Viewer,
    socket: &mut Connection,
) -> Result<()> {
    let (mut games, mut analyses) = Default::default();
    if let Some(sign_in) = &viewer.sign_in
        && let Some(player) = Box::pin(sign_in.check(&cx.service)).await?
    {
        games = Box::pin(running_games(cx, viewer, player)).await?;
        analyses = Box::pin(last_analyses(cx, viewer, player)).await?;
    }
    socket.send(Event::Games { games, analyses }.encode()).await
}

async fn last_analyses(
    cx: &Context,
    viewer: &Viewer,
    player: PlayerId,
) -> Result<Vec<ListedAnalysis>> {
    let mut tx = cx.service.read().await?;
    let last = analyses::list(&mut tx, player, 0, MOST_ANALYSES).await?;
    let listed = last.into_iter().map(|(analysis, played)| ListedAnalysis {
        code: cx.signer.code(analysis.id.into()),
        title: played.map_or(analysis.title, |game| viewer.language.pairing(&game)),
        terms: viewer.language.game(analysis.variant),
    });
    Ok(listed.collect())
}

/// The games in which it is their turn come first.
async fn running_games(cx: &Context, viewer: &Viewer, player: PlayerId) -> Result<Vec<ListedGame>> {
    let mut tx = cx.service.read().await?;
    let running = views::running(&mut tx, player).await?.len().min(MOST_GAMES);
    let games = views::history(&mut tx, player, 0, running as u32).await?;
    let listed = games.into_iter().map(|own| ListedGame {
        code: cx.signer.code(own.game.id.into()),
        opponent: viewer.language.occupant(&own.opponent),
        terms: title(&own.game, viewer.language),
        is_your_turn: own.game.may_move(own.side).is_ok(),
    });
    let mut listed: Vec<_> = listed.collect();
    listed.sort_by_key(|game| !game.is_your_turn);
    Ok(listed)
}
