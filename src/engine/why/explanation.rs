//! A line, cut where its point is made.

use super::facts::{Facts, Point, is_settled, lead};
use crate::rules::{Line, Side};

/// The most plies in which a gain is explained. A win of the game may take the whole line.
const LONGEST: usize = 16;
/// A gain that takes more of the defender's free moves than this is a long fight, not an idea.
const MOST_FREE_MOVES: usize = 3;
/// The same for a crowning, since a man that has got through still has to walk.
const MOST_FREE_MOVES_TO_CROWN: usize = 5;
/// For how many more plies a gain must stand.
const LASTS: usize = 6;
/// A win that comes this soon after a gain is the real point.
const WIN_WITHIN: usize = 4;
/// The least that is shown of a line that proves nothing.
const PLAIN_PLIES: usize = 6;
/// How many plies [`Explanation::new`] can make use of.
pub(super) const HORIZON: usize = LONGEST + LASTS;

/// A line to show, and what may be said of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// It ends where its point is made.
    pub line: Line,
    /// Those of exactly that line, and always with a [`point`](Facts::point). Without them the line is
    /// shown alone.
    pub facts: Option<Facts>,
}

impl Explanation {
    /// Explains a line of best play for `side`. A gain counts only if the rest of the line does not
    /// take it back.
    pub fn new(whole: &Line, side: Side) -> Self {
        let gain = |plies| gain(whole, side, plies);
        let lasts = |end: usize| {
            let later = end..=whole.len().min(end + LASTS);
            (later.filter(|&ply| is_settled(&whole.positions()[ply]))).all(|ply| gain(ply) > 0)
        };
        let mut line = Line::new(whole.start());
        let mut found: Option<(Line, Facts)> = None;
        for &mv in whole.moves() {
            line.play(mv);
            let (facts, end) = (Facts::of(&line, side), line.len());
            let is_better = match (facts.point(), &found) {
                (None, _) => false,
                (Some(Point::Win(_)), None) => true,
                (Some(Point::Win(_)), Some((shorter, _))) => end <= shorter.len() + WIN_WITHIN,
                (Some(point), None) => {
                    let most = if point == Point::Crown {
                        MOST_FREE_MOVES_TO_CROWN
                    } else {
                        MOST_FREE_MOVES
                    };
                    facts.free_moves <= most && end <= LONGEST && lasts(end)
                }
                // A combination may go on after its first gain.
                (Some(_), Some((shorter, so_far))) => {
                    facts.free_moves == so_far.free_moves
                        && gain(end) > gain(shorter.len())
                        && lasts(end)
                }
            };
            if is_better {
                found = Some((line.clone(), facts));
            }
        }
        match found {
            Some((line, facts)) => Self {
                line,
                facts: Some(facts),
            },
            None => Self::plain(whole),
        }
    }

    /// A line that has been cut before, with its facts for `side` if it has a point.
    pub fn of_cut(line: Line, side: Side) -> Self {
        let facts = Some(Facts::of(&line, side)).filter(|facts| facts.point().is_some());
        Self { line, facts }
    }

    /// Like [`new`](Self::new), for a line from which `side` can expect this `share` of the point. If that
    /// is under half although it has more material, the pieces were a bait and not a gain.
    pub(super) fn searched(whole: &Line, side: Side, share: f32) -> Self {
        let explained = Self::new(whole, side);
        let is_bait = share < 0.5 && lead(&explained.line.position(), side) > 0;
        if is_bait {
            Self::plain(whole)
        } else {
            explained
        }
    }

    /// Like [`searched`](Self::searched), but silent about a gain that `side` also makes in the `other`
    /// line from the same position: that is not what tells the two apart.
    pub(super) fn against(whole: &Line, side: Side, share: f32, other: &Line) -> Self {
        let explained = Self::searched(whole, side, share);
        let end = explained.line.len();
        let is_shared = match explained.facts.as_ref().and_then(Facts::point) {
            None => false,
            Some(Point::Win(_)) => Facts::of(other, side).win.is_some(),
            Some(point) => {
                let mut so_far = other.clone();
                so_far.truncate(settled_from(other, end + 2));
                gain(other, side, so_far.len()) >= gain(whole, side, end)
                    || point == Point::Crown && Facts::of(&so_far, side).crowns
            }
        };
        if is_shared {
            Self::plain(whole)
        } else {
            explained
        }
    }

    fn plain(whole: &Line) -> Self {
        let mut line = whole.clone();
        line.truncate(settled_from(whole, PLAIN_PLIES));
        Self { line, facts: None }
    }
}

/// How much `side`'s lead grows in the first `plies` of a line.
fn gain(line: &Line, side: Side, plies: usize) -> i32 {
    lead(&line.positions()[plies], side) - lead(&line.start(), side)
}

/// The first position from `ply` on in which no capture is due, or else the last.
fn settled_from(line: &Line, ply: usize) -> usize {
    (ply..line.len())
        .find(|&ply| is_settled(&line.positions()[ply]))
        .unwrap_or(line.len())
}
