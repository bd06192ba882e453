//! Who is on the live board. The chat holds back its messages to them, and their turn is timed
//! through their socket.
//!
//! A player is present while a running process has a socket of theirs on the game, unless their
//! last action was in a chat. Each process records its players as rows under one lease.
//!
//! A process that stops leaves its rows behind. They show which players it has cut off, and when.
//! Such a player gets back the time from then until their page returns or the chat takes over.

use std::time::Duration;

use super::games::Seated;
use crate::game::{Game, PlayerId};
use crate::model::{Attendance, ProcessId};
use crate::service::{GameService, Transaction};
use crate::store::{Result, Server, unix_millis};

/// How often a process with sockets renews its lease. A refund can be too long by this much.
pub(crate) const RENEWAL: Duration = Duration::from_secs(1);
/// In milliseconds. This long after a process has stopped, the chat takes over its players.
const LEASE: i64 = 10_000;
/// In milliseconds. A process that has not renewed its lease for this long is taken to have stopped.
const LONGEST_SILENCE: i64 = 2500;

/// The id under which this run of the bot records who is present.
pub(crate) fn new_process() -> ProcessId {
    crate::store::new_id()
}

/// The players of a game who are following it on the live board.
pub(crate) async fn on_live_board(tx: &mut Transaction, game: &Game) -> Result<Vec<PlayerId>> {
    let mut players = tx.db.presence().players(game.id).await?;
    players.retain(|&player| !has_turned_to_chat(game, player));
    Ok(players)
}

/// A player has opened a socket on a game, through `process`. Says whether the game has changed.
pub(crate) async fn arrive(
    service: &GameService,
    process: ProcessId,
    seen: &Game,
    player: PlayerId,
) -> Result<bool> {
    let at = Attendance {
        game: seen.id,
        player,
    };
    // Most arrivals change nothing, and should not wait for the writer.
    let stopped = stopped_servers(&mut service.read().await?, at, Some(process)).await?;
    if stopped.is_empty() && !has_turned_to_chat(seen, player) {
        return Ok(false);
    }
    let mut tx = service.begin_unsynced().await?;
    if let Some(mut game) = tx.db.games().lock(seen.id).await? {
        refund_if_cut_off(&mut tx, &mut game, player, Some(process)).await?;
        set_turned_to_chat(&mut game, player, false);
        tx.db.games().save(&mut game).await?;
    }
    tx.commit().await?;
    Ok(true)
}

/// A player is about to act through their socket. This is stored together with the action.
pub(crate) fn acts_on_live_board(seated: &mut Seated) {
    seated.game.state.turned_to_chat[seated.side.index()] = false;
}

/// A player has done something in a chat, so that is where they are looking, even if a page of
/// theirs is still open. Their games go back to the chat until they next act on the live board.
pub(crate) async fn acts_in_chat(tx: &mut Transaction, player: PlayerId) -> Result<()> {
    for id in tx.db.presence().games(player).await? {
        if let Some(mut game) = tx.db.games().lock(id).await?
            && !has_turned_to_chat(&game, player)
        {
            refund_if_cut_off(tx, &mut game, player, None).await?;
            set_turned_to_chat(&mut game, player, true);
            return_to_chat(tx, &mut game, player).await?;
            tx.db.games().save(&mut game).await?;
        }
    }
    Ok(())
}

/// Records that a process has a player's socket.
pub(crate) async fn record(
    service: &GameService,
    process: ProcessId,
    at: Attendance,
) -> Result<()> {
    let mut tx = service.begin_unsynced().await?;
    tx.db.presence().add(process, at).await?;
    tx.commit().await
}

/// The last of a player's sockets in a process has closed.
pub(crate) async fn leave(service: &GameService, process: ProcessId, at: Attendance) -> Result<()> {
    remove(service, process, at, false).await
}

/// Extends a process's lease. False means that it had lapsed, and its rows may have been removed.
pub(crate) async fn renew(service: &GameService, process: ProcessId) -> Result<bool> {
    let mut tx = service.begin_unsynced().await?;
    let was_held = tx
        .db
        .presence()
        .renew(process, unix_millis() + LEASE)
        .await?;
    tx.commit().await?;
    Ok(was_held)
}

/// Hands the players of every process whose lease has lapsed back to the chat.
pub(crate) async fn clear_lapsed(service: &GameService) -> Result<()> {
    let lapsed = service.read().await?.db.presence().lapsed().await?;
    for process in lapsed {
        let left_behind = service.read().await?.db.presence().through(process).await?;
        for at in left_behind {
            remove(service, process, at, true).await?;
        }
        let mut tx = service.begin_unsynced().await?;
        tx.db.presence().drop_lapsed_lease(process).await?;
        tx.commit().await?;
    }
    Ok(())
}

async fn remove(
    service: &GameService,
    process: ProcessId,
    at: Attendance,
    has_stopped: bool,
) -> Result<()> {
    let mut tx = service.begin_unsynced().await?;
    let mut game = tx.db.games().lock(at.game).await?;
    let before = game.as_ref().map(|game| game.state.clone());
    if let Some(game) = game.as_mut().filter(|_| has_stopped) {
        refund_if_cut_off(&mut tx, game, at.player, None).await?;
    }
    tx.db.presence().remove(process, at).await?;
    if let Some(game) = &mut game {
        if !tx
            .db
            .presence()
            .players(at.game)
            .await?
            .contains(&at.player)
        {
            return_to_chat(&mut tx, game, at.player).await?;
        }
        if before.as_ref() != Some(&game.state) {
            tx.db.games().save(game).await?;
        }
    }
    tx.commit().await
}

/// Sends the messages that were held back, and times the player's turn on their platform again.
async fn return_to_chat(tx: &mut Transaction, game: &mut Game, player: PlayerId) -> Result<()> {
    if is_to_move(game, player) {
        game.set_on_live_board(false, tx.now());
    }
    tx.db.presence().release_messages(game.id).await
}

/// If a process that served the player has stopped, gives them back the time since. The caller has
/// locked the game, and saves it.
pub(in crate::service) async fn refund_if_cut_off(
    tx: &mut Transaction,
    game: &mut Game,
    player: PlayerId,
    own: Option<ProcessId>,
) -> Result<()> {
    let at = Attendance {
        game: game.id,
        player,
    };
    let stopped = stopped_servers(tx, at, own).await?;
    let cut_off_at = stopped.iter().map(|server| server.alive_at).max();
    if let Some(cut_off_at) = cut_off_at.filter(|_| is_to_move(game, player)) {
        game.refund_since(cut_off_at, tx.now());
    }
    // Without the rows, the same time cannot be refunded twice.
    for server in stopped {
        tx.db.presence().remove(server.process, at).await?;
    }
    Ok(())
}

/// The processes that served a player and have gone silent. A restart can be quicker than
/// [`LONGEST_SILENCE`], so one that has been silent since `own` started counts too.
async fn stopped_servers(
    tx: &mut Transaction,
    at: Attendance,
    own: Option<ProcessId>,
) -> Result<Vec<Server>> {
    let started = own.map_or(0, |own| own.made_at().as_millisecond());
    let due_since = started.max(unix_millis() - LONGEST_SILENCE);
    let mut servers = tx.db.presence().servers(at).await?;
    servers.retain(|server| Some(server.process) != own && server.lease_until - LEASE <= due_since);
    Ok(servers)
}

fn is_to_move(game: &Game, player: PlayerId) -> bool {
    game.side_of(player) == Some(game.turn())
}

fn has_turned_to_chat(game: &Game, player: PlayerId) -> bool {
    let side = game.side_of(player);
    side.is_some_and(|side| game.state.turned_to_chat[side.index()])
}

fn set_turned_to_chat(game: &mut Game, player: PlayerId, has_turned: bool) {
    if let Some(side) = game.side_of(player) {
        game.state.turned_to_chat[side.index()] = has_turned;
    }
}
