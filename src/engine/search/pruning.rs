//! Which of a position's later moves a search leaves out, and by how much it reduces the rest.

use super::thread::Node;
use super::tuning::{Reductions, Tuning};
use crate::rules::{Move, Rules};

/// A ply, in the units that a reduction is summed in.
const PLY: i32 = 256;

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub depth: i32,
    /// How far its evaluation falls short of `alpha`.
    pub deficit: i32,
    pub is_pv: bool,
    /// Whether the other side would have a capture, were it to move.
    pub is_threatened: bool,
}

/// What a move leaves the other side to capture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Offer {
    Nothing,
    Capture,
    /// A capture that has none in return. Only a mover who is under no threat is said to make one.
    Sacrifice,
}

impl Outlook {
    #[inline(always)]
    pub(super) fn offer<R: Rules>(self, tuning: &Tuning, child: &Node) -> Offer {
        let would_matter = tuning.reductions.sacrifice != 0 && !self.is_threatened;
        if !child.board.can_capture::<R>() {
            Offer::Nothing
        } else if would_matter && child.has_free_capture::<R>() {
            Offer::Sacrifice
        } else {
            Offer::Capture
        }
    }

    /// Futility and late move pruning, of the move that has this `index` and leads to `child`.
    #[inline(always)]
    pub(super) fn prunes<R: Rules>(
        self,
        tuning: &Tuning,
        index: usize,
        mv: Move,
        child: &Node,
        offer: Offer,
    ) -> bool {
        let Self { depth, deficit, .. } = self;
        match offer {
            Offer::Nothing if mv.crowns() || self.is_threatened => false,
            Offer::Nothing => {
                (tuning.late_moves).is_reached(index as i32 - depth * depth, depth)
                    || tuning.futility.is_reached(deficit, depth) && !child.is_threatened::<R>()
            }
            Offer::Sacrifice if tuning.sacrifice_futility.is_reached(deficit, depth) => true,
            Offer::Sacrifice | Offer::Capture => tuning.offer_futility.is_reached(deficit, depth),
        }
    }

    /// Late move reductions (LMR): more plies for a later move and for a deeper search.
    #[inline(always)]
    pub(super) fn reduction(
        self,
        terms: &Reductions,
        index: usize,
        history: i32,
        offer: Offer,
    ) -> i32 {
        /// Ten times the natural logarithm.
        const LOG: [u8; 32] = [
            0, 0, 7, 11, 14, 16, 18, 19, 21, 22, 23, 24, 25, 26, 26, 27, 28, 28, 29, 29, 30, 30,
            31, 31, 32, 32, 33, 33, 33, 34, 34, 34,
        ];
        let log = |number: usize| i32::from(LOG[number.min(LOG.len() - 1)]);
        let sum = terms.base
            + terms.lateness * log(self.depth as usize) * log(index + 1) / 100
            + terms.in_pv * i32::from(self.is_pv)
            + terms.under_threat * i32::from(self.is_threatened)
            + terms.history * history / 4096
            + match offer {
                Offer::Nothing => terms.deficit * self.deficit.clamp(-30, 80) / 10,
                Offer::Capture => terms.offer,
                Offer::Sacrifice => terms.offer + terms.sacrifice,
            };
        (sum / PLY).min(self.depth - 1).max(0)
    }
}
