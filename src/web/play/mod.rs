//! Games, and the rooms in which they are followed.

mod agenda;
pub(super) mod game_request;
pub(super) mod game_session;
pub(super) mod presence;
pub(super) mod rooms;
pub(super) mod snapshot;

use super::api::Api;

pub(super) fn calls(api: &mut impl Api) {
    api.add::<agenda::GetAgenda>();
}
