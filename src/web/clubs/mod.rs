//! Leaderboards and homework.

mod homework;

use super::api::Api;

pub(super) fn calls(api: &mut impl Api) {
    api.add::<homework::ListHomework>();
    api.add::<homework::ReadHomework>();
    api.add::<homework::SolveHomework>();
}
