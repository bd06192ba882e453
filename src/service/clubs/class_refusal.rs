//! What the rules of classes and their homework refuse.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClassRefusal {
    /// It does not exist, or the person is not in it.
    Gone,
    OnlyCoach,
    NotAPupil,
    JoinsOwn,
    Closed,
    Full {
        most: i64,
    },
    TooManyClasses {
        most: usize,
    },
    BadName {
        most: usize,
    },
    /// A class's games are played at one sitting, on a clock in minutes.
    SlowClock,
    NobodyToPair,
    BadDeadline {
        most_days: i64,
    },
    /// The book, the lessons or the drills go only up to this number.
    NoSuchPart {
        last: usize,
    },
    PartTooLarge {
        most: usize,
    },
    /// Every position of the part would be left out.
    NothingUsable,
    /// The pupil has played out all of a homework's positions.
    NoPositionLeft,
    /// The collection has only this many puzzles of the theme.
    FewPuzzles {
        count: usize,
    },
}
