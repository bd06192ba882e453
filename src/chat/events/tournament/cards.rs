//! Which card an event gets: a tournament's, or a team match's.

use super::teams;
use super::view::{card, final_place};
use crate::chat::View;
use crate::chat::output::view_context::ViewContext;
use crate::game::TournamentId;
use crate::service::events::tournaments::Overview;
use crate::store::Result;

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
) -> Result<Option<View>> {
    Ok(match Overview::load(cx.tx, id).await? {
        Some(one) if one.tournament.is_team_match() => Some(teams::view(cx, &one).await?),
        Some(one) => Some(card(cx, &one).await?),
        None => None,
    })
}

/// What an entrant gets in their own chat at the end.
pub(in crate::chat) async fn final_place_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
) -> Result<Option<View>> {
    Ok(match Overview::load(cx.tx, id).await? {
        Some(one) if one.tournament.is_team_match() => Some(teams::view(cx, &one).await?),
        Some(one) => Some(final_place(cx, &one).await?),
        None => None,
    })
}
