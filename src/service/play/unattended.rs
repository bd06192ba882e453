//! The clock of a player who has no board in any chat, and whose page is closed.
//!
//! A clock starts when its player is sent the position. Such a player is sent nothing, so by closing
//! the page they could stop their clock, and hold up their opponent or a whole round for a week.

use crate::game::{Action, Game};
use crate::model::Attendance;
use crate::service::Transaction;
use crate::store::Result;

/// Starts the clock of the side to move, if nothing else is going to. The caller saves the game.
///
/// Before their first move they may not know that the game has begun. They then get until the turn
/// is first looked at again: 30 seconds with a live clock, or 10 minutes. So does a player whose
/// page seems to be open, or was cut off by a restart.
pub(super) async fn start_clock(tx: &mut Transaction, game: &mut Game) -> Result<()> {
    let side = game.turn();
    let Some(player) = game
        .seat(side)
        .player()
        .filter(|_| game.clock_awaits_board())
    else {
        return Ok(());
    };
    if !game.state.nudged {
        let plays_in_a_chat = game.state.acted_in[side.index()].is_some();
        let at = Attendance {
            game: game.id,
            player,
        };
        if plays_in_a_chat
            || game.own_plies() < 2
            || !tx.db.presence().servers(at).await?.is_empty()
        {
            return Ok(());
        }
    }
    if !tx.has_board(game, player).await? {
        // Refused while a game against the bot waits.
        let _ = game.act(Action::Delivered, tx.now());
    }
    Ok(())
}
