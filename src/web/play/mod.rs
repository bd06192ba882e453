//! Games, and the rooms in which they are followed.

mod against_bot;
mod agenda;
mod challenges;
mod details;
pub(super) mod game_request;
pub(super) mod game_session;
mod history;
mod home;
pub(super) mod presence;
mod profile;
pub(super) mod rooms;
mod seeks;
pub(super) mod snapshot;
mod talk;
mod terms;

use super::api::Api;

pub(super) fn calls(api: &mut impl Api) {
    api.add::<agenda::GetAgenda>();
    api.add::<home::GetHome>();
    api.add::<against_bot::GetUsual>();
    api.add::<against_bot::PlayBot>();
    api.add::<challenges::IssueChallenge>();
    api.add::<challenges::GetChallenge>();
    api.add::<challenges::AnswerChallenge>();
    api.add::<seeks::GetLobby>();
    api.add::<seeks::StartSeek>();
    api.add::<seeks::CancelSeek>();
    api.add::<seeks::AcceptSeek>();
    api.add::<talk::GetTalk>();
    api.add::<talk::Say>();
    api.add::<talk::TakeLines>();
    api.add::<talk::LimitOpponent>();
    api.add::<history::GetHistory>();
    api.add::<history::FindOpponents>();
    api.add::<profile::GetProfile>();
}
