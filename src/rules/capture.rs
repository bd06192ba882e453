//! Finds every series of captures.
//!
//! A captured piece leaves `capturable` but never joins `empty`: so it blocks, and is not jumped twice.

use std::{collections::HashSet, marker::PhantomData};

use super::{
    Board, Move, MoveList, Priority, Rules, Side, Square,
    diagonal::{each_direction, flight, shift, squares},
};

/// Whether routes that come to the same move are listed once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Routes {
    Merged,
    Each,
    /// With the captures that the game's [`Priority`] forbids. A move may be listed more than once.
    Unranked,
}

/// It takes a loop to reach one end by two routes, and a loop has four corners.
const SHORTEST_LOOP: u32 = 4;

/// With eight directions, the routes of a long capture far outnumber the sets of pieces that they
/// take. From this many pieces on, the search remembers where it has been.
const LONG_CAPTURE: u32 = 5;

#[inline(always)]
pub(super) fn exists<R: Rules>(board: &Board) -> bool {
    if short_jumpers::<R>(board) != 0 {
        return true;
    }
    let (capturable, empty) = (board.pieces(!board.turn), board.empty::<R>());
    for king in squares(flying_kings::<R>(board)) {
        let mut victims = 0;
        each_direction!(D of R => victims |= victim(king, D, capturable, empty));
        if victims != 0 {
            return true;
        }
    }
    false
}

#[inline(always)]
pub(super) fn list<R: Rules>(board: &Board, routes: Routes, list: &mut MoveList) {
    list.clear();
    if exists::<R>(board) {
        list_all::<R::Moves>(board, routes, list);
    }
}

#[inline(always)]
fn list_all<R: Rules>(board: &Board, routes: Routes, list: &mut MoveList) {
    let (capturable, empty) = (board.pieces(!board.turn), board.empty::<R>());
    let mut visited = R::ORTHOGONAL.then(HashSet::new);
    let mut search = CaptureSearch::<R> {
        list,
        routes,
        side: board.turn,
        crowning_row: R::CROWNING_ROW[board.turn.index()],
        opponents: capturable,
        kings: board.kings,
        best: 0,
        king_order: 0,
        visited: visited.as_mut(),
        from: Square::from_bit(0),
        is_man: true,
        empty,
        rules: PhantomData,
    };
    let flying = flying_kings::<R>(board);
    for from in squares(short_jumpers::<R>(board) | flying) {
        let bit = 1 << from.bit();
        search.from = from;
        search.is_man = board.kings & bit == 0;
        search.empty = empty | bit;
        if R::ORTHOGONAL
            && let Some(visited) = &mut search.visited
        {
            visited.clear();
        }
        if flying & bit == 0 {
            search.jump(from, search.neighbours(from, capturable), capturable, 0);
        } else {
            search.fly_any_way(from, capturable, 0);
        }
    }
}

/// How many captures there are, if the mover has only men and none can jump twice. That is most
/// positions, and takes no branch on each piece.
#[inline(always)]
pub(super) fn count_single_jumps<R: Rules>(board: &Board) -> Option<u32> {
    let (own, capturable) = (board.pieces(board.turn), prey_of_men::<R>(board));
    let values_kings = matches!(
        R::PRIORITY,
        Priority::MostPiecesThenKings | Priority::GreatestValue
    );
    if values_kings && capturable & board.kings != 0 {
        return None;
    }
    let empty = board.empty::<R>();
    let (mut count, mut landings, mut can_jump) = (0, 0, 0);
    each_direction!(D of R => if men_capture::<R>(board.turn, D) {
        // A jump straight back would land on the square that the man left, which is not in `empty`.
        let starts = shift(capturable, -D) & shift(empty, -2 * D);
        count += (own & starts).count_ones();
        landings |= shift(own & starts, 2 * D);
        can_jump |= starts;
    });
    if R::CROWNS_MID_CAPTURE {
        can_jump |= R::CROWNING_ROW[board.turn.index()];
    }
    (landings & can_jump | own & board.kings == 0).then_some(count)
}

#[inline(always)]
fn prey_of_men<R: Rules>(board: &Board) -> u64 {
    if R::MEN_TAKE_KINGS {
        board.pieces(!board.turn)
    } else {
        board.pieces(!board.turn) & !board.kings
    }
}

#[inline(always)]
fn flying_kings<R: Rules>(board: &Board) -> u64 {
    if R::KINGS_FLY {
        board.pieces(board.turn) & board.kings
    } else {
        0
    }
}

/// The pieces that can jump a neighbour.
#[inline(always)]
fn short_jumpers<R: Rules>(board: &Board) -> u64 {
    let (capturable, empty) = (board.pieces(!board.turn), board.empty::<R>());
    let mut jumpers = 0;
    each_direction!(D of R => {
        let men = if R::MEN_TAKE_KINGS { u64::MAX } else { !shift(board.kings, -D) };
        let allowed = if men_capture::<R>(board.turn, D) { men | board.kings } else { board.kings };
        jumpers |= allowed & shift(capturable, -D) & shift(empty, -2 * D)
    });
    jumpers & board.pieces(board.turn)
}

#[inline(always)]
fn men_capture<R: Rules>(side: Side, direction: i8) -> bool {
    R::MEN_CAPTURE_BACK || (direction < 0) == (side == Side::White)
}

/// The bit of the piece that a flying king can take in this direction, or 0.
#[inline(always)]
pub(super) fn victim(king: Square, direction: i8, capturable: u64, empty: u64) -> u64 {
    flight(king, direction, empty).1 & capturable & shift(empty, -direction)
}

/// The state of the search for one piece's captures. `capturable` and `taken` travel as arguments.
struct CaptureSearch<'a, R> {
    list: &'a mut MoveList,
    routes: Routes,
    side: Side,
    crowning_row: u64,
    opponents: u64,
    kings: u64,
    /// The [`rank`](Self::rank) of the captures in the list.
    best: u32,
    /// A bit for each king that this route has taken, the first victim's highest.
    king_order: u16,
    /// Each square on which this piece has landed in a long capture, with what was left to take.
    visited: Option<&'a mut HashSet<(Square, u64)>>,
    from: Square,
    is_man: bool,
    empty: u64,
    rules: PhantomData<R>,
}

impl<R: Rules> CaptureSearch<'_, R> {
    /// The neighbours that a man or a short king can jump. One set, so that one loop serves all directions.
    #[inline(always)]
    fn neighbours(&self, at: Square, capturable: u64) -> u64 {
        let mut victims = 0;
        each_direction!(D of R => if men_capture::<R>(self.side, D) || !self.is_man {
            victims |= shift(1 << at.bit(), D) & shift(self.empty, -D);
        });
        if !R::MEN_TAKE_KINGS && self.is_man {
            victims &= !self.kings;
        }
        victims & capturable
    }

    /// Follows a man or a short king over each of `victims`.
    #[inline(always)]
    fn jump(&mut self, at: Square, victims: u64, capturable: u64, taken: u32) {
        for over in squares(victims) {
            let to = Square::from_bit(2 * over.bit() - at.bit());
            let capturable = capturable ^ 1 << over.bit();
            if matches!(R::PRIORITY, Priority::MostPiecesThenRank) {
                let is_king = (self.kings >> over.bit() & 1) as u16;
                self.king_order = self.king_order & !(0xfff >> taken) | is_king << 11 >> taken;
            }
            let crowns = self.is_man && self.crowning_row >> to.bit() & 1 != 0;
            if R::CROWNS_MID_CAPTURE && crowns && self.fly_any_way(to, capturable, taken + 1) {
                continue;
            }
            match self.neighbours(to, capturable) {
                0 => self.end(to, capturable, taken + 1, crowns),
                next => self.jump_on(to, next, capturable, taken + 1),
            }
        }
    }

    /// Most captures are one jump, which stays inline. The rest recurse through here.
    #[inline(never)]
    fn jump_on(&mut self, at: Square, victims: u64, capturable: u64, taken: u32) {
        if !self.has_visited(at, capturable, taken) {
            self.jump(at, victims, capturable, taken);
        }
    }

    /// Whether another route has come to the same point, so that all that follows is listed already.
    #[inline(always)]
    fn has_visited(&mut self, at: Square, capturable: u64, taken: u32) -> bool {
        R::ORTHOGONAL
            && taken >= LONG_CAPTURE
            && self.routes != Routes::Each
            && (self.visited.as_mut()).is_some_and(|visited| !visited.insert((at, capturable)))
    }

    /// Follows a flying king in every direction, and tells whether it can take anything.
    fn fly_any_way(&mut self, at: Square, capturable: u64, taken: u32) -> bool {
        let mut takes = false;
        each_direction!(D of R => takes |= self.fly::<D>(at, capturable, taken));
        takes
    }

    #[inline(always)]
    fn fly<const D: i8>(&mut self, at: Square, capturable: u64, taken: u32) -> bool {
        let victim = victim(at, D, capturable, self.empty);
        if victim != 0 {
            let over = Square::from_bit(victim.trailing_zeros() as u8);
            self.land::<D>(over, capturable ^ victim, taken + 1);
        }
        victim != 0
    }

    /// Tries the squares behind a king's victim. It may stop on one only if it can go on from none.
    fn land<const D: i8>(&mut self, over: Square, capturable: u64, taken: u32) {
        let landings = flight(over, D, self.empty).0;
        let mut goes_on = self.fly::<D>(over, capturable, taken);
        for at in squares(landings) {
            if self.has_visited(at, capturable, taken) {
                each_direction!(T of R => goes_on |= victim(at, T, capturable, self.empty) != 0);
                continue;
            }
            each_direction!(T of R => if const { T.abs() != D.abs() } {
                goes_on |= self.fly::<T>(at, capturable, taken);
            });
        }
        if !goes_on {
            for at in squares(landings) {
                // A man flies only once it has been crowned on the way.
                self.end(at, capturable, taken, self.is_man);
            }
        }
    }

    /// A number that is greater for a capture that the game's [`Priority`] puts first.
    #[inline(always)]
    fn rank(&self, captured: u64, taken: u32) -> u32 {
        let (kings, by_king) = (
            (captured & self.kings).count_ones(),
            u32::from(!self.is_man),
        );
        match R::PRIORITY {
            Priority::Free => 0,
            Priority::KingFirst => by_king,
            Priority::MostPieces => taken,
            Priority::MostPiecesThenKings => taken << 8 | kings,
            Priority::MostPiecesThenRank => {
                taken << 24 | by_king << 20 | kings << 12 | u32::from(self.king_order)
            }
            Priority::GreatestValue => capture_value(taken, kings) << 1 | by_king,
        }
    }

    #[inline(always)]
    fn end(&mut self, to: Square, capturable: u64, taken: u32, crowns: bool) {
        let captured = self.opponents ^ capturable;
        if !matches!(R::PRIORITY, Priority::Free) {
            let rank = self.rank(captured, taken);
            if rank < self.best {
                return;
            }
            if rank > self.best && self.routes != Routes::Unranked {
                self.best = rank;
                self.list.clear();
            }
        }
        let mv = Move::capture::<R>(self.from, to, captured, crowns);
        let has_one_route = taken < if R::ORTHOGONAL { 2 } else { SHORTEST_LOOP };
        if has_one_route || self.routes != Routes::Merged || !self.list.contains(&mv) {
            self.list.push(mv);
        }
    }
}

/// What so many pieces, with so many kings among them, are worth under [`Priority::GreatestValue`].
#[inline(always)]
fn capture_value(pieces: u32, kings: u32) -> u32 {
    100 * pieces + 99 * kings
}
