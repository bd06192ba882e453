//! Leaderboards, classes and homework.

mod assignments;
mod bars;
mod classes;
pub(super) mod homework;
pub(super) mod leaderboards;

use super::api::Api;

pub(super) fn calls(api: &mut impl Api) {
    api.add::<bars::GetBars>();
    api.add::<bars::SetBar>();
    api.add::<assignments::GetHomeworkForm>();
    api.add::<assignments::SetHomework>();
    api.add::<assignments::HomeworkIsReady>();
    api.add::<assignments::ChangeHomework>();
    api.add::<assignments::DeleteHomework>();
    api.add::<classes::ListClasses>();
    api.add::<classes::CreateClass>();
    api.add::<classes::ReadClass>();
    api.add::<classes::ActInClass>();
    api.add::<classes::ReadRoster>();
    api.add::<classes::ReadClassBoards>();
    api.add::<homework::ListHomework>();
    api.add::<homework::ReadHomework>();
    api.add::<homework::SolveHomework>();
    api.add::<homework::PlayHomework>();
    api.add::<leaderboards::GetLeaderboard>();
    api.add::<leaderboards::SetListed>();
}
