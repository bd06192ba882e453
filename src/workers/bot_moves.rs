//! Answers the games in which it is the bot's turn.
//!
//! The low levels have a thread to themselves, so they answer on time however many deep searches
//! are waiting. The deep ones share out the time that their queue has left.
//!
//! A move that is found at once is held back for a moment, so that the player sees their own move
//! land first. That costs no engine, which is already free, and no clock: the bot's never runs, and
//! the player's starts when they are shown the reply.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use super::WorkerContext;
use super::context::wait_for_work;
use super::engine_thread::EngineThread;
use crate::engine::{Engine, Limits};
use crate::game::{Action, Game, GameId, PlayerId, Proposal};
use crate::priority::Priority;
use crate::service::play::views;
use crate::service::play::{games, ratings, waiting};
use crate::service::{self, GameService};
use crate::store::{BotTurn, Result, Signal, StoreError, unix_millis};

/// Every waiting game should have its answer this many milliseconds after it fell due.
const ANSWER_WITHIN: i64 = 3500;
/// No move is played sooner than this after it fell due.
const PAUSE: Duration = Duration::from_millis(450);
const SHORTEST_SEARCH: Duration = Duration::from_millis(10);
const LEASE: Duration = Duration::from_secs(10);
const BATCH: u32 = 512;

pub(super) async fn quick(context: WorkerContext) {
    let engines = vec![EngineThread::new(&context, false)];
    BotPlayer::new(context, 1..=5, engines).run().await;
}

pub(super) async fn deep(context: WorkerContext) {
    let engines = (0..context.threads)
        .map(|_| EngineThread::new(&context, true))
        .collect();
    BotPlayer::new(context, 6..=8, engines).run().await;
}

/// What the bot does, and the game as it saw it.
type Answer = (Action, Game);

struct BotPlayer {
    context: WorkerContext,
    levels: RangeInclusive<u8>,
    idle: Vec<EngineThread>,
    busy: JoinSet<(EngineThread, BotTurn, Option<Answer>)>,
    /// An engine does not wait for its move to be stored.
    storing: JoinSet<GameId>,
    thinking: HashSet<GameId>,
    /// When each waiting player last had a game taken up.
    served: HashMap<PlayerId, i64>,
    /// A move that was owed before this is late already, and gains nothing by being rushed.
    started: i64,
}

/// The turn to take next: timed games first, unless another is late. A player's other games go to
/// the back once one of them is served.
fn fairest(turns: &[BotTurn], served: &HashMap<PlayerId, i64>, now: i64) -> Option<usize> {
    let place = |turn: &BotTurn| {
        let since = served
            .get(&turn.opponent)
            .map_or(turn.since, |&at| at.max(turn.since));
        let is_late = now - since > ANSWER_WITHIN;
        let priority = if is_late {
            Priority::TimedBoard
        } else {
            turn.priority
        };
        (priority, since)
    };
    (0..turns.len()).min_by_key(|&index| place(&turns[index]))
}

/// An equal share of what is left of the time in which the longest-waiting game is to be answered.
fn fair_share(longest_wait: i64, waiting: usize, engines: usize) -> Duration {
    let left = Duration::from_millis(u64::try_from(ANSWER_WITHIN - longest_wait).unwrap_or(0));
    (left / waiting.div_ceil(engines).max(1) as u32).max(SHORTEST_SEARCH)
}

/// What is left of the pause. The wait for an engine and the search count toward it.
fn pause_left(turn: &BotTurn, now: i64) -> Duration {
    PAUSE.saturating_sub(Duration::from_millis(
        (now - turn.since).try_into().unwrap_or(0),
    ))
}

impl BotPlayer {
    fn new(context: WorkerContext, levels: RangeInclusive<u8>, idle: Vec<EngineThread>) -> Self {
        Self {
            context,
            levels,
            idle,
            busy: JoinSet::new(),
            storing: JoinSet::new(),
            thinking: HashSet::new(),
            served: HashMap::new(),
            started: unix_millis(),
        }
    }

    async fn run(mut self) {
        let mut signal = self.context.service.store().subscribe(Signal::BotsTurn);
        loop {
            signal.mark_unchanged();
            if !self.idle.is_empty()
                && let Err(error) = self.start_searches().await
            {
                tracing::warn!(%error, "the bot's moves wait for the database");
            }
            tokio::select! {
                () = wait_for_work(&mut signal) => {}
                Some(done) = self.busy.join_next() => {
                    let (engine, turn, answer) = done.expect("a search catches its own panics");
                    self.idle.push(engine);
                    let service = self.context.service.clone();
                    let is_move = matches!(answer, Some((Action::Move(..), _)));
                    let pauses = is_move && self.context.bot_pauses;
                    self.storing.spawn(async move {
                        if pauses {
                            tokio::time::sleep(pause_left(&turn, unix_millis())).await;
                        }
                        if let Some(answer) = answer
                            && let Err(error) = store(&service, turn.priority, answer).await
                        {
                            tracing::warn!(%error, game = %turn.game, "the bot could not move");
                        }
                        turn.game
                    });
                }
                Some(stored) = self.storing.join_next() => {
                    self.thinking.remove(&stored.expect("storing a move does not panic"));
                }
            }
        }
    }

    async fn start_searches(&mut self) -> Result<()> {
        let mut turns = self
            .context
            .service
            .store()
            .read()
            .await?
            .games()
            .bot_turns(&self.levels, BATCH)
            .await?;
        turns.retain(|turn| !self.thinking.contains(&turn.game));
        let waiting: HashSet<_> = turns.iter().map(|turn| turn.opponent).collect();
        self.served.retain(|player, _| waiting.contains(player));
        let engines = self.idle.len() + self.busy.len();

        while !self.idle.is_empty()
            && let Some(index) = fairest(&turns, &self.served, unix_millis())
        {
            let longest_wait = unix_millis() - turns[0].since.max(self.started);
            let time = fair_share(longest_wait, turns.len(), engines);
            let threads = if turns.len() == 1 { self.idle.len() } else { 1 };
            let turn = turns.remove(index);
            let mut tx = self.context.service.store().begin_unsynced().await?;
            let is_ours = tx
                .games()
                .lease_bot_turn(turn.game, unix_millis() + LEASE.as_millis() as i64)
                .await?;
            tx.commit().await?;
            let Some(engine) = self.idle.pop_if(|_| is_ours) else {
                continue;
            };
            self.served.insert(turn.opponent, unix_millis());
            self.thinking.insert(turn.game);
            let context = self.context.clone();
            self.busy.spawn(async move {
                // If this fails, the lease runs out and the turn is taken again.
                let answer = search(&context, &engine, turn.game, time, threads).await;
                let answer = answer.unwrap_or_else(|error| {
                    tracing::warn!(%error, game = %turn.game, "the bot could not move");
                    None
                });
                (engine, turn, answer)
            });
        }
        Ok(())
    }
}

async fn search(
    context: &WorkerContext,
    engine: &EngineThread,
    id: GameId,
    time: Duration,
    threads: usize,
) -> Result<Option<Answer>> {
    let mut tx = context.service.read().await?;
    let Some(seen) = views::for_bot(&mut tx, id).await? else {
        return Ok(None);
    };
    if let Some(wait) = waiting::reason(&mut tx, &seen).await? {
        return Ok(Some((Action::Wait(Some(wait)), seen)));
    }
    drop(tx);
    let Some((_, level)) = seen.bot() else {
        return Ok(None);
    };
    let mut limits = Limits::as_opponent(ratings::level(level)?, seen.line.variant());
    (limits.time, limits.threads) = (limits.time.min(time), threads);
    (limits.seed, limits.stop) = (fastrand::u64(..), Arc::clone(&context.stop));
    let search = move |engine: &mut Engine| Some((decide(engine, &seen, &limits)?, seen));
    Ok(engine.run("move", search).await.flatten())
}

async fn store(service: &GameService, priority: Priority, (action, seen): Answer) -> Result<()> {
    let mut tx = service.begin_at(priority).await?;
    match games::answer_as_bot(&mut tx, seen, action).await {
        Ok(()) => tx.commit().await,
        // If the game has changed meanwhile, that write has put it back in the queue.
        Err(service::Error::Store(StoreError::Conflict) | service::Error::Refused(_)) => Ok(()),
        Err(service::Error::Store(error)) => Err(error),
    }
}

fn decide(engine: &mut Engine, game: &Game, limits: &Limits) -> Option<Action> {
    let (side, _) = game.bot()?;
    match game.state.offer {
        Some(_) if engine.accepts_draw(&game.line, side) => {
            Some(Action::Propose(side, Proposal::Draw))
        }
        Some(_) => Some(Action::Decline(side)),
        None => engine
            .choose(&game.line, limits)
            .map(|choice| Action::Move(side, choice.mv)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Id;

    fn turn(player: i64, priority: Priority, since: i64) -> BotTurn {
        BotTurn {
            game: Id::new(since),
            opponent: Id::new(player),
            priority,
            since,
        }
    }

    #[test]
    fn a_player_with_many_games_does_not_keep_another_waiting() {
        let turns = [(1, 10), (1, 11), (2, 12)].map(|(who, at)| turn(who, Priority::Board, at));
        assert_eq!(fairest(&turns, &HashMap::new(), 20), Some(0));
        let served = HashMap::from([(Id::new(1), 20)]);
        assert_eq!(fairest(&turns, &served, 20), Some(2));
    }

    #[test]
    fn a_timed_game_goes_first_until_another_is_late() {
        let turns = [
            turn(1, Priority::Board, 0),
            turn(2, Priority::TimedBoard, 9),
        ];
        assert_eq!(fairest(&turns, &HashMap::new(), ANSWER_WITHIN), Some(1));
        assert_eq!(fairest(&turns, &HashMap::new(), ANSWER_WITHIN + 1), Some(0));
    }

    #[test]
    fn only_a_quick_move_is_held_back_and_never_for_longer_than_the_pause() {
        let turn = turn(1, Priority::Board, 1000);
        let left = [0, 1000, 1400, 3000].map(|now| pause_left(&turn, now).as_millis());
        assert_eq!(left, [450, 450, 50, 0]);
    }

    #[test]
    fn fifty_games_that_fall_due_together_are_all_answered_in_time() {
        let mut waited = 0;
        for waiting in (1..=50).rev().step_by(2) {
            waited += fair_share(waited, waiting, 2).as_millis() as i64;
        }
        assert!(
            (ANSWER_WITHIN - 100..=ANSWER_WITHIN).contains(&waited),
            "{waited}"
        );
    }
}
