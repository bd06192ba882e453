//! The exercises on the rules. Each is drawn once, and a variant has those that its description
//! calls for. They are few and of one move each, so that a child gets through them in five minutes.

use super::exercise::Exercise;
use super::exercise::Goal::{self, Crown, Give, Move, Safe, Take, Win};
use crate::model::Lesson;
use crate::rules::{Piece, Position, Priority, Rank, Side, Square, Variant};

/// None for a lesson of the second part.
pub(super) fn exercises(variant: Variant, lesson: Lesson) -> Vec<Exercise> {
    let rules = variant.description();
    let mut exercises = Vec::new();
    let mut add = |idea, own, theirs, goal: Goal| {
        let start = position(variant, own, theirs);
        exercises.push(Exercise {
            idea,
            start,
            goal,
            moves: 1,
        });
    };
    match lesson {
        Lesson::Move => add("step", "c3", "f8", Move),
        Lesson::Capture => {
            add("jump", "c3", "d4 h8", Take(1));
            match rules.men_capture_back {
                true => add("backward", "e5", "d4 h8", Take(1)),
                false => add("forward", "e5", "d4 f6 b8", Take(1)),
            }
            if rules.captures_orthogonally {
                add("straight", "c3", "c5 h8", Take(1));
            }
            if !rules.is_giveaway {
                add("safe", "c3", "e5 h8", Safe);
            }
        }
        Lesson::MustCapture => {
            add("must", "a1 c3 g3", "f4 b8", Take(1));
            if rules.is_giveaway {
                add("offer", "c3 g1", "e5 h8", Give);
            }
        }
        Lesson::Chains => {
            add("chain", "c3", "d4 d6 h8", Take(2));
            if !matches!(rules.priority, Priority::Free | Priority::KingFirst) {
                add("most", "c1 h2", "d2 d4 d6 g3 h8", Take(3));
            }
        }
        Lesson::Crowning => {
            add("crown", "c3 c7", "h6", Crown);
            match (rules.crowns_mid_capture, rules.men_capture_back) {
                (true, _) => add("crowned-at-once", "b6", "c7 f6 h8", Take(2)),
                (false, true) => add("crowned-at-the-end", "b6", "c7 e7 h4", Take(2)),
                (false, false) => add("crowned-and-stops", "b6", "c7 e7 h4", Crown),
            }
        }
        Lesson::King => {
            if rules.kings_fly {
                add("flying-king", "Kd8", "c3", Move);
                add("far-capture", "Kb8", "e5 e3 h8", Take(2));
            } else {
                add("short-king", "Kd8", "a3", Move);
                add("near-capture", "Kd6", "e5 e3 a5", Take(2));
            }
            if !rules.men_take_kings {
                add("safe-king", "e3", "Kd4 f4", Take(1));
            }
            if rules.priority == Priority::KingFirst {
                add("king-first", "Kb8 c3", "b4 e5", Take(1));
            }
            match rules.is_giveaway {
                true => add("win-by-giving", "Kh2", "d8", Win),
                false => add("win", "f2 h2", "h4", Win),
            }
        }
        Lesson::TwoForOne | Lesson::Breakthrough | Lesson::Opposition | Lesson::Endings => {}
    }
    exercises
}

/// Pieces are named as on an 8×8 board at whose bottom the learner sits, with `K` before a king.
/// A larger board has them in its far right corner.
fn position(variant: Variant, own: &str, theirs: &str) -> Position {
    let (learner, last) = (variant.first_mover(), variant.size() - 1);
    let place = |side: Side, name: &str| {
        let (rank, name) = match name.strip_prefix('K') {
            Some(name) => (Rank::King, name.as_bytes()),
            None => (Rank::Man, name.as_bytes()),
        };
        let (row, file) = (b'8' - name[1], last - (b'h' - name[0]));
        let square = match learner {
            Side::White => Square::at(variant, row, file),
            Side::Black => Square::at(variant, last - row, last - file),
        };
        (square.expect("a tested exercise"), Piece { side, rank })
    };
    let sides = [(learner, own), (!learner, theirs)].into_iter();
    let pieces = sides.flat_map(|(side, names)| names.split(' ').map(move |at| place(side, at)));
    Position::new(variant, learner, pieces).expect("a tested exercise")
}
