//! Puzzles, drills and the rules.

mod drills;
mod lessons;
pub(super) mod puzzle_session;
mod puzzle_state;
pub(super) mod puzzles;
mod rulebook;

use super::api::Api;

pub(super) fn calls(api: &mut impl Api) {
    api.add::<puzzles::GetPuzzles>();
    api.add::<puzzles::StartPuzzle>();
    api.add::<puzzles::StartOwnPuzzle>();
    api.add::<puzzles::SetPuzzleReminder>();
    api.add::<drills::GetDrills>();
    api.add::<drills::StartDrill>();
    api.add::<lessons::GetLessons>();
    api.add::<lessons::OpenLesson>();
    api.add::<lessons::PlayLesson>();
    api.add::<rulebook::GetRulebook>();
}
