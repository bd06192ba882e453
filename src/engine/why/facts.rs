//! What a line gives, wins and ends in, for one side.

use super::motif::{self, Motif};
use crate::rules::{Line, Move, Position, Rank, Side, Square, Variant, Verdict, WinBy};

/// Some captured pieces, by the rank that each had when it was taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// The men.
    pub men: usize,
    /// The kings.
    pub kings: usize,
}

impl Count {
    /// Men and kings together.
    pub fn total(self) -> usize {
        self.men + self.kings
    }

    fn add(&mut self, position: &Position, mv: Move) {
        let kings = (mv.captured() & position.kings()).len();
        self.kings += kings;
        self.men += mv.captured().len() - kings;
    }
}

/// The chief thing that a line achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// It wins the game.
    Win(WinBy),
    /// It takes a king that the defender had from the start.
    King,
    /// It takes more pieces than it gives.
    Material,
    /// It makes a king that is worth more than what it gives.
    Crown,
}

/// What happens in a line, as one side sees it. The other side is called the defender.
///
/// ```
/// use damka::engine::{Facts, Point};
/// use damka::notation::{read_fen, read_move};
/// use damka::rules::{Line, Side, Variant};
///
/// let mut line = Line::new(read_fen(Variant::Russian, "W:Wb4,c3,d4,e3,h2,h4:Ba5,d6,d8,e5,f6,g7")?);
/// for text in ["h4-g5", "f6:h4", "d4:h8"] {
///     line.push(read_move(&line.position(), text)?)?;
/// }
/// let facts = Facts::of(&line, Side::White);
/// assert_eq!((facts.point(), facts.won.men, facts.crowns), (Some(Point::Material), 2, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// The game that is being played.
    pub variant: Variant,
    /// Whose facts they are.
    pub side: Side,
    /// What the defender takes.
    pub given: Count,
    /// What the side takes.
    pub won: Count,
    /// Whether no capture is due at the end. Until then the counts prove nothing.
    pub is_settled: bool,
    /// Whether the side makes a king that still stands at the end.
    pub crowns: bool,
    /// The same for the defender.
    pub is_crowned_against: bool,
    /// A piece that is taken after a turn in which no move would have put it out of reach. It has stood
    /// on this square since the side's first turn.
    pub trapped: Option<(Square, Rank)>,
    /// How the side wins the game, if the line ends so.
    pub win: Option<WinBy>,
    /// The defender's replies that were neither a capture nor the only move.
    pub free_moves: usize,
    /// Whether, counting from its first move, the side has at some time given more than it has taken.
    pub is_sacrifice: bool,
    /// The named ideas, rarest first. A line with no [`point`](Self::point) has none.
    pub motifs: Vec<Motif>,
    point: Option<Point>,
}

impl Facts {
    /// The facts of a whole line for `side`, whoever moves first.
    pub fn of(line: &Line, side: Side) -> Self {
        let mut facts = Self {
            variant: line.variant(),
            side,
            given: Count::default(),
            won: Count::default(),
            is_settled: is_settled(&line.position()),
            crowns: keeps_a_new_king(line, side),
            is_crowned_against: keeps_a_new_king(line, !side),
            trapped: motif::trapped(line, side),
            win: match line.verdict() {
                Some(Verdict::Win { winner, by }) if winner == side => Some(by),
                _ => None,
            },
            free_moves: 0,
            is_sacrifice: false,
            motifs: Vec::new(),
            point: None,
        };
        let mut given_in_replies = 0;
        for (ply, (position, &mv)) in line.positions().iter().zip(line.moves()).enumerate() {
            if position.turn() == side {
                facts.won.add(position, mv);
                continue;
            }
            facts.given.add(position, mv);
            if ply > 0 {
                given_in_replies += mv.captured().len();
                facts.is_sacrifice |= given_in_replies > facts.won.total();
                facts.free_moves += usize::from(!mv.is_capture() && position.move_list().len() > 1);
            }
        }
        facts.point = facts.find_point(line);
        if facts.point.is_some() && !line.variant().is_giveaway() {
            let is_breakthrough = facts.is_sacrifice && facts.crowns && !facts.is_crowned_against;
            facts.motifs = motif::find(line, side, is_breakthrough);
        }
        facts
    }

    /// The facts of a puzzle's solution, for the side that begins it. Captures that are still due at
    /// its end are played out first, each side taking what serves it best.
    pub fn of_solution(solution: &Line) -> Self {
        let mut line = solution.clone();
        while let (_, Some(capture)) = best_capture(&line.position()) {
            line.play(capture);
        }
        Self::of(&line, solution.start().turn())
    }

    /// What the line achieves, if it proves anything. In a giveaway game only a win does.
    pub fn point(&self) -> Option<Point> {
        self.point
    }

    /// Whether every reply of the defender's is a capture or the only move.
    pub fn is_forced(&self) -> bool {
        self.free_moves == 0
    }

    /// Whether the defender chooses more than once, so that the line is a fight and not one blow.
    pub fn is_slow(&self) -> bool {
        self.free_moves > 1
    }

    /// Whether the side gives first, forces every reply, and gains by it.
    pub fn is_combination(&self) -> bool {
        self.point.is_some() && self.is_sacrifice && self.is_forced()
    }

    fn find_point(&self, line: &Line) -> Option<Point> {
        if let Some(by) = self.win {
            return Some(Point::Win(by));
        }
        let (start, end) = (line.start(), line.position());
        let gains = lead(&end, self.side) > lead(&start, self.side);
        if !gains || !self.is_settled || line.variant().is_giveaway() || line.verdict().is_some() {
            return None;
        }
        let kings = |position: Position| (position.pieces(!self.side) & position.kings()).len();
        if self.won.kings > self.given.kings && kings(end) < kings(start) {
            Some(Point::King)
        } else if self.won.total() > self.given.total() {
            Some(Point::Material)
        } else {
            self.crowns.then_some(Point::Crown)
        }
    }
}

/// Whether the side to move has nothing to capture.
pub(super) fn is_settled(position: &Position) -> bool {
    !position.move_list().iter().any(|mv| mv.is_capture())
}

/// `side`'s lead, in half men. A flying king counts as three men and a half, a short one as one and
/// a half.
pub(super) fn lead(position: &Position, side: Side) -> i32 {
    let bonus = if position.variant().kings_fly() { 5 } else { 1 };
    let worth = |side| {
        let pieces = position.pieces(side);
        (2 * pieces.len() + bonus * (pieces & position.kings()).len()) as i32
    };
    worth(side) - worth(!side)
}

/// What the position is worth to the mover once no capture is due, and the capture that gets that.
fn best_capture(position: &Position) -> (i32, Option<Move>) {
    let captures = (position.legal_moves().into_iter()).filter(|mv| mv.is_capture());
    let best = captures
        .map(|mv| (-best_capture(&position.play(mv)).0, Some(mv)))
        .max_by_key(|&(worth, _)| worth);
    best.unwrap_or_else(|| {
        let sign = if position.variant().is_giveaway() {
            -1
        } else {
            1
        };
        (sign * lead(position, position.turn()), None)
    })
}

fn keeps_a_new_king(line: &Line, side: Side) -> bool {
    let mut kings: Vec<Square> = Vec::new();
    for (position, mv) in line.positions().iter().zip(line.moves()) {
        kings.retain(|&king| !mv.captured().contains(king));
        if let Some(king) = kings.iter_mut().find(|king| **king == mv.from()) {
            *king = mv.to();
        } else if mv.crowns() && position.turn() == side {
            kings.push(mv.to());
        }
    }
    !kings.is_empty()
}
