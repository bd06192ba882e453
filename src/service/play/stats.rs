//! A player's record: their ratings, and their wins, draws and losses.

use super::ratings::suitable_level;
use crate::engine::Level;
use crate::game::{Game, PlayerId, Rating};
use crate::model::{Ladder, Tally};
use crate::rules::{Side, Variant};
use crate::service::Transaction;
use crate::service::people::players::{self, Occupant};
use crate::store::Result;

const OPPONENTS_A_PAGE: u32 = 6;
const GAMES_ON_THE_CHART: u32 = 200;

pub(crate) struct Stats {
    /// Only those in which they have a game or a rating.
    pub variants: Vec<VariantStats>,
    /// One page of them, the last played first.
    pub opponents: Vec<(Occupant, Tally)>,
    pub has_more_opponents: bool,
}

pub(crate) struct VariantStats {
    pub variant: Variant,
    pub against_people: Record,
    pub against_bot: Record,
    pub puzzles: Option<Rating>,
    /// Like [`Record::history`].
    pub puzzle_history: Vec<i64>,
    pub suitable_level: Option<Level>,
}

pub(crate) struct Record {
    pub rating: Option<Rating>,
    /// The rating before the latest games, and after each of them.
    pub history: Vec<i64>,
    pub tally: Tally,
}

pub(crate) async fn of(tx: &mut Transaction, player: PlayerId, page: u16) -> Result<Stats> {
    let mut variants = Vec::new();
    let played = tx.db.history().variants(player).await?;
    let rated = tx.db.history().ladders(player).await?;
    for variant in Variant::ALL {
        let ladders =
            [Ladder::Games, Ladder::Practice, Ladder::Puzzles].map(|of| of(variant).name());
        if !played.contains(&variant) && !ladders.iter().any(|name| rated.contains(name)) {
            continue;
        }
        let (puzzles, course) = rating(tx, player, Ladder::Puzzles(variant)).await?;
        variants.push(VariantStats {
            variant,
            against_people: record(tx, player, variant, false).await?,
            against_bot: record(tx, player, variant, true).await?,
            puzzles,
            puzzle_history: course,
            suitable_level: suitable_level(tx, player, variant).await?,
        });
    }
    let (tallies, skip) = (tx.db.tallies(), u32::from(page) * OPPONENTS_A_PAGE);
    let seats = tallies
        .opponents(player, skip, OPPONENTS_A_PAGE + 1)
        .await?;
    let has_more_opponents = seats.len() > OPPONENTS_A_PAGE as usize;
    let mut opponents = Vec::new();
    for (seat, tally) in seats.into_iter().take(OPPONENTS_A_PAGE as usize) {
        opponents.push((players::occupant(tx, seat).await?, tally));
    }
    Ok(Stats {
        variants,
        opponents,
        has_more_opponents,
    })
}

async fn record(
    tx: &mut Transaction,
    player: PlayerId,
    variant: Variant,
    against_bot: bool,
) -> Result<Record> {
    let ladder = match against_bot {
        true => Ladder::Practice(variant),
        false => Ladder::Games(variant),
    };
    let (rating, history) = rating(tx, player, ladder).await?;
    Ok(Record {
        rating,
        history,
        tally: tx.db.tallies().of(player, variant, against_bot).await?,
    })
}

/// A rating, and its [history](Record::history).
pub(crate) async fn rating(
    tx: &mut Transaction,
    player: PlayerId,
    ladder: Ladder,
) -> Result<(Option<Rating>, Vec<i64>)> {
    let Some(rating) = tx.db.ratings().get(player, ladder).await? else {
        return Ok((None, Vec::new()));
    };
    let changes = tx.db.ratings().history(player, ladder, GAMES_ON_THE_CHART);
    let changes = changes.await?;
    let first = changes.first().map(|change| change.old);
    let later = changes.iter().map(|change| change.new);
    Ok((Some(rating), first.into_iter().chain(later).collect()))
}

/// Counts a game that has just ended. A drill has a record of its own.
pub(in crate::service) async fn count(tx: &mut Transaction, game: &Game) -> Result<()> {
    let Some(outcome) = game.outcome().filter(|_| game.state.drill.is_none()) else {
        return Ok(());
    };
    for side in Side::BOTH {
        if game.seat(side).player().is_some() {
            tx.db.tallies().add(game, side, outcome).await?;
        }
    }
    Ok(())
}
