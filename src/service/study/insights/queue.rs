//! The reviews that nobody watches. Each finished game waits for one, which gives its players their
//! insights and their own puzzles.

use std::time::Duration;

use super::summary::{Summary, overlooked};
use crate::engine::Review;
use crate::game::{Game, GameId, PlayerId};
use crate::priority::Priority;
use crate::service::actor::Actor;
use crate::service::play::fair_play::{self, Question};
use crate::service::study::report::{LONGEST, Report};
use crate::service::training::repetition;
use crate::service::{GameService, Transaction};
use crate::store::{Filter, Result, to_json, unix_millis};

/// How many of the latest games are looked at.
const GAMES: u32 = 100;
/// In milliseconds. A game waits this long after its end, in case a player asks for its review, which
/// does the same work. It waits as long again after a try that fair play refused or a stop cut short.
const WAIT: i64 = 10 * 60 * 1000;
/// A game that has failed this often is given up, or its tries could use the whole budget.
const MOST_TRIES: i64 = 3;

/// A game that a worker has leased.
pub(crate) struct Taken {
    pub game: Game,
    /// The share of a core that the worker may use.
    percent: u8,
}

impl Taken {
    /// How long to rest after work that took `spent`, to stay within the budget.
    pub(crate) fn rest_after(&self, spent: Duration) -> Duration {
        spent * u32::from(100_u8.saturating_sub(self.percent)) / u32::from(self.percent)
    }
}

pub(super) fn is_on(tx: &Transaction) -> bool {
    tx.background_review_percent() > 0
}

/// Newest first.
pub(super) async fn latest(tx: &mut Transaction, player: PlayerId) -> Result<Vec<GameId>> {
    tx.db
        .history()
        .search(player, Filter::default(), None, GAMES)
        .await
}

/// Queues a game that has just ended.
pub(in crate::service) async fn add(tx: &mut Transaction, game: &Game) -> Result<()> {
    if game.outcome().is_some() && game.state.drill.is_none() && is_on(tx) {
        for player in game.players() {
            tx.db
                .insights()
                .queue(player, game.id, unix_millis() + WAIT)
                .await?;
        }
    }
    Ok(())
}

/// Puts first those of the actor's latest games that have not been reviewed.
pub(crate) async fn ask(tx: &mut Transaction, actor: &Actor) -> Result<()> {
    let (player, mut games) = (actor.player, latest(tx, actor.player).await?);
    let Some(&oldest) = games.last().filter(|_| is_on(tx)) else {
        return Ok(());
    };
    let known = tx.db.insights().of(player, oldest).await?;
    games.retain(|&game| known.iter().all(|row| row.game != game));
    for game in games {
        tx.db.insights().queue(player, game, 0).await?;
    }
    tx.db.insights().hurry(player).await
}

/// Leases the next game that fair play lets the engine see.
pub(crate) async fn take(service: &GameService) -> Result<Option<Taken>> {
    loop {
        let (now, mut tx) = (unix_millis(), service.read().await?);
        let next = tx.db.insights().next(now).await?;
        let Some((id, tries)) = next.filter(|_| is_on(&tx)) else {
            return Ok(None);
        };
        drop(tx);
        if tries >= MOST_TRIES {
            tracing::warn!(game = %id, "a game that keeps failing is left out of insights");
            give_up(service, id).await?;
            continue;
        }
        // The try is stored first, so that it counts however the work fails.
        let mut tx = service.begin_unsynced_at(Priority::LOWEST).await?;
        let players = tx.db.insights().lease(id, now, now + WAIT).await?;
        tx.commit().await?;

        let mut tx = service.read().await?;
        let game = tx.db.games().get(id).await?;
        let Some(game) = game.filter(|game| game.line.len() <= LONGEST) else {
            drop(tx);
            give_up(service, id).await?;
            continue;
        };
        for player in players {
            if is_allowed(&mut tx, player, &game).await? {
                let percent = tx.background_review_percent();
                return Ok(Some(Taken { game, percent }));
            }
        }
        drop(tx);
        let mut tx = service.begin_unsynced_at(Priority::LOWEST).await?;
        tx.db.insights().reset_tries(id).await?;
        tx.commit().await?;
    }
}

/// Stores what the engine made of a leased game. With no review, the game is not tried again.
pub(crate) async fn finish(
    service: &GameService,
    taken: &Taken,
    review: Option<&Review>,
) -> Result<()> {
    let game = &taken.game;
    let Some(review) = review else {
        return give_up(service, game.id).await;
    };
    let report = Report::of(&game.line, review);
    let mut tx = service.begin_unsynced_at(Priority::LOWEST).await?;
    record(&mut tx, game, &report).await?;
    tx.db.insights().reset_tries(game.id).await?;
    tx.commit().await
}

/// Learns from a review that somebody has asked for.
pub(in crate::service) async fn reviewed(
    tx: &mut Transaction,
    asker: PlayerId,
    game: GameId,
    report: &Report,
) -> Result<()> {
    // An imported game is nobody's own.
    let Some(game) = tx.db.games().get(game).await? else {
        return Ok(());
    };
    if game.side_of(asker).is_some() && game.outcome().is_some() && game.state.drill.is_none() {
        tx.db.insights().queue(asker, game.id, 0).await?;
    }
    record(tx, &game, report).await
}

/// Gives each player who waits for a game its summary and its puzzles.
async fn record(tx: &mut Transaction, game: &Game, report: &Report) -> Result<()> {
    for (player, side) in game
        .players()
        .filter_map(|player| Some((player, game.side_of(player)?)))
    {
        if !is_allowed(tx, player, game).await? {
            continue;
        }
        let combinations = overlooked(&game.line, side, report)?;
        let summary = Summary::new(game, side, &report.expectations, &combinations);
        // Before their rows, as erasing them does.
        tx.db.players().lock(player).await?;
        if tx
            .db
            .insights()
            .fill(player, game.id, &to_json(&summary))
            .await?
        {
            for one in &combinations {
                repetition::add_from_game(tx, player, game.id, &one.solution, one.mistake).await?;
            }
            tx.db.insights().trim(player, GAMES).await?;
        }
    }
    Ok(())
}

async fn is_allowed(tx: &mut Transaction, player: PlayerId, game: &Game) -> Result<bool> {
    let question = Question::Review(game.line.positions());
    Ok(fair_play::refusal(tx, player, None, question)
        .await?
        .is_none())
}

async fn give_up(service: &GameService, game: GameId) -> Result<()> {
    let mut tx = service.begin_unsynced_at(Priority::LOWEST).await?;
    let nothing = to_json(&Summary::default());
    tx.db.insights().fill_all(game, &nothing).await?;
    tx.commit().await
}
