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
/// The share of the point that goes with being a man up.
const A_MAN_UP: f32 = 0.74;
/// The least share at which an unforced gain counts. Below it, the defender has got enough in return.
const CLEARLY_BETTER: f32 = 0.6;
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
        Self::cut(whole, side, false)
    }

    /// A side that `is_winning` may give back what its combination has won, on its way to the win.
    fn cut(whole: &Line, side: Side, is_winning: bool) -> Self {
        let gain = |plies| gain(whole, side, plies);
        let mut line = Line::new(whole.start());
        let mut found: Option<(Line, Facts)> = None;
        for &mv in whole.moves() {
            line.play(mv);
            let (facts, end) = (Facts::of(&line, side), line.len());
            let lasts = || {
                is_winning && facts.is_combination()
                    || settled_soon_after(whole, end).all(|ply| gain(ply) > 0)
            };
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
                    facts.free_moves <= most && end <= LONGEST && lasts()
                }
                // A combination may go on after its first gain.
                (Some(_), Some((shorter, so_far))) => {
                    facts.free_moves == so_far.free_moves
                        && gain(end) > gain(shorter.len())
                        && lasts()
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

    /// Like [`new`](Self::new), for a line from which `side` can expect this `share` of the point. It is
    /// silent about a gain that the share does not bear out, and about a mere recapture.
    pub(super) fn searched(whole: &Line, side: Side, share: f32) -> Self {
        let explained = Self::cut(whole, side, share >= A_MAN_UP);
        let Some(facts) = &explained.facts else {
            return explained;
        };
        let is_ahead = lead(&explained.line.position(), side) > 0;
        let least = if facts.is_forced() {
            0.5
        } else {
            CLEARLY_BETTER
        };
        let is_bait = is_ahead && share < least;
        let is_recapture = !is_ahead
            && facts.point() == Some(Point::Material)
            && whole.start().turn() == side
            && whole.moves()[0].is_capture();
        if is_bait || is_recapture {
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
                // The other line may be in the middle of a sacrifice there.
                let surplus = |ply: usize| {
                    let position = other.positions()[ply];
                    position.pieces(side).len() as i32 - position.pieces(!side).len() as i32
                };
                let is_kept = settled_soon_after(other, so_far.len())
                    .all(|ply| surplus(ply) >= surplus(so_far.len()).min(surplus(0) + 1));
                is_kept && gain(other, side, so_far.len()) >= gain(whole, side, end)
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

/// The positions in which no capture is due, from `ply` on and for [`LASTS`] plies.
fn settled_soon_after(line: &Line, ply: usize) -> impl Iterator<Item = usize> {
    (ply..=line.len().min(ply + LASTS)).filter(|&ply| is_settled(&line.positions()[ply]))
}

/// The first position from `ply` on in which no capture is due, or else the last.
fn settled_from(line: &Line, ply: usize) -> usize {
    (ply..line.len())
        .find(|&ply| is_settled(&line.positions()[ply]))
        .unwrap_or(line.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{read_fen, read_move};
    use crate::rules::Variant;

    fn line(fen: &str, moves: &str) -> Line {
        let mut line = Line::new(read_fen(Variant::Russian, fen).unwrap());
        for text in moves.split(' ') {
            line.play(read_move(&line.position(), text).unwrap());
        }
        line
    }

    /// After how many plies the point is made, if one is claimed.
    fn claim(explained: Explanation) -> Option<usize> {
        explained.facts.map(|_| explained.line.len())
    }

    fn claim_for_white(line: &Line, share: f32) -> Option<usize> {
        claim(Explanation::searched(line, Side::White, share))
    }

    #[test]
    fn a_winning_combination_is_told_although_a_man_is_then_given_back() {
        let moves = "b4-c5 d6:b4 a5:e1 h8-g7 h4-g5 h6:f4";
        let shot = line("W:Wa5,b4,h4:Bd2,d6,h6,h8", moves);
        assert_eq!(claim_for_white(&shot, 0.9), Some(3));
        assert_eq!(claim_for_white(&shot, 0.6), None);
    }

    #[test]
    fn a_man_that_the_defender_can_afford_to_give_is_not_won() {
        let offered = line("W:Wa1,c3,g1:Bb8,e5,h8", "a1-b2 e5-d4 c3:e5");
        assert_eq!(claim_for_white(&offered, 0.7), Some(3));
        assert_eq!(claim_for_white(&offered, 0.55), None);
        let forced = line("W:Wa5,b4:Bd2,d6,h8", "b4-c5 d6:b4 a5:e1");
        assert_eq!(claim_for_white(&forced, 0.55), Some(3));
    }

    #[test]
    fn a_man_that_is_only_taken_back_is_not_won() {
        let claim = |fen| claim_for_white(&line(fen, "c3:e5"), 0.7);
        assert_eq!(claim("W:Wa1,c3:Bd4,h8"), Some(1));
        assert_eq!(claim("W:Wa1,c3:Bb8,d4,h8"), None);
    }

    #[test]
    fn a_lost_man_is_told_unless_the_better_line_loses_one_for_good() {
        let start = "W:Wa1,c3,f2,h4:Bb8,e5,h6";
        let (played, given) = (line(start, "c3-d4 e5:c3"), "h4-g5 h6:f4 a1-b2 b8-a7");
        let claim = |better| claim(Explanation::against(&played, Side::Black, 0.8, &better));
        assert_eq!(claim(line(start, given)), None);
        let won_back = format!("{given} b2-a3 f4-e3 f2:f6");
        assert_eq!(claim(line(start, &won_back)), Some(2));
    }
}
