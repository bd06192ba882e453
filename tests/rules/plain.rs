//! A slow move generator on a grid, written straight from the rule book, that shares no code with the real one.

use std::collections::{BTreeMap, BTreeSet};

use damka::rules::{
    Piece, Position, Rank, Side,
    Variant::{self, *},
};

/// Row and file.
pub type Cell = (i8, i8);

const DIAGONALS: [Cell; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const ROWS_AND_FILES: [Cell; 4] = [(-2, 0), (2, 0), (0, -2), (0, 2)];

#[derive(Clone, Debug)]
pub struct Route {
    pub cells: Vec<Cell>,
    pub victims: Vec<Cell>,
    pub crowns: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub variant: Variant,
    pub turn: Side,
    pub pieces: BTreeMap<Cell, Piece>,
    /// For each side, the king that has made plain moves running, and how many.
    streaks: [Option<(Cell, u8)>; 2],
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
            streaks: Side::BOTH.map(|side| {
                let (king, moves) = position.king_streak(side)?;
                Some(((king.row() as i8, king.file() as i8), moves))
            }),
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
            let is_king = piece.rank == Rank::King;
            captures.extend(self.captures_from(from));
            if self.streaks[self.turn.index()] == Some((from, 3)) {
                continue;
            }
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
        let best = captures.iter().map(|route| self.merit(route)).max();
        captures.retain(|route| Some(self.merit(route)) == best);
        if captures.is_empty() { steps } else { captures }
    }

    /// What the rule book compares, in its order.
    fn merit(&self, route: &Route) -> Vec<i32> {
        let is_king = |cell: &Cell| i32::from(self.pieces[cell].rank == Rank::King);
        let order: Vec<i32> = route.victims.iter().map(is_king).collect();
        let (pieces, kings) = (order.len() as i32, order.iter().sum());
        let by_king = is_king(&route.cells[0]);
        match self.variant {
            Russian | English | Pool | Giveaway => vec![],
            International | Brazilian | Antidraughts => vec![pieces],
            Czech => vec![by_king],
            Spanish => vec![pieces, kings],
            Italian => [vec![pieces, by_king, kings], order].concat(),
            Frisian => vec![pieces + kings, -kings, by_king],
            other => panic!("no rule book for {other}"),
        }
    }

    /// The whole series that continue `so_far`. None if it cannot go on.
    fn go_on(&self, so_far: &Route, is_king: bool) -> Vec<Route> {
        let at = *so_far.cells.last().unwrap();
        let mut routes = Vec::new();
        let more = ROWS_AND_FILES
            .into_iter()
            .filter(|_| self.variant == Frisian);
        for way in DIAGONALS.into_iter().chain(more) {
            let run_up = if self.flies(is_king) {
                self.free_cells(at, way, true)
            } else {
                vec![]
            };
            let before = run_up.last().unwrap_or(&at);
            let victim = (before.0 + way.0, before.1 + way.1);
            let is_prey = self.pieces.get(&victim).is_some_and(|piece| {
                piece.side != self.turn
                    && (is_king || piece.rank == Rank::Man || self.variant != Italian)
            });
            let is_allowed = is_king
                || self.is_forward(way)
                || !matches!(self.variant, English | Italian | Spanish | Czech);
            if !is_prey || !is_allowed || so_far.victims.contains(&victim) {
                continue;
            }
            let (mut longer, mut stopping) = (Vec::new(), Vec::new());
            for landing in self.free_cells(victim, way, is_king) {
                let mut route = so_far.clone();
                route.cells.push(landing);
                route.victims.push(victim);
                let arrives = !is_king && self.is_last_row(landing);
                let is_crowned_now = arrives && matches!(self.variant, Russian | Giveaway);
                route.crowns |= is_crowned_now;
                longer.extend(self.go_on(&route, is_king || is_crowned_now));
                route.crowns |= arrives;
                stopping.push(route);
            }
            routes.extend(if longer.is_empty() { stopping } else { longer });
        }
        routes
    }

    /// The captures of one piece, whether or not the rules put another first.
    pub fn captures_from(&self, from: Cell) -> Vec<Route> {
        let mut lifted = self.clone();
        let is_king = lifted.pieces.remove(&from).unwrap().rank == Rank::King;
        let start = Route {
            cells: vec![from],
            victims: vec![],
            crowns: false,
        };
        lifted.go_on(&start, is_king)
    }

    pub fn after(&self, route: &Route) -> Grid {
        let mut next = Grid {
            turn: !self.turn,
            ..self.clone()
        };
        let mut piece = next.pieces.remove(&route.cells[0]).unwrap();
        let streak = &mut next.streaks[self.turn.index()];
        let so_far = streak.take().filter(|&(king, _)| king == route.cells[0]);
        if self.variant == Frisian && piece.rank == Rank::King && route.victims.is_empty() {
            *streak = Some((route.cells[1], so_far.map_or(1, |(_, moves)| moves + 1)));
        }
        if route.crowns {
            piece.rank = Rank::King;
        }
        next.pieces.retain(|cell, _| !route.victims.contains(cell));
        next.pieces.insert(*route.cells.last().unwrap(), piece);
        for side in Side::BOTH {
            let man = Piece {
                side,
                rank: Rank::Man,
            };
            let has_men = next.pieces.values().any(|&piece| piece == man);
            next.streaks[side.index()]
                .take_if(|(king, _)| !has_men || route.victims.contains(king));
        }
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
        is_king && !matches!(self.variant, English | Italian)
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
