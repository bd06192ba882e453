//! The squares that a capture lands on, worked out only when it is shown or spelled.

use std::collections::HashSet;

use super::{
    Description, Move, Position, Priority, Side, Square,
    capture::victim,
    diagonal::{DIRECTIONS, flight, shift, squares},
};

/// How many routes of one move are tried. Only a composed Frisian position has more.
const MOST_ROUTES: u32 = 10_000;

impl Position {
    /// The start of a legal move, each square that it lands on, and its end.
    ///
    /// Where a king takes two pieces in a line, it lands right behind the first.
    pub fn route(&self, mv: Move) -> Vec<Square> {
        self.route_where(mv, |route| self.meets_kings_soonest(mv, route))
            .unwrap_or_else(|| vec![mv.from(), mv.to()])
    }

    /// Where the order of the victims matters, whether no route of this move takes a king earlier.
    fn meets_kings_soonest(&self, mv: Move, route: &[Square]) -> bool {
        let order = |route: &[Square]| -> Vec<bool> {
            let victim = |hop: &[Square]| Square::from_bit(hop[0].bit().midpoint(hop[1].bit()));
            route
                .windows(2)
                .map(|hop| self.kings().contains(victim(hop)))
                .collect()
        };
        self.variant().description().priority != Priority::MostPiecesThenRank
            || self
                .route_where(mv, |other| order(other) > order(route))
                .is_none()
    }

    /// The first route of a legal move that `fits`, trying nearer landings before farther ones.
    pub(crate) fn route_where(
        &self,
        mv: Move,
        fits: impl Fn(&[Square]) -> bool,
    ) -> Option<Vec<Square>> {
        if !mv.is_capture() {
            return Some(vec![mv.from(), mv.to()]).filter(|route| fits(route));
        }
        let mut search = RouteSearch {
            position: self,
            rules: self.variant().description(),
            dead_ends: HashSet::new(),
            arrivals: 0,
            mv,
            route: vec![mv.from()],
            fits: &fits,
        };
        let is_king = self.kings().contains(mv.from());
        search
            .extend(mv.from(), mv.captured().bits(), is_king)
            .then_some(search.route)
    }
}

struct RouteSearch<'a> {
    position: &'a Position,
    rules: &'static Description,
    /// Squares from which what remained to take could not be taken.
    dead_ends: HashSet<(Square, u64, bool)>,
    /// How many whole routes have been offered to `fits`.
    arrivals: u32,
    mv: Move,
    route: Vec<Square>,
    fits: &'a dyn Fn(&[Square]) -> bool,
}

impl RouteSearch<'_> {
    fn directions(&self) -> &'static [i8] {
        &DIRECTIONS[..if self.rules.captures_orthogonally {
            8
        } else {
            4
        }]
    }

    fn extend(&mut self, at: Square, remaining: u64, was_king: bool) -> bool {
        if self.arrivals >= MOST_ROUTES || self.dead_ends.contains(&(at, remaining, was_king)) {
            return false;
        }
        let arrivals = self.arrivals;
        let is_found = self.try_each_way(at, remaining, was_king);
        if self.arrivals == arrivals {
            self.dead_ends.insert((at, remaining, was_king));
        }
        is_found
    }

    fn try_each_way(&mut self, at: Square, remaining: u64, was_king: bool) -> bool {
        let (board, variant) = (self.position.board(), self.position.variant());
        let on_last_row = variant.crowning_row(board.turn).contains(at);
        if remaining == 0 {
            let crowns =
                (was_king || on_last_row) && !self.position.kings().contains(self.mv.from());
            let arrives = at == self.mv.to() && crowns == self.mv.crowns();
            self.arrivals += u32::from(arrives);
            return arrives && (self.fits)(&self.route);
        }
        let is_king = was_king || self.rules.crowns_mid_capture && on_last_row;
        let empty =
            variant.squares().bits() ^ (board.white | board.black) | 1 << self.mv.from().bit();
        for &direction in self.directions() {
            let is_forward = (direction < 0) == (board.turn == Side::White);
            if !(is_king || is_forward || self.rules.men_capture_back) {
                continue;
            }
            let flies = is_king && self.rules.kings_fly;
            let next = if flies {
                flight(at, direction, empty).1
            } else {
                shift(1 << at.bit(), direction)
            };
            let victim = next & remaining;
            if flies && victim == remaining && self.takes_more(victim, direction, empty) {
                continue;
            }
            let mut landing = shift(victim, direction) & empty;
            while let Some(square) = squares(landing).next() {
                self.route.push(square);
                if self.extend(square, remaining ^ victim, is_king) {
                    return true;
                }
                self.route.pop();
                landing = if flies {
                    shift(landing, direction) & empty
                } else {
                    0
                };
            }
        }
        false
    }

    /// Whether a king that takes its last victim from this side would have to go on.
    fn takes_more(&self, last: u64, direction: i8, empty: u64) -> bool {
        let others = self.position.pieces(!self.position.turn()).bits() ^ self.mv.captured().bits();
        squares(last)
            .flat_map(|over| squares(flight(over, direction, empty).0))
            .any(|landing| {
                self.directions()
                    .iter()
                    .any(|&turn| victim(landing, turn, others, empty) != 0)
            })
    }
}
