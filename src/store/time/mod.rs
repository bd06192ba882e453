//! Game time and each platform's timeline, which stand still in an outage.

pub(super) mod heartbeat;
pub(super) mod timelines;
pub(super) mod uptime;
