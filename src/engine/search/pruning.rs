//! Which moves a search cuts short or leaves out. Margins are in hundredths of a man.

/// How selective a search is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Pruning {
    /// For levels 1 to 7. It never changes, since people's ratings rest on those levels.
    Fixed,
    /// For the full-strength engine, and for training.
    Full,
}

/// ProbCut applies from this depth on, and razoring and late move pruning up to it.
pub(super) const SHALLOW: i32 = 4;
/// A position under threat is searched on, unless the mover's lead exceeds this.
pub(super) const THREAT_MARGIN: i32 = 40;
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

impl Pruning {
    #[inline(always)]
    pub(super) fn is_full(self) -> bool {
        self == Self::Full
    }

    /// Reverse futility pruning: whether a mover who is under no threat can be taken to keep a lead.
    #[inline(always)]
    pub(super) fn keeps(self, lead: i32, depth: i32) -> bool {
        match self {
            Self::Fixed => depth <= SHALLOW && lead >= 15 * depth,
            Self::Full => depth <= 7 && lead >= 12 * depth,
        }
    }

    /// ProbCut: a depth, and the margin over `beta` at which its search stands for the full one.
    #[inline(always)]
    pub(super) fn probcut(self, depth: i32) -> (i32, i32) {
        match self {
            Self::Fixed => (depth * 2 / 5, 10 + 4 * depth),
            Self::Full => (depth / 3, 6 + 4 * depth),
        }
    }

    /// The same under `alpha`, for a mover who is that far behind already.
    #[inline(always)]
    pub(super) fn low_probcut(self, deficit: i32, depth: i32) -> Option<(i32, i32)> {
        let margin = 15 + 4 * depth;
        (self.is_full() && depth > SHALLOW && deficit > margin).then_some((depth / 2, margin))
    }

    /// Razoring: whether the mover is so far behind that a ply less will do.
    #[inline(always)]
    pub(super) fn razors(self, deficit: i32, depth: i32) -> bool {
        self.is_full() && (2..=SHALLOW).contains(&depth) && deficit > 60
    }
}

impl Outlook {
    /// Late move pruning: whether a calm move comes too late in the order to be tried.
    #[inline(always)]
    pub(super) fn is_late(self, index: usize) -> bool {
        self.depth <= SHALLOW && index as i32 >= 3 + self.depth * self.depth
    }

    /// Futility pruning: whether only a sacrifice or a threat could make up the deficit.
    #[inline(always)]
    pub(super) fn is_futile(self) -> bool {
        self.depth <= 5 && self.deficit >= 11 * (self.depth + 1)
    }

    /// Late move reductions (LMR): more plies for a later move and for a deeper search. The full
    /// search adds to that for a mover who is behind or under threat, and takes off for a good history.
    #[inline(always)]
    pub(super) fn reduction(
        self,
        pruning: Pruning,
        index: usize,
        history: i32,
        offers: bool,
    ) -> i32 {
        /// Ten times the natural logarithm.
        const LOG: [u8; 32] = [
            0, 0, 7, 11, 14, 16, 18, 19, 21, 22, 23, 24, 25, 26, 26, 27, 28, 28, 29, 29, 30, 30,
            31, 31, 32, 32, 33, 33, 33, 34, 34, 34,
        ];
        let log = |number: usize| i32::from(LOG[number.min(LOG.len() - 1)]);
        let lateness = log(self.depth as usize) * log(index + 1);
        let mut sum = PLY / 2 + lateness * 3 / 2 - PLY * i32::from(self.is_pv);
        if pruning.is_full() {
            sum += lateness / 5 + PLY / 2 * i32::from(self.is_threatened) - history / 64;
            sum += if offers {
                0
            } else {
                4 * self.deficit.clamp(-30, 80)
            };
        }
        (sum / PLY).min(self.depth - 1).max(0)
    }
}
