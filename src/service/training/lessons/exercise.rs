//! An exercise is a position and a goal. It has no script: any move is right that reaches the goal
//! in time against every reply.

use crate::game::ordered_moves;
use crate::rules::{Move, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Make any move, and see the reply.
    Move,
    /// Lose nothing to the reply.
    Safe,
    /// Capture this many pieces.
    Take(usize),
    /// Make the opponent capture.
    Give,
    Crown,
    Win,
}

/// The learner has the side to move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exercise {
    /// The name of the sentence that says what it teaches.
    pub idea: &'static str,
    pub start: Position,
    pub goal: Goal,
    /// How many moves the learner may make.
    pub moves: usize,
}

impl Exercise {
    pub(super) fn is_met(&self, position: &Position) -> bool {
        let (start, side) = (&self.start, self.start.turn());
        let lost = |side: Side| start.pieces(side).len() - position.pieces(side).len();
        let kings = |position: &Position| {
            let own = position.pieces(side).into_iter();
            own.filter(|&at| position.kings().contains(at)).count()
        };
        let is_learners_turn = position.turn() == side;
        let is_answered = is_learners_turn && position != start;
        match self.goal {
            Goal::Move => is_answered,
            Goal::Safe => is_answered && lost(side) == 0,
            Goal::Take(count) => lost(!side) >= count,
            Goal::Give => lost(side) > 0,
            Goal::Crown => kings(position) > kings(start),
            Goal::Win => {
                is_learners_turn == start.variant().is_giveaway()
                    && position.legal_moves().is_empty()
            }
        }
    }

    /// Whether the learner, who is to move, can reach the goal with `moves` more.
    fn can_reach(&self, position: &Position, moves: usize) -> bool {
        let is_right = |mv| self.is_right(position, mv, moves);
        self.is_met(position) || moves > 0 && position.legal_moves().into_iter().any(is_right)
    }

    /// `moves` is how many the learner has left, counting this one.
    pub(super) fn is_right(&self, position: &Position, mv: Move, moves: usize) -> bool {
        let after = position.play(mv);
        self.is_met(&after) || {
            let replies = after.legal_moves();
            let fails = |&reply: &Move| self.can_reach(&after.play(reply), moves - 1);
            !replies.is_empty() && replies.iter().all(fails)
        }
    }

    /// The reply that holds out longest against a learner with `moves` left, and of those the one
    /// that takes most.
    pub(super) fn reply(&self, position: &Position, moves: usize) -> Option<Move> {
        ordered_moves(position).into_iter().max_by_key(|&reply| {
            let after = position.play(reply);
            let too_few = (0..=moves).take_while(|&moves| !self.can_reach(&after, moves));
            (too_few.count(), reply.captured().len())
        })
    }
}
