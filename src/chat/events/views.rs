//! Which view each [`EventSpec`] stands for.

use super::spec::EventSpec;
use super::{agenda, seasons, tournament};
use crate::chat::output::view_context::ViewContext;
use crate::chat::{View, say};
use crate::store::Result;

pub(in crate::chat) async fn compose(
    cx: &mut ViewContext<'_>,
    spec: EventSpec,
) -> Result<Option<View>> {
    let language = cx.language;
    match spec {
        EventSpec::Organiser(id, page) => tournament::organiser_view(cx, id, &page).await,
        EventSpec::Reminder(id) => {
            tournament::entry_view(cx, id, say!(language, "tournament-reminder")).await
        }
        EventSpec::Enrolled(id) => {
            tournament::entry_view(cx, id, say!(language, "tournament-enrolled")).await
        }
        EventSpec::StandingsFile(id) => tournament::standings_view(cx, id).await,
        EventSpec::CalendarFile(id) => tournament::calendar_view(cx, id).await,
        EventSpec::Boards(id, page) => tournament::boards_view(cx, id, page).await,
        EventSpec::Lineup(id, team, page) => tournament::lineup_view(cx, id, team, page).await,
        EventSpec::Matches => tournament::record_view(cx).await,
        EventSpec::Agenda(after) => agenda::view(cx, after).await,
        EventSpec::Season(id) => seasons::view(cx, id).await,
        EventSpec::EndSeason(id) => seasons::ending_view(cx, id).await,
        EventSpec::SeasonFile(id) => seasons::file_view(cx, id).await,
    }
}
