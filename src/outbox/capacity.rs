//! How many more deliveries of each class can start. A message that cannot start yet stays in the
//! store, where it does not block its chat and a more urgent message can overtake it.

use crate::priority::Priority;

/// Enough that a few dozen stalled chats do not hold up the rest.
const MOST_IN_FLIGHT: usize = 256;
/// The most deliveries that are not boards. The rest of the capacity is reserved for boards.
const MOST_THAT_ARE_NO_BOARDS: usize = MOST_IN_FLIGHT / 2;
/// A replay is as large as twenty boards, so many at once would slow the boards' uploads.
const MOST_REPLAYS: usize = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct Capacity {
    in_flight: usize,
    no_boards: usize,
    replays: usize,
    /// Replays are drawn one at a time.
    pub is_drawing_replay: bool,
}

impl Capacity {
    /// The least urgent class that can start now.
    pub(super) fn lowest(self) -> Option<Priority> {
        if self.in_flight >= MOST_IN_FLIGHT {
            None
        } else if self.no_boards >= MOST_THAT_ARE_NO_BOARDS {
            Some(Priority::Board)
        } else if self.is_drawing_replay || self.replays >= MOST_REPLAYS {
            Some(Priority::Background)
        } else {
            Some(Priority::Replay)
        }
    }

    pub(super) fn take(&mut self, priority: Priority) {
        self.in_flight += 1;
        self.no_boards += usize::from(!priority.is_board());
        self.replays += usize::from(priority == Priority::Replay);
        self.is_drawing_replay |= priority == Priority::Replay;
    }

    pub(super) fn give_back(&mut self, priority: Priority) {
        self.in_flight -= 1;
        self.no_boards -= usize::from(!priority.is_board());
        self.replays -= usize::from(priority == Priority::Replay);
    }
}
