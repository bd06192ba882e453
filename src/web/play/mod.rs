//! Games, and the rooms in which they are followed.

pub(super) mod game_list;
pub(super) mod game_request;
pub(super) mod game_session;
pub(super) mod presence;
pub(super) mod rooms;
pub(super) mod snapshot;
