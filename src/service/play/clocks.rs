//! Where a clock starts, and where a flag falls.
//!
//! A turn is timed on the timeline of its player's platform, which stands still in that platform's
//! outages. A flag falls only once the platform has been heard past the deadline.
//!
//! A player on the live board is heard through their socket instead, whatever their platform does.
//! The task that serves a seated player's socket calls:
//!
//! | When | What |
//! |---|---|
//! | It has sent a position in which they are to move, also after a reconnect | [`start_on_live_board`] |
//! | They send a move | [`play_on_live_board`] |
//! | A ping that it sent at or after [`Game::expiry`] is answered | [`heard_on_live_board`] |
//!
//! When they leave the live board, [`presence`](super::presence) puts the turn back on their
//! platform's timeline. So does [`enforce_deadline`], if their socket is still silent eight seconds
//! after the deadline.
//!
//! An outage changes no row and is not announced. To show the clock of somebody who plays in a
//! chat, load the game again every few seconds.

use std::time::Duration;

use super::games::{Seated, apply, apply_and};
use super::presence;
use crate::game::{Action, Game, GameId, Moment, PlayerId, Seat};
use crate::rules::Move;
use crate::service::people::sign_ins::SignIn;
use crate::service::{GameService, Transaction};
use crate::store::Result;

/// Starts the clock of the side to move, who has been shown the game at `revision` in a chat.
pub(crate) async fn start(tx: &mut Transaction, id: GameId, revision: u32) -> Result<()> {
    let game = tx.db.games().lock(id).await?;
    if let Some(mut game) = game.filter(|game| game.revision == revision) {
        // Refused if they have been shown it elsewhere already.
        let _ = apply(tx, &mut game, Action::Delivered).await?;
    }
    Ok(())
}

/// Ends a game, or reminds its player, if its deadline has come.
pub(crate) async fn enforce_deadline(tx: &mut Transaction, id: GameId) -> Result<()> {
    let Some(mut game) = tx.db.games().lock(id).await? else {
        return Ok(());
    };
    let now = tx.now();
    if game.has_lost_live_board(now) {
        if let Some(player) = game.seat(game.turn()).player() {
            presence::refund_if_cut_off(tx, &mut game, player, None).await?;
        }
        game.set_on_live_board(false, now);
        return tx.db.games().save(&mut game).await;
    }
    let awaits_socket = game.state.on_live_board && game.expiry().is_some_and(|due| due <= now);
    if !awaits_socket {
        // Refused if a move, or another process, came first.
        let _ = apply(tx, &mut game, Action::Tick).await?;
    }
    Ok(())
}

/// Starts the clock of a player whose socket has been sent the game at `revision`, unless it runs
/// already, and hears them through that socket for the rest of the turn. It changes nothing if
/// they are not to move or have turned to the chat, if the game has no clock, or if it is called again.
pub(crate) async fn start_on_live_board(
    tx: &mut Transaction,
    id: GameId,
    player: PlayerId,
    revision: u32,
) -> Result<()> {
    let is_shown = |game: &Game| game.revision == revision && game.state.clock.is_some();
    if let Some(mut game) = lock_turn(tx, id, player).await?.filter(is_shown)
        && !game.state.turned_to_chat[game.turn().index()]
        && game.set_on_live_board(true, tx.now())
        && apply(tx, &mut game, Action::Delivered).await?.is_err()
    {
        tx.db.games().save(&mut game).await?;
    }
    Ok(())
}

/// Seats a player for a move in a draft transaction, on a committed copy of the game. The draft
/// commits only if the copy is still current and the sign-in still holds. If anything in it fails
/// or is refused, the copy may be the cause: try again on the locked game, and tell only that result.
///
/// `None` unless the turn is timed on the live board. On a platform's timeline, an outage changes
/// the clock without changing the version.
pub(crate) fn draft_move(
    service: &GameService,
    asker: &SignIn,
    player: PlayerId,
    seen: &Game,
) -> Option<(Transaction, Seated)> {
    if !seen.state.on_live_board {
        return None;
    }
    let tx = service.draft(seen, player, asker.id)?;
    Some((tx, Seated::new(seen.clone(), &asker.actor(player)).ok()?))
}

/// Plays a move that came through a socket. If the opponent is on the live board too, their clock
/// starts in the same write, because they are about to be sent the position.
pub(crate) async fn play_on_live_board(
    tx: &mut Transaction,
    seated: &mut Seated,
    mv: Move,
    round_trip: Duration,
    opponent_has_socket: bool,
) -> crate::service::Result<()> {
    seated.must_have_the_turn()?;
    seated.game.credit_lag(round_trip)?;
    let now = tx.now();
    let hand_over = |game: &mut Game| {
        let is_looking = opponent_has_socket && !game.state.turned_to_chat[game.turn().index()];
        if is_looking && game.act(Action::Delivered, now).is_ok() {
            game.set_on_live_board(true, now);
        }
    };
    let action = Action::Move(seated.side, mv);
    Ok(apply_and(tx, &mut seated.game, action, hand_over).await??)
}

/// Lets a player's flag fall, if their socket has answered a ping that was sent at or after their
/// deadline. `pinged_at` is in game time. First handle any move that came before the answer.
pub(crate) async fn heard_on_live_board(
    tx: &mut Transaction,
    id: GameId,
    player: PlayerId,
    pinged_at: Moment,
) -> Result<()> {
    if let Some(mut game) = lock_turn(tx, id, player).await?
        && game.state.on_live_board
        && game.expiry().is_some_and(|expiry| expiry <= pinged_at)
    {
        let _ = apply(tx, &mut game, Action::Tick).await?;
    }
    Ok(())
}

/// The game, if the player is to move in it.
async fn lock_turn(tx: &mut Transaction, id: GameId, player: PlayerId) -> Result<Option<Game>> {
    let game = tx.db.games().lock(id).await?;
    Ok(game.filter(|game| game.seat(game.turn()) == Seat::Player(player)))
}

#[cfg(test)]
mod tests;
