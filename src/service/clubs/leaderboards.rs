//! Who has a place on a leaderboard: only those whose rating a few games or a second account cannot
//! have made. Only games between people count.

use std::collections::HashMap;

use crate::game::Origin;
use crate::game::{PlayerId, Rating};
use crate::model::{Field, Standing};
use crate::rules::Variant;
use crate::service::Transaction;
use crate::service::actor::Actor;
use crate::store::{RatedGame, Result};

pub(crate) const FEWEST_OPPONENTS: usize = 3;
/// How many of a player's latest rated games are looked at.
const RECENT_GAMES: u32 = 40;
/// About what a newcomer takes from another by winning six games in a row.
const MOST_POINTS_FROM_ONE_PERSON: i64 = 300;
/// How far down the ratings the search for those who qualify goes.
const CANDIDATES: u32 = 200;

const PLACES: usize = 15;
const UNSETTLED_SHOWN: usize = 10;

/// Each list has the highest rating first.
#[derive(Default)]
pub(crate) struct Leaderboard {
    pub placed: Vec<Standing>,
    /// Those who have too few games, or too few opponents, for a place.
    pub unsettled: Vec<Standing>,
}

pub(crate) async fn of(
    tx: &mut Transaction,
    field: Field,
    variant: Variant,
) -> Result<Leaderboard> {
    let mut board = Leaderboard::default();
    let settled = tx.db.leaderboards();
    let settled = settled.best(field, variant, Rating::SETTLED_DEVIATION, CANDIDATES);
    for standing in settled.await? {
        if board.placed.len() == PLACES {
            break;
        }
        let record = tx.db.leaderboards();
        let record = record.record(standing.player, variant, RECENT_GAMES);
        if !standing.rating.is_provisional() && is_varied(&record.await?) {
            board.placed.push(standing);
        }
    }
    // A settled player who is merely below the last place is in neither list.
    let last_place = board
        .placed
        .get(PLACES - 1)
        .map(|last| last.rating.points());
    let is_unsettled = |one: &Standing| {
        board
            .placed
            .iter()
            .all(|placed| placed.player != one.player)
            && (one.rating.is_provisional() || Some(one.rating.points()) > last_place)
    };
    let all = tx
        .db
        .leaderboards()
        .best(field, variant, f64::MAX, CANDIDATES);
    let unsettled = all.await?.into_iter().filter(is_unsettled);
    board.unsettled = unsettled.take(UNSETTLED_SHOWN).collect();
    Ok(board)
}

/// A player's `usual` variant, unless those who play in a chat have rated games only in others.
pub(crate) async fn variant_played_in(
    tx: &mut Transaction,
    chat: Origin,
    usual: Variant,
) -> Result<Variant> {
    for variant in [usual].into_iter().chain(Variant::ALL) {
        let rated = tx
            .db
            .leaderboards()
            .best(Field::Around(chat), variant, f64::MAX, 1);
        if !rated.await?.is_empty() {
            return Ok(variant);
        }
    }
    Ok(usual)
}

/// Puts a person on the leaderboard of all chats, or takes them off it.
pub(crate) async fn set_listed(
    tx: &mut Transaction,
    actor: &Actor,
    is_listed: bool,
) -> crate::service::Result<()> {
    actor.must_be_member()?;
    let leaderboards = tx.db.leaderboards();
    Ok(leaderboards.set_listed(actor.player, is_listed).await?)
}

#[derive(PartialEq, Eq, Hash)]
enum Opponent {
    Person(PlayerId),
    /// All who have erased their data, since one account could come back as any number of them.
    Erased,
}

#[derive(Default)]
struct Share {
    games: usize,
    gain: i64,
}

/// Whether games were against several opponents, and owe little to any one person.
fn is_varied(record: &[RatedGame]) -> bool {
    let mut shares = HashMap::<Opponent, Share>::new();
    for game in record {
        let opponent = match game.is_opponent_erased {
            true => Opponent::Erased,
            false => Opponent::Person(game.opponent),
        };
        let share = shares.entry(opponent).or_default();
        share.games += 1;
        share.gain += game.gain;
    }
    shares.len() >= FEWEST_OPPONENTS
        && shares.values().all(|share| {
            2 * share.games <= record.len() && share.gain <= MOST_POINTS_FROM_ONE_PERSON
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Id;

    /// Each entry is an opponent, a number of games and the gain of each. Negative opponents
    /// have erased their data.
    fn varied(record: &[(i64, usize, i64)]) -> bool {
        let games = record.iter().flat_map(|&(opponent, games, gain)| {
            let game = RatedGame {
                opponent: Id::new(opponent),
                is_opponent_erased: opponent < 0,
                gain,
            };
            std::iter::repeat_n(game, games)
        });
        is_varied(&games.collect::<Vec<_>>())
    }

    #[test]
    fn three_opponents_are_enough() {
        assert!(varied(&[(1, 4, 20), (2, 4, -20), (3, 4, 20)]));
        assert!(!varied(&[(1, 4, 20), (2, 4, -20)]));
    }

    #[test]
    fn a_second_account_is_not_hidden_by_a_few_real_games() {
        assert!(!varied(&[(1, 20, 5), (2, 2, 0), (3, 2, 0)]));
        assert!(!varied(&[(1, 8, 50), (2, 8, 0), (3, 8, 0)]));
    }

    #[test]
    fn an_account_that_is_erased_and_comes_back_is_still_one_opponent() {
        assert!(!varied(&[
            (-1, 3, 20),
            (-2, 3, 20),
            (-3, 3, 20),
            (4, 3, 20)
        ]));
    }
}
