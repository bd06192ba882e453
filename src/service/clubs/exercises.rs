//! What a coach's game asks of a pupil: which side they play, to what end, and by which moves.

use crate::game::{Goal, Outcome};
use crate::model::Exercise;
use crate::notation::pdn::{AnnotatedGame, GameResult, Mark, NodeId, Tree};
use crate::rules::{Line, Move, Side, Verdict};

/// The solver's moves in one exercise. More than this is a game, not a puzzle.
pub(crate) const MOST_MOVES: usize = 15;
const MOST_ALTERNATIVES: usize = 16;
const DRAW_WORDS: [&str; 5] = ["draw", "draws", "ничья", "ничью", "remise"];
const WIN_WORDS: [&str; 6] = ["win", "wins", "выигрывают", "выигрыш", "wint", "winst"];

/// `None` if the solution is too long. The alternatives are only candidates, for the engine to
/// check: a file gives failed tries as variations too, and often does not mark them.
pub(super) fn of(game: &AnnotatedGame) -> Option<Exercise> {
    let (tree, main) = (&game.tree, game.tree.main_line());
    let start = match tree.children(NodeId::ROOT).first() {
        Some(&first) if solver(game, &main) != main.start().turn() => first,
        _ => NodeId::ROOT,
    };
    let solution = ending_with_solver(line_between(tree, start, tree.end(start))?);
    let mut alternatives = variations(tree, start);
    alternatives.extend(other_last_moves(&solution));
    alternatives.truncate(MOST_ALTERNATIVES);
    let goal = goal(game, &main);
    let stated = match game.result {
        _ if !main.is_empty() => None,
        Some(GameResult::Win(winner)) => Some(Outcome::Win(winner)),
        _ => (goal == Goal::Draw).then_some(Outcome::Draw),
    };
    Some(Exercise {
        stated,
        ..Exercise::new(&solution, goal, &alternatives)
    })
}

/// A line that begins with the solver's move, without its last move if that is the opponent's.
pub(crate) fn ending_with_solver(mut line: Line) -> Line {
    if line.len().is_multiple_of(2) {
        line.truncate(line.len().saturating_sub(1));
    }
    line
}

/// The winner. Many problems begin with the loser's mistake, which is then played for the pupil.
fn solver(game: &AnnotatedGame, main: &Line) -> Side {
    let mover = main.start().turn();
    let first_is_mistake = (game.tree.find(&[0])).is_some_and(|first| is_bad(&game.tree, first));
    match (main.verdict(), game.result) {
        (Some(Verdict::Win { winner, .. }), _) => winner,
        // Checkers programs disagree on whose win `1-0` is, so there the moves are believed first.
        (_, Some(GameResult::Win(winner))) if main.variant().first_mover() == Side::White => winner,
        _ if first_is_mistake => !mover,
        (_, Some(GameResult::Win(winner))) if main.position().turn() == mover => winner,
        _ => mover,
    }
}

/// With no result, a heading such as "White to play and draw" decides.
fn goal(game: &AnnotatedGame, main: &Line) -> Goal {
    let event = game.tag("Event").unwrap_or_default();
    let heading = format!("{event} {}", game.tree.comment(NodeId::ROOT)).to_lowercase();
    let says = |known: &[&str]| {
        let mut words = heading.split(|c: char| !c.is_alphabetic());
        words.any(|word| known.contains(&word))
    };
    match (main.verdict(), game.result) {
        (Some(Verdict::Win { .. }), _) | (_, Some(GameResult::Win(_))) => Goal::Win,
        (Some(Verdict::Draw(_)), _) | (_, Some(GameResult::Draw)) => Goal::Draw,
        _ if says(&DRAW_WORDS) && !says(&WIN_WORDS) => Goal::Draw,
        _ => Goal::Win,
    }
}

fn is_bad(tree: &Tree, node: NodeId) -> bool {
    matches!(
        tree.mark(node),
        Some(Mark::Mistake | Mark::Blunder | Mark::Dubious)
    )
}

/// `None` if it is too long for an exercise.
fn line_between(tree: &Tree, start: NodeId, end: NodeId) -> Option<Line> {
    if tree.ply(end) - tree.ply(start) > 2 * MOST_MOVES {
        return None;
    }
    let mut line = Line::new(tree.position(start));
    for &mv in &tree.line(end).moves()[tree.ply(start)..] {
        line.play(mv);
    }
    Some(line)
}

/// The lines in which the solver leaves the main one by a move that is not marked as bad. The
/// opponent's variations are left out, since the bot always answers with the main move.
fn variations(tree: &Tree, start: NodeId) -> Vec<Line> {
    let (mut lines, mut turns) = (Vec::new(), vec![start]);
    while let Some(turn) = turns.pop().filter(|_| lines.len() < MOST_ALTERNATIVES) {
        for (index, &child) in tree.children(turn).iter().enumerate() {
            if index > 0 && is_bad(tree, child) {
                continue;
            } else if index > 0 {
                lines.extend(line_between(tree, start, tree.end(child)));
            }
            let reply = tree.children(child).first();
            turns
                .extend(reply.filter(|&&reply| tree.ply(reply) < tree.ply(start) + 2 * MOST_MOVES));
        }
    }
    lines
}

/// The solution with each other last move that takes the same pieces, or wins on the spot.
fn other_last_moves(solution: &Line) -> Vec<Line> {
    let Some(&last) = solution.moves().last() else {
        return Vec::new();
    };
    let mut before = solution.clone();
    before.truncate(solution.len() - 1);
    let moves = before.position().legal_moves().into_iter();
    let with = |mv: Move| {
        let mut line = before.clone();
        line.play(mv);
        let takes_the_same = mv.is_capture() && mv.captured() == last.captured();
        (takes_the_same || has_won(&line)).then_some(line)
    };
    moves.filter(|&mv| mv != last).filter_map(with).collect()
}

/// Whether the last move wins on the spot. In a giveaway game the win comes with the reply.
fn has_won(line: &Line) -> bool {
    let after = line.position();
    let leaves_no_move = |&reply: &Move| after.play(reply).legal_moves().is_empty();
    match line.verdict() {
        Some(Verdict::Win { winner, .. }) => winner != after.turn(),
        Some(Verdict::Draw(_)) => false,
        None => after.variant().is_giveaway() && after.legal_moves().iter().all(leaves_no_move),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{pdn, write_move};

    #[test]
    fn the_last_piece_may_be_given_away_by_either_move() {
        let text = "[Variant \"giveaway\"][FEN \"W:Wd4:Bd6\"] d4-c5";
        let game = pdn::read(text.as_bytes(), None).unwrap().remove(0).unwrap();
        let others = other_last_moves(&game.line).into_iter();
        let moves = others.map(|line| write_move(&line.start(), line.moves()[0]));
        assert_eq!(moves.collect::<Vec<_>>(), ["d4-e5"]);
    }
}
