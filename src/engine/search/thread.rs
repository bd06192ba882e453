//! One thread of a search: its state, when it must stop, and what it knows of a
//! position without searching it.

use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use arrayvec::ArrayVec;

use super::Budget;
use super::cache::Cache;
use super::order::History;
use super::table::{self, Table};
use super::tuning::Tuning;
use crate::engine::evaluation::Network;
use crate::engine::score::WIN;
use crate::engine::{Endgames, Outcome};
use crate::rules::processor::Cpu;
use crate::rules::{Board, DrawCounts, Line, Move, MoveList, Rules};

const MAX_PLY: usize = 100;

/// Nodes between checks of the clock: about a tenth of a millisecond.
const CHECK_INTERVAL: u64 = if cfg!(debug_assertions) { 32 } else { 1024 };
/// How many pieces a capture must take before listing it costs much more than a node.
const COSTLY_CAPTURE: usize = 10;
/// A win in the tables that a draw rule may yet cut short.
const LIKELY_WIN: i32 = 700;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub board: Board,
    counts: DrawCounts,
    pub ply: i32,
    /// Kept for when the position is searched again.
    estimate: Option<i16>,
    /// How many plain moves its line has had past the horizon.
    pub extensions: u8,
}

impl Node {
    #[inline(always)]
    pub(super) fn child<R: Rules>(&self, mv: Move) -> Self {
        let board = self.board.play::<R>(mv);
        Self {
            board,
            // No count runs while there are no kings.
            counts: match board.kings {
                0 => DrawCounts::default(),
                _ => self.counts.after::<R>(&self.board, mv, &board),
            },
            ply: self.ply + 1,
            estimate: None,
            extensions: self.extensions,
        }
    }

    #[inline(always)]
    pub(super) fn extended(&self) -> Self {
        Self {
            extensions: self.extensions + 1,
            ..*self
        }
    }

    /// Its score if the mover has no move.
    #[inline(always)]
    pub(super) fn ended<R: Rules>(&self) -> i32 {
        if R::GIVEAWAY {
            WIN - self.ply
        } else {
            self.ply - WIN
        }
    }

    #[inline(always)]
    pub(super) fn key<R: Rules>(&self) -> u64 {
        table::key::<R>(&self.board)
    }

    #[inline(always)]
    pub(super) fn is_threatened<R: Rules>(&self) -> bool {
        self.board.passed().can_capture::<R>()
    }

    /// Whether the mover has a capture that gets none in return.
    #[inline(always)]
    pub(super) fn has_free_capture<R: Rules>(&self) -> bool {
        let mut captures = MoveList::new();
        self.board.captures::<R>(&mut captures);
        (captures.iter()).any(|&mv| !self.board.play::<R>(mv).can_capture::<R>())
    }
}

pub(super) type Variation = ArrayVec<Move, MAX_PLY>;

/// One thread's own memory.
#[derive(Debug)]
pub(super) struct ThreadData {
    pub history: History,
    evaluations: Cache,
    probes: Cache,
    lines: Vec<Variation>,
    path: Vec<Board>,
}

impl ThreadData {
    pub(super) fn new(history: History) -> Self {
        Self {
            history,
            evaluations: Cache::new(),
            probes: Cache::new(),
            lines: vec![Variation::new(); MAX_PLY],
            path: Vec::new(),
        }
    }
}

/// What the threads of one search share.
pub(super) struct SharedState<'a> {
    pub game: &'a Line,
    pub budget: &'a Budget,
    pub network: &'a Network,
    pub endgames: Option<&'a Endgames>,
    pub table: &'a Table,
    pub tuning: &'a Tuning,
    pub started: Instant,
    pub nodes: AtomicU64,
    pub is_over: AtomicBool,
}

pub(super) struct SearchThread<'a, R, C> {
    pub cpu: C,
    pub shared: &'a SharedState<'a>,
    pub table: &'a Table,
    pub tuning: &'a Tuning,
    pub history: &'a mut History,
    /// The principal variation from each ply.
    pub lines: &'a mut [Variation],
    evaluations: &'a mut Cache,
    probes: &'a mut Cache,
    /// The positions that could come again: those of the game, then one for each ply.
    path: &'a mut Vec<Board>,
    root: usize,
    max_ply: i32,
    table_pieces: u32,
    pub nodes: u64,
    next_check: u64,
    reported: u64,
    /// False until there is a move to answer with.
    pub may_stop: bool,
    pub stopped: bool,
    rules: PhantomData<R>,
}

impl<'a, R: Rules, C: Cpu> SearchThread<'a, R, C> {
    pub(super) fn new(
        cpu: C,
        shared: &'a SharedState<'a>,
        data: &'a mut ThreadData,
    ) -> (Self, Node) {
        let SharedState { game, budget, .. } = shared;
        let root = Node {
            board: game.position().board(),
            counts: game.draw_counts(),
            ply: 0,
            estimate: None,
            extensions: 0,
        };
        let past = &game.positions()[game.len().saturating_sub(root.counts.reversible_plies())..];
        data.path.clear();
        data.path.extend(past.iter().map(|past| past.board()));
        data.path.resize(past.len() + MAX_PLY, root.board);
        let thread = Self {
            cpu,
            shared,
            table: shared.table,
            tuning: shared.tuning,
            history: &mut data.history,
            lines: &mut data.lines,
            evaluations: &mut data.evaluations,
            probes: &mut data.probes,
            path: &mut data.path,
            root: past.len() - 1,
            max_ply: i32::from(budget.max_ply).min(MAX_PLY as i32 - 1),
            table_pieces: (shared.endgames).map_or(0, |endgames| endgames.pieces(R::VARIANT)),
            nodes: 0,
            next_check: budget.nodes.min(CHECK_INTERVAL),
            reported: 0,
            may_stop: false,
            stopped: false,
            rules: PhantomData,
        };
        (thread, root)
    }

    /// With eight directions, the work of listing a long capture doubles with each piece taken. It
    /// counts as nodes, so that a composed position cannot outlast a limit on nodes or time.
    #[inline(always)]
    pub(super) fn charge_for(&mut self, moves: &[Move]) {
        if R::ORTHOGONAL
            && let Some(taken @ COSTLY_CAPTURE..) = moves.first().map(|mv| mv.captured().len())
        {
            self.nodes += 1 << (taken - 2);
        }
    }

    /// Counts a node, and gives its score if that needs no search.
    #[inline(always)]
    pub(super) fn enter(&mut self, node: &Node) -> Option<i32> {
        self.nodes += 1;
        if self.nodes >= self.next_check && self.must_stop() {
            return Some(0);
        }
        let board = &node.board;
        self.lines[node.ply as usize].clear();
        if board.kings != 0 && self.is_drawn(node) {
            return Some(0);
        }
        if (board.white | board.black).count_ones() <= self.table_pieces
            && let Some(score) = self.probe_endgames(node)
        {
            return Some(score);
        }
        (node.ply >= self.max_ply).then(|| self.at_the_limit(node))
    }

    /// One repetition counts as a draw: a side that could avoid it could have done so at once.
    #[inline(always)]
    fn is_drawn(&mut self, node: &Node) -> bool {
        let (board, here) = (&node.board, self.root + node.ply as usize);
        self.path[here] = *board;
        let rounds = node.counts.reversible_plies().min(here) / 2;
        (2..rounds + 1).any(|round| self.path[here - 2 * round] == *board)
            || node.counts.rule::<R>(board).is_some() && board.can_move::<R>()
    }

    #[inline(never)]
    fn probe_endgames(&mut self, node: &Node) -> Option<i32> {
        let probe = || self.shared.endgames?.probe_board::<R>(&node.board);
        let (sign, plies) = match self.probes.get_or(node.key::<R>(), probe)? {
            Outcome::Draw => return Some(0),
            Outcome::Win { plies } => (1, i32::from(plies)),
            Outcome::Loss { plies } => (-1, i32::from(plies)),
        };
        let in_time = plies <= node.counts.plies_left::<R>(&node.board) as i32;
        Some(sign * (if in_time { WIN - node.ply } else { LIKELY_WIN } - plies))
    }

    #[cold]
    fn at_the_limit(&mut self, node: &Node) -> i32 {
        match node.board.can_move::<R>() {
            true => self.evaluate(&mut { *node }),
            false => node.ended::<R>(),
        }
    }

    /// An advantage fades as kings shuffle, so that the side that has it makes progress.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &mut Node) -> i32 {
        if let Some(estimate) = node.estimate {
            return estimate.into();
        }
        let key = node.key::<R>();
        // A closure would not be compiled for the processor's own instructions.
        let score = i32::from(match self.evaluations.get(key) {
            Some(score) => score,
            None => {
                let score = (self.shared.network).evaluate::<R>(self.cpu, &node.board);
                self.evaluations.put(key, score as i16)
            }
        });
        let fade_plies = if R::KINGS_FLY { 64 } else { 128 };
        let idle = (node.counts.reversible_plies() as i32).min(fade_plies);
        (*node
            .estimate
            .insert((score * (fade_plies - idle) / fade_plies) as i16))
        .into()
    }

    /// Makes `mv`, and the best play after it, the best play from `node`.
    #[inline(never)]
    pub(super) fn extend_line(&mut self, node: &Node, mv: Move) {
        let (above, below) = self.lines.split_at_mut(node.ply as usize + 1);
        let line = &mut above[node.ply as usize];
        line.clear();
        line.push(mv);
        line.extend(below[0].iter().copied());
    }

    /// The nodes of all threads.
    pub(super) fn all_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.reported, self.nodes);
        self.shared.nodes.fetch_add(new, Relaxed) + new
    }

    #[cold]
    fn must_stop(&mut self) -> bool {
        let SharedState { budget, .. } = self.shared;
        let left = budget.nodes.saturating_sub(self.all_nodes());
        self.stopped |= self.may_stop
            && (left == 0
                || budget.stop.load(Relaxed)
                || self.shared.is_over.load(Relaxed)
                || self.shared.started.elapsed() >= budget.time);
        if !self.stopped {
            self.next_check = self.nodes + left.min(CHECK_INTERVAL);
        }
        self.stopped
    }
}
