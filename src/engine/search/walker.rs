//! One thread's walk of the tree: where it stands, when it must stop, and what it knows of a
//! position without searching it.

use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;

use super::order::History;
use super::table::{self, Table};
use super::{MOST_PLIES, Scratch, Search};
use crate::engine::Outcome;
use crate::engine::evaluation::Sums;
use crate::engine::score::WIN;
use crate::rules::{Board, DrawCounts, Move, Rules};

/// Nodes between looks at the clock: about a tenth of a millisecond.
const STRIDE: u64 = if cfg!(debug_assertions) { 32 } else { 1024 };
/// A win in the tables that a draw rule may yet cut short.
const LIKELY_WIN: i32 = 700;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub board: Board,
    counts: DrawCounts,
    pub ply: i32,
    /// Where the sums of the nearest evaluated position are: this one or one above it.
    sums: u16,
    /// Kept for when the position is searched again.
    estimate: Option<i16>,
}

impl Node {
    #[inline(always)]
    pub(super) fn child<R: Rules>(&self, mv: Move) -> Self {
        let board = self.board.play(mv);
        Self {
            board,
            // No count runs while there are no kings.
            counts: match board.kings {
                0 => DrawCounts::default(),
                _ => self.counts.after::<R>(&self.board, mv, &board),
            },
            ply: self.ply + 1,
            sums: self.sums,
            estimate: None,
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
}

pub(super) type Variation = ArrayVec<Move, MOST_PLIES>;

pub(super) struct Walker<'a, R, const FAST: bool> {
    pub search: &'a Search<'a>,
    pub table: &'a Table,
    pub history: &'a mut History,
    /// The best play found from each ply.
    pub lines: &'a mut [Variation],
    sums: &'a mut Vec<Sums>,
    /// The positions that could come again: those of the game, then one for each ply.
    path: &'a mut Vec<Board>,
    root: usize,
    sight: i32,
    table_pieces: u32,
    pub nodes: u64,
    next_look: u64,
    reported: u64,
    /// False until there is a move to answer with.
    pub may_stop: bool,
    pub stopped: bool,
    rules: PhantomData<R>,
}

impl<'a, R: Rules, const FAST: bool> Walker<'a, R, FAST> {
    pub(super) fn new(search: &'a Search<'a>, scratch: &'a mut Scratch) -> (Self, Node) {
        let Search { game, budget, .. } = search;
        let root = Node {
            board: game.position().board(),
            counts: game.draw_counts(),
            ply: 0,
            sums: 0,
            estimate: None,
        };
        let past = &game.positions()[game.len().saturating_sub(root.counts.reversible_plies())..];
        scratch.path.clear();
        scratch.path.extend(past.iter().map(|past| past.board()));
        scratch.path.resize(past.len() + MOST_PLIES, root.board);
        let empty = search.network.empty_sums();
        scratch.sums.resize(MOST_PLIES, empty);
        (search.network).evaluate::<R, FAST>(&root.board, &empty, &mut scratch.sums[0]);
        let walker = Self {
            search,
            table: search.table,
            history: &mut scratch.history,
            lines: &mut scratch.lines,
            sums: &mut scratch.sums,
            path: &mut scratch.path,
            root: past.len() - 1,
            sight: i32::from(budget.sight).min(MOST_PLIES as i32 - 1),
            table_pieces: (search.endgames).map_or(0, |endgames| endgames.pieces(R::VARIANT)),
            nodes: 0,
            next_look: budget.nodes.min(STRIDE),
            reported: 0,
            may_stop: false,
            stopped: false,
            rules: PhantomData,
        };
        (walker, root)
    }

    /// Counts a node, and gives its score if that needs no search.
    #[inline(always)]
    pub(super) fn enter(&mut self, node: &Node) -> Option<i32> {
        self.nodes += 1;
        if self.nodes >= self.next_look && self.must_stop() {
            return Some(0);
        }
        let board = &node.board;
        self.lines[node.ply as usize].clear();
        if board.kings != 0 && self.is_drawn(node) {
            return Some(0);
        }
        if (board.white | board.black).count_ones() <= self.table_pieces
            && let Some(score) = self.look_up(node)
        {
            return Some(score);
        }
        (node.ply >= self.sight).then(|| self.at_the_limit(node))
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
    fn look_up(&self, node: &Node) -> Option<i32> {
        let (sign, plies) = match self.search.endgames?.probe_board::<R>(&node.board)? {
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
            false => node.ply - WIN,
        }
    }

    /// An advantage fades as kings shuffle, so that the side that has it makes progress.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &mut Node) -> i32 {
        if let Some(estimate) = node.estimate {
            return estimate.into();
        }
        let (above, below) = self.sums.split_at_mut(usize::from(node.sums) + 1);
        let near = &above[usize::from(node.sums)];
        let score = (self.search.network).evaluate::<R, FAST>(&node.board, near, &mut below[0]);
        node.sums += 1;
        let patience = if R::KINGS_FLY { 64 } else { 128 };
        let idle = (node.counts.reversible_plies() as i32).min(patience);
        (*node
            .estimate
            .insert((score * (patience - idle) / patience) as i16))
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
        self.search.nodes.fetch_add(new, Relaxed) + new
    }

    #[cold]
    fn must_stop(&mut self) -> bool {
        let Search { budget, .. } = self.search;
        let left = budget.nodes.saturating_sub(self.all_nodes());
        self.stopped |= self.may_stop
            && (left == 0
                || budget.stop.load(Relaxed)
                || self.search.is_over.load(Relaxed)
                || self.search.started.elapsed() >= budget.time);
        if !self.stopped {
            self.next_look = self.nodes + left.min(STRIDE);
        }
        self.stopped
    }
}
