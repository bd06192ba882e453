//! How long a send may take, and how often one that goes unanswered is made.
//!
//! A call that got no answer may well have been carried out, so each repeat of a new message may
//! show as a copy.

use std::time::Duration;

use crate::priority::Priority;
use crate::store::Due;

const EDIT_TIMEOUT: Duration = Duration::from_secs(10);
const POST_TIMEOUT: Duration = Duration::from_secs(30);
/// A failure that took this long is a client's time-out. A refused connection fails sooner.
pub(super) const UNANSWERED_AFTER: Duration = Duration::from_secs(8);

/// An edit is given up on early, since repeating it is harmless. Its repeat gets more time.
pub(super) fn call(due: &Due) -> Duration {
    if due.message.sent_as.is_some() && due.unanswered == 0 {
        EDIT_TIMEOUT
    } else {
        POST_TIMEOUT
    }
}

/// How long a delivery holds its chat: time to compose and draw the message, and then for the call.
pub(super) fn lease(priority: Priority) -> Duration {
    let preparing = match priority {
        Priority::Replay => Duration::from_mins(5),
        _ => Duration::from_secs(15),
    };
    preparing + POST_TIMEOUT
}

/// How many sends may time out before the message is dropped. A game cannot go on without its
/// board, so for a board the risk of copies is accepted.
pub(super) fn most_unanswered(priority: Priority) -> i64 {
    match priority {
        Priority::TimedBoard | Priority::EventBoard | Priority::Board => 14,
        Priority::Answer => 3,
        Priority::Background | Priority::Replay => 2,
    }
}
