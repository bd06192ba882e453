//! Tournaments.

mod page;
mod plan;
pub(super) mod tournament_rooms;
pub(super) mod tournament_session;
mod tournaments;

use super::api::Api;

pub(super) fn calls(api: &mut impl Api) {
    api.add::<tournaments::ListTournaments>();
    api.add::<tournaments::OpenTournament>();
    api.add::<tournaments::GetTournament>();
    api.add::<tournaments::ChangeTournament>();
    api.add::<tournaments::GetPairings>();
}
