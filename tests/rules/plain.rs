//! A slow move generator on a grid, written straight from the rule book, that shares no code with the real one.

use std::collections::{BTreeMap, BTreeSet};

use damka::rules::{Piece, Position, Rank, Side, Variant};

/// Row and file.
pub type Cell = (i8, i8);

const DIAGONALS: [Cell; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Debug)]
pub struct Route {
    pub cells: Vec<Cell>,
    pub victims: Vec<Cell>,
    pub crowns: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    variant: Variant,
    turn: Side,
    pieces: BTreeMap<Cell, Piece>,
}

impl Grid {
    pub fn new(position: &Position) -> Grid {
        let squares = position.variant().squares().into_iter();
        let pieces = squares.filter_map(|square| {
            Some((
                (square.row() as i8, square.file() as i8),
                position.piece_at(square)?,
            ))
        });
        Grid {
            variant: position.variant(),
            turn: position.turn(),
            pieces: pieces.collect(),
        }
    }

    /// Every legal route, with each landing square of a flying king.
    pub fn routes(&self) -> Vec<Route> {
        let (mut captures, mut steps) = (Vec::new(), Vec::new());
        for (&from, piece) in self
            .pieces
            .iter()
            .filter(|(_, piece)| piece.side == self.turn)
        {
            let mut lifted = self.clone();
            lifted.pieces.remove(&from);
            let is_king = piece.rank == Rank::King;
            captures.extend(lifted.go_on(
                &Route {
                    cells: vec![from],
                    victims: vec![],
                    crowns: false,
                },
                is_king,
            ));
            for way in DIAGONALS
                .into_iter()
                .filter(|&way| is_king || self.is_forward(way))
            {
                for to in self.free_cells(from, way, is_king) {
                    steps.push(Route {
                        cells: vec![from, to],
                        victims: vec![],
                        crowns: !is_king && self.is_last_row(to),
                    });
                }
            }
        }
        let most = captures.iter().map(|route| route.victims.len()).max();
        captures.retain(|route| {
            self.variant != Variant::International || Some(route.victims.len()) == most
        });
        if captures.is_empty() { steps } else { captures }
    }

    /// The whole series that continue `so_far`. None if it cannot go on.
    fn go_on(&self, so_far: &Route, is_king: bool) -> Vec<Route> {
        let at = *so_far.cells.last().unwrap();
        let mut routes = Vec::new();
        for way in DIAGONALS {
            let run_up = if self.flies(is_king) {
                self.free_cells(at, way, true)
            } else {
                vec![]
            };
            let before = run_up.last().unwrap_or(&at);
            let victim = (before.0 + way.0, before.1 + way.1);
            let is_prey = self
                .pieces
                .get(&victim)
                .is_some_and(|piece| piece.side != self.turn);
            let is_allowed = is_king || self.is_forward(way) || self.variant != Variant::English;
            if !is_prey || !is_allowed || so_far.victims.contains(&victim) {
                continue;
            }
            let (mut longer, mut stopping) = (Vec::new(), Vec::new());
            for landing in self.free_cells(victim, way, is_king) {
                let mut route = so_far.clone();
                route.cells.push(landing);
                route.victims.push(victim);
                let arrives = !is_king && self.is_last_row(landing);
                let is_crowned_now = arrives && self.variant == Variant::Russian;
                route.crowns |= is_crowned_now;
                longer.extend(self.go_on(&route, is_king || is_crowned_now));
                route.crowns |= arrives;
                stopping.push(route);
            }
            routes.extend(if longer.is_empty() { stopping } else { longer });
        }
        routes
    }

    pub fn after(&self, route: &Route) -> Grid {
        let mut next = Grid {
            turn: !self.turn,
            ..self.clone()
        };
        let mut piece = next.pieces.remove(&route.cells[0]).unwrap();
        if route.crowns {
            piece.rank = Rank::King;
        }
        next.pieces.retain(|cell, _| !route.victims.contains(cell));
        next.pieces.insert(*route.cells.last().unwrap(), piece);
        next
    }

    fn free_cells(&self, from: Cell, way: Cell, is_king: bool) -> Vec<Cell> {
        let board = 0..self.variant.size() as i8;
        (1..if self.flies(is_king) { 10 } else { 2 })
            .map(|steps| (from.0 + steps * way.0, from.1 + steps * way.1))
            .take_while(|cell| {
                board.contains(&cell.0)
                    && board.contains(&cell.1)
                    && !self.pieces.contains_key(cell)
            })
            .collect()
    }

    fn flies(&self, is_king: bool) -> bool {
        is_king && self.variant != Variant::English
    }

    fn is_forward(&self, way: Cell) -> bool {
        way.0 == if self.turn == Side::White { -1 } else { 1 }
    }

    fn is_last_row(&self, cell: Cell) -> bool {
        cell.0
            == if self.turn == Side::White {
                0
            } else {
                self.variant.size() as i8 - 1
            }
    }
}

impl Route {
    /// What makes two routes one move.
    pub fn outcome(&self) -> (Cell, Cell, BTreeSet<Cell>, bool) {
        (
            self.cells[0],
            *self.cells.last().unwrap(),
            self.victims.iter().copied().collect(),
            self.crowns,
        )
    }
}
