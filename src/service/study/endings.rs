//! What the endgame tables say of a position and its moves.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use crate::engine::{Endgames, Outcome};
use crate::game::ordered_moves;
use crate::model::Evaluation;
use crate::notation::write_move;
use crate::rules::{DrawRule, Line, Move, Verdict};

/// What the tables say of the last position of a line.
pub(crate) struct Exact {
    /// For the side to move. If the evaluation names a draw rule that comes first, this is the win
    /// that the rule prevents.
    pub outcome: Outcome,
    /// Every move with its result for the side that makes it, best first.
    pub moves: Vec<(Move, Outcome)>,
}

/// It only looks moves up. A move that draws by rule at once is marked so, but one that lets a rule
/// draw later takes a search, whose result is in the line's `evaluation`. `None` where the tables do
/// not reach, or there is no move.
pub(crate) fn exact(
    endgames: &Endgames,
    line: &Line,
    evaluation: Option<&Evaluation>,
) -> Option<Exact> {
    let position = line.position();
    let without_rules = endgames.probe(&position)?;
    let drawn = evaluation.map_or(&[][..], |evaluation| &evaluation.drawn_moves);
    let value = |mv| {
        let mut after = line.clone();
        after.play(mv);
        let outcome = match after.verdict() {
            Some(Verdict::Draw(_)) => Outcome::Draw,
            _ if drawn.contains(&write_move(&position, mv)) => Outcome::Draw,
            _ => endgames.probe(&after.position())?.earlier(),
        };
        Some((mv, outcome))
    };
    let moves = ordered_moves(&position).into_iter().map(value);
    let mut moves = moves.collect::<Option<Vec<_>>>()?;
    moves.sort_by_key(|&(_, outcome)| Reverse(outcome));
    let outcome = match evaluation.and_then(|evaluation| evaluation.draw_rule) {
        Some(_) => without_rules,
        None => moves.first()?.1,
    };
    Some(Exact { outcome, moves })
}

/// The moves that the tables call won or lost, but that a draw rule is proved to make draws. It
/// searches for up to `time`.
pub(in crate::service) fn drawn_moves(
    endgames: &Endgames,
    line: &Line,
    time: Duration,
) -> Vec<String> {
    let Some(exact) = exact(endgames, line, None) else {
        return Vec::new();
    };
    let moves: Vec<Move> = exact.moves.into_iter().map(|(mv, _)| mv).collect();
    let drawn = endgames.drawn_by_rule(line, &moves, time).into_iter();
    drawn.map(|mv| write_move(&line.position(), mv)).collect()
}

/// The draw rule that would end a won ending before its win, with best play by both sides. The
/// winner searches for up to `time` for a longer win that avoids the rule.
pub(in crate::service) fn draw_rule_first(
    endgames: &Endgames,
    line: &Line,
    time: Duration,
) -> Option<DrawRule> {
    let play_out = |time: Duration| {
        let (mut line, started) = (line.clone(), Instant::now());
        loop {
            match line.verdict() {
                Some(Verdict::Draw(rule)) => return Some(rule),
                Some(Verdict::Win { .. }) => return None,
                None => {
                    let left = time.saturating_sub(started.elapsed());
                    line.play(endgames.best_move_within(&line, left)?.0);
                }
            }
        }
    };
    // The shortest win is nearly always in time, and costs no search.
    play_out(Duration::ZERO).and_then(|_| play_out(time))
}
