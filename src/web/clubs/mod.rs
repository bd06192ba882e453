//! Leaderboards and homework.

mod homework;
mod leaderboards;

use super::api::Api;

pub(super) fn calls(api: &mut impl Api) {
    api.add::<homework::ListHomework>();
    api.add::<homework::ReadHomework>();
    api.add::<homework::SolveHomework>();
    api.add::<leaderboards::GetLeaderboard>();
    api.add::<leaderboards::SetListed>();
}
