//! Counts the leaves of the move tree, to compare the generator with published figures.

use std::hint::select_unpredictable;

use super::{
    Board, MoveList, Position, Rules,
    capture::{self, Routes},
    processor::{Avx2, with_avx2},
    with_rules,
};

/// What [`Position::perft`] counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// Routes with the same start, end, captures and crowning count once.
    #[default]
    Moves,
    /// Each order of taking the pieces counts.
    Routes,
}

impl Position {
    /// The number of ways to play `depth` plies from here, with no regard to draw rules.
    ///
    /// ```
    /// use damka::rules::{Counting, Variant};
    ///
    /// assert_eq!(Variant::English.start().perft(5, Counting::Moves), 7361);
    /// ```
    pub fn perft(&self, depth: u8, counting: Counting) -> u64 {
        let routes = match counting {
            Counting::Moves => Routes::Merged,
            Counting::Routes => Routes::Each,
        };
        with_rules!(self.variant(), R => fastest::<<R as Rules>::Moves>(&self.board(), depth, routes))
    }
}

fn fastest<R: Rules>(board: &Board, depth: u8, routes: Routes) -> u64 {
    if Avx2::detect().is_some() {
        // SAFETY: checked just above.
        return unsafe { with_bit_instructions::<R>(board, depth, routes) };
    }
    portable::<R>(board, depth, routes)
}

with_avx2! {
    unsafe fn with_bit_instructions<R: Rules>(board: &Board, depth: u8, routes: Routes) -> u64 {
        // SAFETY: the caller's promise holds for the next ply too.
        count_leaves::<R>(board, depth, routes, |next| unsafe {
            with_bit_instructions::<R>(next, depth - 1, routes)
        })
    }
}

fn portable<R: Rules>(board: &Board, depth: u8, routes: Routes) -> u64 {
    count_leaves::<R>(board, depth, routes, |next| {
        portable::<R>(next, depth - 1, routes)
    })
}

/// The moves of the last ply are counted, not played.
#[inline(always)]
fn count_leaves<R: Rules>(
    board: &Board,
    depth: u8,
    routes: Routes,
    below: impl Fn(&Board) -> u64,
) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut list = MoveList::new();
    capture::list::<R>(board, routes, &mut list);
    if list.is_empty() {
        board.add_quiet_moves::<R>(&mut list);
    }
    let mut replies = MoveList::new();
    let mut count = 0;
    for &mv in list.iter() {
        let next = board.play::<R>(mv);
        count += if depth == 2 {
            let captures = capture::count_single_jumps::<R>(&next).unwrap_or_else(|| {
                capture::list::<R>(&next, routes, &mut replies);
                replies.len() as u32
            });
            select_unpredictable(captures == 0, next.count_quiet_moves::<R>(), captures).into()
        } else {
            below(&next)
        };
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{International, Variant};

    #[test]
    fn a_processor_without_bit_instructions_counts_the_same() {
        let start = Variant::International.start().board();
        assert_eq!(portable::<International>(&start, 5, Routes::Merged), 27117);
    }
}
