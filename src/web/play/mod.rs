//! Games, and the rooms in which they are followed.

mod agenda;
mod details;
pub(super) mod game_request;
pub(super) mod game_session;
mod history;
pub(super) mod presence;
mod profile;
pub(super) mod rooms;
pub(super) mod snapshot;
mod talk;

use super::api::Api;

pub(super) fn calls(api: &mut impl Api) {
    api.add::<agenda::GetAgenda>();
    api.add::<talk::GetTalk>();
    api.add::<talk::Say>();
    api.add::<talk::TakeLines>();
    api.add::<talk::LimitOpponent>();
    api.add::<history::GetHistory>();
    api.add::<history::FindOpponents>();
    api.add::<profile::GetProfile>();
}
