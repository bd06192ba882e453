//! The engine as an opponent: a move at a level, and an answer to a draw offer.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use super::evaluation::Network;
use super::search::{Evaluator, Pruning, Searcher};
use super::{Budget, Endgames, Level, Outcome, Profile, Report, Score};
use crate::rules::{Line, Move, Position, Side, Variant};

/// For this many plies of a game, every level adds enough noise to its scores to vary its openings.
const OPENING_PLIES: usize = 6;
/// The engine plays on while it expects more than this share of the point.
const DRAW_THRESHOLD: f32 = 0.55;
/// Bytes of transposition table.
const DEEP_TABLE: usize = 8 << 20;
const SHALLOW_TABLE: usize = 256 << 10;

/// The computer player. Keep one for each thread that searches: it serves any game and variant.
#[derive(Debug)]
pub struct Engine {
    endgames: Arc<Endgames>,
    /// For the full search. Made on first use.
    deep: Option<Searcher>,
    /// For the lower levels. Wiped each time, or they would see what deeper searches had found.
    shallow: Searcher,
    /// In place of the shipped networks, for an engine that plays only one variant.
    full_network: Option<Network>,
    levels_network: Option<Network>,
}

/// How strongly and for how long to think about a move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The playing strength.
    pub level: Level,
    /// A ceiling on the time. Low levels stop far sooner.
    pub time: Duration,
    /// A ceiling on the positions searched. Unlike the time, it gives the same move on any machine.
    pub nodes: u64,
    /// How many threads the top level may use.
    pub threads: usize,
    /// Picks among moves that look about as good. Vary it from game to game.
    pub seed: u64,
    /// Set this from any thread to get the best move so far at once.
    pub stop: Arc<AtomicBool>,
}

impl Limits {
    /// One thread, and an answer within 0.2 s at levels 1 to 5 and within 2 s above.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            time: Duration::from_millis(if level.get() <= 5 { 150 } else { 1_700 }),
            nodes: u64::MAX,
            threads: 1,
            seed: 0,
            stop: Arc::default(),
        }
    }

    /// The limits with which the bot plays a level in a game, so that it has its [`Level::rating`].
    pub fn as_opponent(level: Level, variant: Variant) -> Self {
        let mut limits = Self::new(level);
        if level == Level::MAX {
            limits.nodes = Profile::of(variant).top_level_nodes;
        }
        limits
    }
}

/// A chosen move, and what the engine expects of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub mv: Move,
    /// Its worth to the side that makes it.
    pub score: Score,
    /// The move, and then the play that the engine expects.
    pub line: Vec<Move>,
}

impl Engine {
    /// An engine that reads these tables, as far as they are ready.
    pub fn new(endgames: Arc<Endgames>) -> Self {
        Self {
            endgames,
            deep: None,
            shallow: Searcher::new(SHALLOW_TABLE, Pruning::Fixed),
            full_network: None,
            levels_network: None,
        }
    }

    /// An engine for one variant, with these networks for level 8 and for the levels below it.
    #[cfg(feature = "bot")]
    pub(crate) fn with_networks(
        endgames: Arc<Endgames>,
        full: Network,
        levels: Option<Network>,
    ) -> Self {
        Self {
            full_network: Some(full),
            levels_network: levels,
            ..Self::new(endgames)
        }
    }

    /// Chooses a move in the game's last position, or `None` if there is none. A forced move comes
    /// at once.
    pub fn choose(&mut self, game: &Line, limits: &Limits) -> Option<Choice> {
        let is_top = limits.level == Level::MAX;
        if is_top && let Some((mv, outcome)) = self.endgames.best_move(game) {
            let (score, line) = (outcome.into(), vec![mv]);
            return Some(Choice { mv, score, line });
        }
        let handicap = limits.level.handicap(game.variant());
        let forced = game.position().legal_moves().len() == 1;
        let opening = game.len() < OPENING_PLIES && game.start() == game.variant().start();
        let budget = Budget {
            depth: if forced { 1 } else { handicap.depth },
            max_ply: handicap.max_ply(&mut fastrand::Rng::with_seed(
                limits.seed ^ game.len() as u64,
            )),
            time: limits.time,
            nodes: limits.nodes,
            soft_time: Some(limits.time / 2),
            threads: if is_top && !forced { limits.threads } else { 1 },
            stop: Arc::clone(&limits.stop),
            noise: if opening {
                handicap.opening_noise
            } else {
                handicap.noise
            },
            seed: limits.seed,
            ..Budget::default()
        };
        let Report { score, line, .. } = match is_top {
            true => self.search(game, &budget, |_| {})?,
            false => self.search_afresh(game, &budget, |_| {})?,
        };
        Some(Choice {
            mv: line[0],
            score,
            line,
        })
    }

    /// Whether the engine, playing `side`, takes a draw in the game's last position.
    pub fn accepts_draw(&mut self, game: &Line, side: Side) -> bool {
        let budget = Budget {
            nodes: 50_000,
            time: Duration::from_millis(30),
            ..Budget::default()
        };
        let movers = (self.endgames.probe(&game.position()).map(Score::from))
            .or_else(|| {
                self.search_afresh(game, &budget, |_| {})
                    .map(|report| report.score)
            })
            .unwrap_or_else(|| Outcome::with_no_move(game.variant()).into())
            .expectation();
        let own = if game.position().turn() == side {
            movers
        } else {
            1.0 - movers
        };
        own <= DRAW_THRESHOLD
    }

    /// Searches the game's last position, with a report after each depth. `None` if no move is left
    /// to search.
    pub(crate) fn search(
        &mut self,
        game: &Line,
        budget: &Budget,
        mut report: impl FnMut(&Report),
    ) -> Option<Report> {
        let (position, endgames) = (game.position(), &*self.endgames);
        // To the tables all drawing moves are alike, even one that gives a piece away. So there
        // they only rule out some moves, and the search picks the most testing of the rest.
        // Several lines are for comparing moves, so there the losing ones stay.
        let is_drawn = endgames.probe(&position) == Some(Outcome::Draw)
            && budget.excluded.is_empty()
            && budget.lines == 1;
        let mut budget = budget.clone();
        if is_drawn {
            budget.excluded = poor_moves(endgames, &position);
        }
        let corrected = |found: &Report| Report {
            score: if is_drawn {
                Score::default()
            } else {
                found.score
            },
            ..found.clone()
        };
        let evaluator = Evaluator {
            network: (self.full_network.as_ref()).unwrap_or_else(|| Network::of(game.variant())),
            endgames: (!is_drawn).then_some(endgames),
        };
        let searcher = self
            .deep
            .get_or_insert_with(|| Searcher::new(DEEP_TABLE, Pruning::Full));
        let found = searcher.run(evaluator, game, &budget, &mut |found| {
            report(&corrected(found))
        });
        found.as_ref().map(corrected)
    }

    /// Loads a variant's networks, which its first move would otherwise wait for.
    #[cfg(feature = "bot")]
    pub(crate) fn warm_up(variant: Variant) {
        Network::of(variant);
        Network::of_levels(variant);
    }

    /// Forgets what earlier searches found, so that the next depends on its arguments alone.
    pub(crate) fn forget(&mut self) {
        self.deep.iter_mut().for_each(Searcher::forget);
    }

    /// A search with no memory of others, and no endgame tables.
    pub(super) fn search_afresh(
        &mut self,
        game: &Line,
        budget: &Budget,
        mut report: impl FnMut(&Report),
    ) -> Option<Report> {
        let evaluator = Evaluator {
            network: (self.levels_network.as_ref())
                .unwrap_or_else(|| Network::of_levels(game.variant())),
            endgames: None,
        };
        self.shallow.forget();
        self.shallow.run(evaluator, game, budget, &mut report)
    }
}

/// In a drawn ending: the moves that lose and, if there is another way to draw, those that offer a
/// piece. The network has learnt that such endings are drawn, and may not mind the loss of one. In a
/// giveaway game an offer is no fault.
fn poor_moves(endgames: &Endgames, position: &Position) -> Vec<Move> {
    let loses = |&mv: &Move| endgames.probe(&position.play(mv)) > Some(Outcome::Draw);
    let offers = |&mv: &Move| {
        position
            .play(mv)
            .legal_moves()
            .iter()
            .any(|reply| reply.is_capture())
    };
    let mut moves = position.legal_moves();
    let can_keep_all =
        !position.variant().is_giveaway() && moves.iter().any(|mv| !loses(mv) && !offers(mv));
    moves.retain(|mv| loses(mv) || can_keep_all && offers(mv));
    moves
}
