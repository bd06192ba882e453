//! A line played again on the plain generator, and what each fact means there.

use damka::engine::{Facts, Motif, Point};
use damka::rules::{Line, Piece, Rank, Side, Square, Variant, WinBy};

use crate::plain::{Cell, Grid, Route};

pub struct Replay {
    /// The start, then the board after each move.
    grids: Vec<Grid>,
    routes: Vec<Route>,
}

fn cell(square: Square) -> Cell {
    (square.row() as i8, square.file() as i8)
}

fn end(route: &Route) -> Cell {
    *route.cells.last().unwrap()
}

fn passed(grid: &Grid) -> Grid {
    let mut grid = grid.clone();
    grid.turn = !grid.turn;
    grid
}

fn cells_of(grid: &Grid, side: Side) -> Vec<Cell> {
    let own = grid.pieces.iter().filter(|(_, piece)| piece.side == side);
    own.map(|(&cell, _)| cell).collect()
}

fn count(grid: &Grid, side: Side, rank: Rank) -> usize {
    grid.pieces
        .values()
        .filter(|&&piece| piece == Piece { side, rank })
        .count()
}

/// Where a piece stands after a move that does not take it.
fn follow(piece: Cell, route: &Route) -> Cell {
    if route.cells[0] == piece {
        end(route)
    } else {
        piece
    }
}

impl Replay {
    pub fn new(line: &Line) -> Self {
        let (mut grids, mut routes) = (vec![Grid::new(&line.start())], Vec::new());
        for mv in line.moves() {
            let victims = mv.captured().into_iter().map(cell).collect();
            let outcome = (cell(mv.from()), cell(mv.to()), victims, mv.crowns());
            let grid = grids.last().unwrap();
            let route = grid
                .routes()
                .into_iter()
                .find(|route| route.outcome() == outcome)
                .unwrap();
            grids.push(grid.after(&route));
            routes.push(route);
        }
        Self { grids, routes }
    }

    pub fn check(&self, facts: &Facts) {
        let (side, last) = (facts.side, self.last());
        let story = format!("{facts:?} of {:?} from {:?}", self.routes, self.grids[0]);
        let taken = |by| [Rank::Man, Rank::King].map(|rank| self.taken(by, rank));
        assert_eq!([facts.won.men, facts.won.kings], taken(side), "{story}");
        assert_eq!(
            [facts.given.men, facts.given.kings],
            taken(!side),
            "{story}"
        );
        let is_settled = last.routes().iter().all(|route| route.victims.is_empty());
        assert_eq!(facts.is_settled, is_settled, "{story}");
        assert_eq!(facts.crowns, self.keeps_a_new_king(side), "{story}");
        assert_eq!(
            facts.is_crowned_against,
            self.keeps_a_new_king(!side),
            "{story}"
        );
        assert_eq!(facts.win, self.win(side), "{story}");
        let is_free = |&ply: &usize| {
            self.routes[ply].victims.is_empty() && self.grids[ply].routes().len() > 1
        };
        assert_eq!(
            facts.free_moves,
            self.replies(side).filter(is_free).count(),
            "{story}"
        );
        assert_eq!(facts.is_sacrifice, self.gives_first(side), "{story}");
        if let Some((square, rank)) = facts.trapped {
            let piece = Piece { side: !side, rank };
            let is_trapped = |ply: usize| {
                self.grids[ply].pieces.get(&cell(square)) == Some(&piece)
                    && self.cannot_escape(ply, cell(square))
            };
            assert!(self.replies(side).any(is_trapped), "{story}");
        }
        assert!(
            facts.point().is_none_or(|point| self.proves(point, facts)),
            "{story}"
        );
        for &motif in &facts.motifs {
            assert!(
                facts.point().is_some() && self.shows(motif, side),
                "{motif:?} in {story}"
            );
        }
    }

    fn last(&self) -> &Grid {
        self.grids.last().unwrap()
    }

    fn is_giveaway(&self) -> bool {
        matches!(
            self.last().variant,
            Variant::Giveaway | Variant::Antidraughts
        )
    }

    fn plies(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.routes.len()).filter(move |&ply| self.grids[ply].turn == side)
    }

    /// The defender's plies that answer one of `side`'s.
    fn replies(&self, side: Side) -> impl Iterator<Item = usize> {
        self.plies(!side).filter(|&ply| ply > 0)
    }

    fn taken(&self, by: Side, rank: Rank) -> usize {
        let lost = |ply: usize| {
            count(&self.grids[ply], !by, rank) - count(&self.grids[ply + 1], !by, rank)
        };
        self.plies(by).map(lost).sum()
    }

    fn gives_first(&self, side: Side) -> bool {
        let first = &self.grids[self.plies(side).next().unwrap_or(self.routes.len())];
        let lead =
            |grid: &Grid| cells_of(grid, side).len() as i32 - cells_of(grid, !side).len() as i32;
        self.replies(side)
            .any(|ply| lead(&self.grids[ply + 1]) < lead(first))
    }

    fn keeps_a_new_king(&self, side: Side) -> bool {
        let survives = |ply: usize| {
            let step =
                |king, route: &Route| (!route.victims.contains(&king)).then(|| follow(king, route));
            self.routes[ply + 1..]
                .iter()
                .try_fold(end(&self.routes[ply]), step)
                .is_some()
        };
        self.plies(side)
            .any(|ply| self.routes[ply].crowns && survives(ply))
    }

    fn win(&self, side: Side) -> Option<WinBy> {
        let (stuck, has_nothing) = (
            self.last().turn,
            cells_of(self.last(), self.last().turn).is_empty(),
        );
        let by = match (self.is_giveaway(), has_nothing) {
            (false, true) => WinBy::NoPieces,
            (false, false) => WinBy::NoMoves,
            (true, true) => WinBy::AllGiven,
            (true, false) => WinBy::Blocked,
        };
        (self.last().routes().is_empty() && (stuck == side) == self.is_giveaway()).then_some(by)
    }

    /// The counts and flags of `facts` have been checked by now.
    fn proves(&self, point: Point, facts: &Facts) -> bool {
        let kings = |grid| count(grid, !facts.side, Rank::King);
        let is_quiet = facts.is_settled && !self.is_giveaway();
        match point {
            Point::Win(by) => facts.win == Some(by),
            Point::King => is_quiet && kings(self.last()) < kings(&self.grids[0]),
            Point::Material => is_quiet && facts.won.total() > facts.given.total(),
            Point::Crown => is_quiet && facts.crowns,
        }
    }

    fn is_taken_after(&self, ply: usize, piece: Cell) -> bool {
        let now_on = follow(piece, &self.routes[ply]);
        self.routes
            .get(ply + 1)
            .is_some_and(|answer| answer.victims.contains(&now_on))
    }

    fn cannot_escape(&self, ply: usize, piece: Cell) -> bool {
        let grid = &self.grids[ply];
        let can_be_taken = |reply: &Route| {
            let answers = grid.after(reply).routes();
            answers
                .iter()
                .any(|answer| answer.victims.contains(&follow(piece, reply)))
        };
        self.is_taken_after(ply, piece) && grid.routes().iter().all(can_be_taken)
    }

    fn shows(&self, motif: Motif, side: Side) -> bool {
        let (grids, routes) = (&self.grids, &self.routes);
        match motif {
            Motif::TurkishStrike => self.plies(!side).any(|ply| {
                let could_go_on = !passed(&grids[ply + 1])
                    .captures_from(end(&routes[ply]))
                    .is_empty();
                routes[ply].victims.len() > 1
                    && could_go_on
                    && self.is_taken_after(ply, routes[ply].cells[0])
            }),
            Motif::RoundTrip => self
                .plies(side)
                .any(|ply| routes[ply].cells[0] == end(&routes[ply])),
            Motif::Opposition => {
                let is_opposed = |grid: &Grid| {
                    let [own, others] = [side, !side].map(|side| cells_of(grid, side));
                    let is_faced = |man: &Cell| {
                        own.iter()
                            .any(|at| at.0.abs_diff(man.0) == 2 && at.1.abs_diff(man.1) <= 2)
                    };
                    let has_no_king = grid.pieces.values().all(|piece| piece.rank == Rank::Man);
                    grid.turn != side
                        && has_no_king
                        && own.len() == others.len()
                        && others.iter().all(is_faced)
                };
                self.win(side).is_some() && grids.iter().any(is_opposed)
            }
            Motif::MajorityRule => self.replies(side).any(|ply| {
                let pieces = cells_of(&grids[ply], !side).into_iter();
                let mut captures = pieces.flat_map(|piece| grids[ply].captures_from(piece));
                let legal: Vec<_> = grids[ply].routes().iter().map(Route::outcome).collect();
                captures.any(|other| {
                    other.victims.len() < routes[ply].victims.len()
                        && !legal.contains(&other.outcome())
                })
            }),
            Motif::KingTrap => self.replies(side).any(|ply| {
                let is_lured = |king| {
                    routes[ply].cells[0] == king
                        && !routes[ply].victims.is_empty()
                        && self.is_taken_after(ply, king)
                };
                (cells_of(&grids[ply], !side).into_iter())
                    .filter(|piece| grids[ply].pieces[piece].rank == Rank::King)
                    .any(|king| is_lured(king) || self.cannot_escape(ply, king))
            }),
            Motif::Fork => self.replies(side).any(|ply| {
                let (attacker, is_quiet) =
                    (end(&routes[ply - 1]), routes[ply - 1].victims.is_empty());
                let threats = passed(&grids[ply]).captures_from(attacker);
                let differ = |one: &Route| {
                    threats.iter().any(|other| {
                        other
                            .victims
                            .iter()
                            .all(|victim| !one.victims.contains(victim))
                    })
                };
                let strikes =
                    |answer: &Route| answer.cells[0] == attacker && !answer.victims.is_empty();
                is_quiet && threats.iter().any(differ) && routes.get(ply + 1).is_some_and(strikes)
            }),
            Motif::Breakthrough => {
                self.gives_first(side)
                    && self.keeps_a_new_king(side)
                    && !self.keeps_a_new_king(!side)
            }
        }
    }
}
