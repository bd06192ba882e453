//! Tournaments and seasons.

pub(super) mod files;
mod lists;
mod page;
mod plan;
mod seasons;
mod team_page;
mod teams;
pub(super) mod tournament_rooms;
pub(super) mod tournament_session;
mod tournaments;

use super::api::Api;

pub(super) fn calls(api: &mut impl Api) {
    api.add::<lists::ListTournaments>();
    api.add::<lists::GetClubEvents>();
    api.add::<tournaments::OpenTournament>();
    api.add::<tournaments::GetTournament>();
    api.add::<tournaments::ChangeTournament>();
    api.add::<tournaments::GetPairings>();
    api.add::<tournaments::GetCandidates>();
    api.add::<tournaments::GetSeasonChoices>();
    api.add::<teams::GetClubMatches>();
    api.add::<teams::AcceptMatch>();
    api.add::<teams::ChangeTeam>();
    api.add::<seasons::GetSeason>();
    api.add::<seasons::EndSeason>();
}
