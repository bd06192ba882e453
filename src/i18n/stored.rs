//! Names and figures that have to be looked up in the store.

use super::Language;
use crate::game::{PlayerId, Rating, Seat, Subject};
use crate::model::{Ladder, RatingChange};
use crate::service::Transaction;
use crate::store::Result;

/// A player's rating after a game or puzzle, with its change, if it counted and can be shown.
pub(crate) async fn rating_after(
    tx: &mut Transaction,
    player: PlayerId,
    ladder: Ladder,
    subject: Subject,
) -> Result<Option<String>> {
    let Some(RatingChange { old, new }) = tx.ratings().change_for(player, subject).await? else {
        return Ok(None);
    };
    let rating = tx.ratings().get(player, ladder).await?;
    if matches!(ladder, Ladder::Games(_)) && rating.is_some_and(Rating::is_guess) {
        return Ok(None);
    }
    let is_provisional = rating.is_some_and(Rating::is_provisional);
    let mark = if is_provisional { "?" } else { "" };
    // A newcomer has never seen the figure that they started from.
    Ok(Some(if is_provisional && old == ladder.start().points() {
        format!("{new}{mark}")
    } else {
        format!(
            "{new}{mark} ({}{})",
            if new < old { '−' } else { '+' },
            (new - old).abs()
        )
    }))
}

impl Language {
    pub(crate) async fn seat(self, tx: &mut Transaction, seat: Seat) -> Result<String> {
        Ok(match seat {
            Seat::Player(player) => self.player(&tx.players().get(player).await?),
            Seat::Bot { level } => self.bot(level),
        })
    }
}
