//! Finds combinations by the rules alone: runs of moves that leave the defender only captures, and
//! end with a gain. The tree is tiny, so this costs microseconds where a search costs milliseconds.
//!
//! In a giveaway game material proves nothing, so there a combination runs to the end of the game.

use crate::rules::{Line, Move, Position, Side};

/// In plies.
pub(super) const LONGEST: usize = 13;
/// No combination is followed once the solver is behind by more men than this.
const DEEPEST_DEFICIT: i32 = 6;

/// How many moves of a line may leave the defender free, and threaten what cannot be met.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quiet {
    None,
    One,
}

/// The shortest forced win for the side to move, against the longest defence.
pub(super) fn forced_win(start: Position, quiet: Quiet) -> Option<Line> {
    let backwards = attack(&start, LONGEST, quiet)?;
    let mut line = Line::new(start);
    backwards.iter().rev().for_each(|&mv| line.play(mv));
    Some(line)
}

/// The moves of a win in at most `plies`, last first.
fn attack(position: &Position, mut plies: usize, quiet: Quiet) -> Option<Vec<Move>> {
    let solver = position.turn();
    let is_giveaway = position.variant().is_giveaway();
    if !is_giveaway && material(position, solver) < -DEEPEST_DEFICIT {
        return None;
    }
    let mut shortest = None;
    for &mv in position.move_list().iter() {
        let after = position.play(mv);
        let replies = after.move_list();
        if is_solved(&after, &replies) {
            return Some(vec![mv]);
        }
        let is_forcing = replies.first().is_some_and(|reply| reply.is_capture());
        let left = if is_forcing { quiet } else { Quiet::None };
        if plies >= 3
            && (is_forcing || quiet == Quiet::One)
            && let Some(mut line) = defend(&after, &replies, plies - 2, left)
        {
            line.push(mv);
            plies = line.len() - 2;
            shortest = Some(line);
        }
    }
    shortest
}

/// The longest defence, last move first, if every reply loses within `plies` more.
fn defend(position: &Position, replies: &[Move], plies: usize, quiet: Quiet) -> Option<Vec<Move>> {
    let mut longest: Option<Vec<Move>> = None;
    for &reply in replies {
        let mut line = attack(&position.play(reply), plies, quiet)?;
        line.push(reply);
        if longest.as_ref().is_none_or(|best| line.len() > best.len()) {
            longest = Some(line);
        }
    }
    longest
}

/// Whether a solution may end here, where the defender has these `replies`.
fn is_solved(position: &Position, replies: &[Move]) -> bool {
    let solver = !position.turn();
    match position.variant().is_giveaway() {
        true => {
            let ends = |&reply: &Move| position.play(reply).move_list().is_empty();
            !replies.is_empty() && replies.iter().all(ends)
        }
        false => {
            replies.is_empty()
                || material(position, solver) > 0 && after_captures(position, solver) > 0
        }
    }
}

/// `side`'s lead, in men. A flying king counts as three, a short one as one.
pub(super) fn material(position: &Position, side: Side) -> i32 {
    let bonus = if position.variant().kings_fly() { 2 } else { 0 };
    let worth = |side| {
        let pieces = position.pieces(side);
        (pieces.len() + bonus * (pieces & position.kings()).len()) as i32
    };
    worth(side) - worth(!side)
}

/// `side`'s lead after any captures that are due.
fn after_captures(position: &Position, side: Side) -> i32 {
    let moves = position.move_list();
    let captures = moves.iter().filter(|mv| mv.is_capture());
    let leads = captures.map(|&mv| after_captures(&position.play(mv), side));
    let best = if position.turn() == side {
        leads.max()
    } else {
        leads.min()
    };
    best.unwrap_or_else(|| material(position, side))
}
