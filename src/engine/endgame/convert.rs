//! Plays a decided ending with the draw rules in view.
//!
//! The tables ignore the move counters, so the shortest win can run into one that a longer win,
//! which moves a man or gives up a piece in time, would reset. A proof search settles it: it tries
//! only the moves that the tables call winning, shortest first, and carries the counters along.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::marker::PhantomData;
use std::time::{Duration, Instant};

use super::{Endgames, Outcome};
use crate::rules::{Board, DrawCounts, Line, Move, MoveList, Rules, with_rules};

/// Positions that one proof may open: some tens of milliseconds.
const PROOF_BUDGET: usize = 60_000;

/// How many plies longer than the shortest win a move may be, in one attempt after another.
const DETOURS: [u8; 4] = [0, 2, 6, u8::MAX];

impl Endgames {
    /// The move to play in a won or lost ending, and the ending's value. The winner gets one that
    /// wins before a draw rule applies, if a proof is found; the loser, one that holds out until a
    /// rule saves it, if there is one. Otherwise they get the shortest win and the longest loss.
    /// `None` for a draw, and where the tables do not reach.
    pub(crate) fn best_move(&self, line: &Line) -> Option<(Move, Outcome)> {
        self.best_move_within(line, Duration::MAX)
    }

    /// [`Self::best_move`], giving up on the proof after `time`.
    pub(crate) fn best_move_within(&self, line: &Line, time: Duration) -> Option<(Move, Outcome)> {
        let deadline = Instant::now().checked_add(time);
        with_rules!(line.variant(), R => Proof::<R>::new(self, line, deadline).best_move(line))
    }

    /// Those of `moves` after which the tables promise one side a win, but a repetition or a move
    /// count is proved to draw the game first. A move with no proof either way after `time`, or
    /// after a fixed amount of work, is left out.
    #[cfg(feature = "bot")]
    pub(crate) fn drawn_by_rule(&self, line: &Line, moves: &[Move], time: Duration) -> Vec<Move> {
        let deadline = Instant::now().checked_add(time);
        with_rules!(line.variant(), R => {
            Proof::<R>::new(self, line, deadline).drawn_by_rule(line, moves)
        })
    }
}

struct Proof<'a, R> {
    endgames: &'a Endgames,
    known: HashMap<(Board, DrawCounts), bool>,
    /// The positions that the game has had twice. To reach one again is a draw.
    seen_twice: HashSet<Board>,
    budget: usize,
    deadline: Option<Instant>,
    detour: u8,
    rules: PhantomData<R>,
}

impl<'a, R: Rules> Proof<'a, R> {
    fn new(endgames: &'a Endgames, line: &Line, deadline: Option<Instant>) -> Self {
        let mut seen = HashSet::new();
        let recent = line.positions().iter().rev();
        let recent = recent.take(line.draw_counts().reversible_plies() + 1);
        let boards = recent.map(|position| position.board());
        Self {
            seen_twice: boards.filter(|&board| !seen.insert(board)).collect(),
            endgames,
            known: HashMap::new(),
            budget: PROOF_BUDGET,
            deadline,
            detour: 0,
            rules: PhantomData,
        }
    }

    fn best_move(&mut self, line: &Line) -> Option<(Move, Outcome)> {
        let position = line.position();
        let (board, counts) = (position.board(), line.draw_counts());
        let outcome = self.endgames.probe_board::<R>(&board)?;
        let mut moves = self.ranked_moves(&board)?;
        let repeats = |mv: Move| {
            let after = position.play(mv);
            line.positions()
                .iter()
                .filter(|&&seen| seen == after)
                .count()
                >= 2
        };
        let chosen = match outcome {
            Outcome::Draw => return None,
            Outcome::Win { .. } => {
                moves.retain(|&(mv, value)| value > Outcome::Draw && !repeats(mv));
                self.proven_win(&board, counts, &moves)
            }
            Outcome::Loss { .. } => {
                self.detour = u8::MAX;
                moves
                    .iter()
                    .map(|&(mv, _)| mv)
                    .find(|&mv| repeats(mv) || self.ends_in_time(&board, counts, mv) == Some(false))
            }
        };
        Some((chosen.or(moves.first().map(|&(mv, _)| mv))?, outcome))
    }

    #[cfg(feature = "bot")]
    fn drawn_by_rule(&mut self, line: &Line, moves: &[Move]) -> Vec<Move> {
        let (board, counts) = (line.position().board(), line.draw_counts());
        let is_decided = |&mv: &Move| {
            let after = self.endgames.probe_board::<R>(&board.play::<R>(mv));
            after.is_some_and(|outcome| outcome != Outcome::Draw)
        };
        let mut suspects: Vec<Move> = moves.iter().copied().filter(is_decided).collect();
        for detour in DETOURS {
            self.detour = detour;
            self.known.retain(|_, &mut proven| proven);
            suspects.retain(|&mv| {
                self.budget = PROOF_BUDGET;
                self.ends_in_time(&board, counts, mv) == Some(false)
            });
        }
        suspects
    }

    fn proven_win(
        &mut self,
        board: &Board,
        counts: DrawCounts,
        moves: &[(Move, Outcome)],
    ) -> Option<Move> {
        for detour in DETOURS {
            self.detour = detour;
            self.known.retain(|_, &mut proven| proven);
            if let Some(mv) = self.first_in_time(board, counts, moves)? {
                return Some(mv);
            }
        }
        None
    }

    /// The first of the winner's ranked `moves` that wins in time. `None` if the budget is spent.
    fn first_in_time(
        &mut self,
        board: &Board,
        counts: DrawCounts,
        moves: &[(Move, Outcome)],
    ) -> Option<Option<Move>> {
        let mut shortest = None;
        for &(mv, value) in moves {
            let Outcome::Win { plies } = value else { break };
            if plies - *shortest.get_or_insert(plies) > self.detour {
                break;
            }
            if self.ends_in_time(board, counts, mv)? {
                return Some(Some(mv));
            }
        }
        Some(None)
    }

    /// Whether, after `mv`, the winner can finish before a draw rule applies. `None` if the budget
    /// is spent or a table is missing.
    fn ends_in_time(&mut self, before: &Board, counts: DrawCounts, mv: Move) -> Option<bool> {
        let board = before.play::<R>(mv);
        let counts = counts.after::<R>(before, mv, &board);
        let outcome = self.endgames.probe_board::<R>(&board)?;
        if outcome == Outcome::with_no_move(R::VARIANT) {
            return Some(true);
        }
        if counts.rule::<R>(&board).is_some() || self.seen_twice.contains(&board) {
            return Some(false);
        }
        if let Some(&known) = self.known.get(&(board, counts)) {
            return Some(known);
        }
        if self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
        {
            return None;
        }
        self.budget = self.budget.checked_sub(1)?;
        let moves = self.ranked_moves(&board)?;
        let mut in_time = true;
        if outcome > Outcome::Draw {
            in_time = self.first_in_time(&board, counts, &moves)?.is_some();
        } else {
            for &(reply, _) in &moves {
                in_time = in_time && self.ends_in_time(&board, counts, reply)?;
            }
        }
        self.known.insert((board, counts), in_time);
        Some(in_time)
    }

    /// The moves and their values, best first.
    fn ranked_moves(&self, board: &Board) -> Option<Vec<(Move, Outcome)>> {
        let mut moves = MoveList::new();
        board.generate::<R>(&mut moves);
        let mut ranked = Vec::with_capacity(moves.len());
        for &mv in moves.iter() {
            let after = self.endgames.probe_board::<R>(&board.play::<R>(mv))?;
            ranked.push((mv, after.earlier()));
        }
        ranked.sort_by_key(|&(_, value)| Reverse(value));
        Some(ranked)
    }
}
