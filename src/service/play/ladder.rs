//! The bot's levels as a ladder: which of them a person has beaten, and which to play next.
//!
//! A person has one ladder for all variants. Only a rated win counts, so a hint, a take-back or a
//! set position climbs no step. A guest has no rated games, so any win of theirs counts.

use super::games;
use super::ratings::suitable_level;
use crate::engine::Level;
use crate::game::{Game, Outcome, Terms, Unrated};
use crate::service::actor::Actor;
use crate::service::{self, Refusal, Transaction};
use crate::store::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Weakest first.
    pub beaten: Vec<Level>,
    /// The level above the strongest of those, or the top one.
    pub next: Level,
}

impl Progress {
    fn new(beaten: Vec<Level>) -> Self {
        let next = match beaten.last() {
            Some(&strongest) => above(strongest).unwrap_or(Level::MAX),
            None => Level::MIN,
        };
        Self { beaten, next }
    }

    /// The level of a game that starts with one tap. It is the next step of the ladder, unless the
    /// person has raised the level in their settings.
    pub(crate) fn fitting(&self, in_settings: Level) -> Level {
        match in_settings {
            Level::MIN => self.next,
            chosen => chosen,
        }
    }
}

fn above(level: Level) -> Option<Level> {
    Level::new(level.get() + 1)
}

pub(crate) async fn of(tx: &mut Transaction, actor: &Actor) -> Result<Progress> {
    let beaten = tx.db.tallies().beaten_levels(actor.player).await?;
    Ok(Progress::new(
        beaten.into_iter().filter_map(Level::new).collect(),
    ))
}

/// The other level to offer after a finished game against the bot. A rated win leads at least one
/// step up. Any other result leads to the level that suits the player's practice rating.
pub(crate) async fn after_game(tx: &mut Transaction, game: &Game) -> Result<Option<Level>> {
    let Some(((bots_side, played), player)) = game.bot().zip(game.players().next()) else {
        return Ok(None);
    };
    if game.outcome().is_none() || game.state.drill.is_some() {
        return Ok(None);
    }
    let has_climbed = game.outcome() == Some(Outcome::Win(!bots_side))
        && matches!(game.state.unrated, None | Some(Unrated::Guest));
    let step_up = Level::new(played).and_then(above).filter(|_| has_climbed);
    let suitable = suitable_level(tx, player, game.line.variant()).await?;
    Ok(suitable.max(step_up).filter(|level| level.get() != played))
}

/// Starts a game against the level that [`after_game`] offers, with the same colour and clock.
pub(crate) async fn go_on(
    tx: &mut Transaction,
    actor: &Actor,
    last: &Game,
) -> service::Result<Game> {
    let side = last.side_of(actor.player).ok_or(Refusal::NotAPlayer)?;
    let level = after_game(tx, last).await?.ok_or(Refusal::Stale)?;
    let terms = Terms {
        clock: last.state.clock.map(|clock| clock.control),
        is_casual: last.state.unrated == Some(Unrated::Casual),
        ..Terms::untimed(last.line.variant().start(), side)
    };
    games::start_against_bot(tx, actor, &terms, level).await
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_beating(levels: &[u8]) -> Progress {
        Progress::new(levels.iter().copied().filter_map(Level::new).collect())
    }

    #[test]
    fn the_next_level_is_above_the_strongest_beaten() {
        let next = [&[][..], &[1], &[1, 5], &[8]].map(|beaten| after_beating(beaten).next.get());
        assert_eq!(next, [1, 2, 6, 8]);
    }

    #[test]
    fn a_level_raised_in_the_settings_comes_before_the_ladder() {
        let (progress, second) = (after_beating(&[4]), Level::new(2).unwrap());
        assert_eq!(progress.fitting(Level::MIN).get(), 5);
        assert_eq!(progress.fitting(second), second);
    }
}
