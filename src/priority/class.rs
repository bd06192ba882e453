//! The classes of work.

/// Work that has waited too long gets one turn in this many, so that no class can starve another.
pub(crate) const OVERDUE_SHARE: u32 = 4;

/// Whatever sorts first is served first. The numbers are stored.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::EnumCount, strum::FromRepr,
)]
#[repr(i8)]
pub(crate) enum Priority {
    /// A board of a game that is played against a clock of minutes.
    TimedBoard = -1,
    /// The same in a tournament or a class. Their games come by the dozen, so where sends are short
    /// they do the waiting. That costs no time on a clock, which starts when the board arrives.
    EventBoard = 0,
    Board = 1,
    /// What somebody has just asked for.
    #[default]
    Answer = 2,
    /// What nobody is watching for, such as clean-up or the parts of a large file.
    Background = 3,
    /// One costs as much as a hundred boards.
    Replay = 4,
}

impl Priority {
    pub(crate) const LOWEST: Self = Self::Replay;

    pub(crate) fn of_board(is_timed: bool) -> Self {
        if is_timed {
            Self::TimedBoard
        } else {
            Self::Board
        }
    }

    /// Counts from the most urgent class, which is 0.
    pub(super) fn index(self) -> usize {
        (self as i8).abs_diff(Self::TimedBoard as i8).into()
    }

    pub(crate) fn is_board(self) -> bool {
        self <= Self::Board
    }
}
