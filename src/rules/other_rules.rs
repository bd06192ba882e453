//! Games that are written just as Russian draughts is, and are known only so that they can be refused.

use super::{Brazilian, Czech, MoveList, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OtherRules {
    /// Men capture only forward. A king's duty to capture before a man is left out: it only forbids moves.
    Czech,
    /// International rules on the small board.
    Brazilian,
}

impl OtherRules {
    pub(crate) const ALL: [Self; 2] = [Self::Czech, Self::Brazilian];

    /// The moves that these rules allow in a Russian position.
    pub(crate) fn moves(self, position: &Position) -> MoveList {
        let mut list = MoveList::new();
        match self {
            Self::Czech => position.board().generate::<Czech>(&mut list),
            Self::Brazilian => position.board().generate::<Brazilian>(&mut list),
        }
        list
    }
}
