//! The searches behind an explanation.

use super::explanation::{Explanation, HORIZON};
use crate::engine::{Budget, Choice, Engine, Outcome, Score};
use crate::rules::{Idea, Line, Move, Verdict};

/// The search of a move. Unoptimised builds look less far, to answer in similar time.
const NODES: u64 = if cfg!(debug_assertions) {
    3_000
} else {
    300_000
};
/// The end of a search's line is barely examined, so this many plies of it are searched again.
const UNSURE_PLIES: usize = 6;
/// Each search that carries a line on has this fraction of the first one's nodes.
const FOLLOW_UP: u64 = 4;
/// The score from which a move wins, in hundredths of a man.
const WINNING: i32 = 100;
/// The share of the point that a move may lose and still be about as good as the best.
pub(in crate::engine) const TOLERANCE: f32 = 0.05;
/// With more free moves for the defender than this, an idea is too far off to help find the move.
const NEAR_IDEA: usize = 2;

/// A line that a search has given, and the share of the point that its first mover can expect of it.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Searched<'a> {
    pub moves: &'a [Move],
    pub share: f32,
}

/// The engine's opinion of one move. Both lines start in the position before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The best move and its line, with the mover's facts.
    pub best: Explanation,
    /// The judged move and the best answer to it, with the opponent's facts.
    pub refutation: Explanation,
    /// What the best move is worth to the mover.
    pub before: Score,
    /// What the judged move is worth to the mover.
    pub after: Score,
}

impl Judgement {
    /// Whether the judged move wins. In a giveaway game only a proved win counts.
    pub fn wins_as_well(&self) -> bool {
        let is_giveaway = self.best.line.variant().is_giveaway();
        self.after.hundredths() >= WINNING && (!is_giveaway || self.after.is_decided())
    }

    /// Whether the judged move keeps nearly all the chances that the best one does.
    pub fn is_about_as_good(&self) -> bool {
        self.before.between_people() - self.after.between_people() <= TOLERANCE
    }
}

impl Engine {
    /// Judges a move in the game's last position, in a fraction of a second and alike on every machine.
    /// `None` if it is not legal there.
    pub fn judge_move(&mut self, game: &Line, mv: Move) -> Option<Judgement> {
        let mut played = game.clone();
        played.push(mv).ok()?;
        self.forget();
        let (best_score, best_moves) = self.best_play(game, NODES);
        let (reply_score, replies) = self.best_play(&played, NODES);
        let (after, moves) = (-reply_score, [&[mv], &replies[..]].concat());
        // The move was searched a ply deeper than its rivals, so that search has the last word on it.
        let (before, best_moves) = match best_moves.first() == Some(&mv) || after > best_score {
            true => (after, moves.clone()),
            false => (best_score, best_moves),
        };
        let searched = |moves, score: Score| Searched {
            moves,
            share: score.between_people(),
        };
        let (best, refutation) = self.contrast(
            game,
            searched(&best_moves, before),
            searched(&moves, after),
            NODES,
        );
        Some(Judgement {
            best,
            refutation,
            before,
            after,
        })
    }

    /// The idea behind a move that was chosen in the game's last position, if one can be proved and
    /// would help to find the move. A capture has none, since it is compulsory.
    pub fn idea_behind(&mut self, game: &Line, choice: &Choice) -> Option<Idea> {
        if choice.mv.is_capture() {
            return None;
        }
        let (line, mover) = (
            self.play_out(game, &choice.line, NODES),
            game.position().turn(),
        );
        let facts = Explanation::searched(&line, mover, choice.score.between_people()).facts?;
        facts.idea().filter(|_| facts.free_moves <= NEAR_IDEA)
    }

    /// Explains what the `better` line gains for the mover, and what the `played` one gives the
    /// opponent. Both come from searches of `nodes` nodes.
    pub(in crate::engine) fn contrast(
        &mut self,
        game: &Line,
        better: Searched<'_>,
        played: Searched<'_>,
        nodes: u64,
    ) -> (Explanation, Explanation) {
        let (mover, opponents_share) = (game.position().turn(), 1.0 - played.share);
        let best = self.play_out(game, better.moves, nodes);
        if better.moves == played.moves {
            return (
                Explanation::searched(&best, mover, better.share),
                Explanation::searched(&best, !mover, opponents_share),
            );
        }
        let answered = self.play_out(game, played.moves, nodes);
        (
            Explanation::against(&best, mover, better.share, &answered),
            Explanation::against(&answered, !mover, opponents_share, &best),
        )
    }

    /// The mover's score and best line.
    fn best_play(&mut self, game: &Line, nodes: u64) -> (Score, Vec<Move>) {
        let budget = Budget {
            nodes,
            ..Budget::default()
        };
        match self.search(game, &budget, |_| {}) {
            Some(report) => (report.score, report.line),
            None => (Outcome::with_no_move(game.variant()).into(), Vec::new()),
        }
    }

    /// A searched line from the game's last position, carried on until it can be explained.
    fn play_out(&mut self, game: &Line, searched: &[Move], nodes: u64) -> Line {
        let (mut game, mut line) = (game.clone(), Line::new(game.position()));
        let mut moves = searched.to_vec();
        // The move and its answer are what the searches agreed on.
        let mut least = 2;
        while !moves.is_empty() {
            moves.truncate(moves.len().saturating_sub(UNSURE_PLIES).max(least));
            for &mv in &moves {
                game.play(mv);
                line.play(mv);
                if line.len() == HORIZON || matches!(line.verdict(), Some(Verdict::Draw(_))) {
                    return line;
                }
            }
            moves = match game.position().legal_moves() {
                only if only.len() <= 1 => only,
                _ => self.best_play(&game, nodes / FOLLOW_UP).1,
            };
            least = 1;
        }
        line
    }
}
