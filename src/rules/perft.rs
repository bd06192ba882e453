//! Counts the leaves of the move tree, to compare the generator with published figures.

use super::{
    Board, MoveList, Position, Rules,
    capture::{self, Routes},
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
        with_rules!(self.variant(), R => leaves::<R>(&self.board(), depth, routes))
    }
}

fn leaves<R: Rules>(board: &Board, depth: u8, routes: Routes) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut list = MoveList::new();
    capture::list::<R>(board, routes, &mut list);
    if list.is_empty() {
        board.add_quiet_moves::<R>(&mut list);
    }
    if depth == 1 {
        return list.len() as u64;
    }
    list.iter()
        .map(|&mv| leaves::<R>(&board.play(mv), depth - 1, routes))
        .sum()
}
