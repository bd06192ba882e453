//! The questions by which a host or an admin cancels a tournament, or removes an entrant.

use super::names;
use super::view::{button, heading};
use crate::chat::input::callback_data::{CallbackData, Step};
use crate::chat::output::view_context::ViewContext;
use crate::chat::{View, say};
use crate::game::{PlayerId, TournamentId};
use crate::service::events::tournaments::Overview;
use crate::service::people::players;
use crate::store::Result;

const A_PAGE: usize = 12;

pub(in crate::chat) async fn cancel_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
) -> Result<Option<View>> {
    let Some(overview) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, tournament) = (cx.language, &overview.tournament);
    let host = language.player(&players::get(cx.tx, tournament.host).await?);
    let text = heading(tournament, language)
        .line(say!(language, "tournament-host", host = host))
        .paragraph(say!(language, "tournament-really-cancel"));
    if tournament.state.weekly.is_none() {
        let yes = say!(language, "button-cancel-tournament");
        return Ok(Some(View::new(text).row([button(
            id,
            yes,
            Step::CancelForSure,
        )])));
    }
    let this_week = say!(language, "live-tour-cancel-this-week");
    let for_good = say!(language, "live-tour-cancel-series");
    let view = View::new(text).row([button(id, this_week, Step::CancelForSure)]);
    Ok(Some(view.row([button(id, for_good, Step::CancelSeries)])))
}

/// A button for each entrant who can be removed, in alphabetical order.
pub(in crate::chat) async fn entrants_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
    page: u16,
) -> Result<Option<View>> {
    let Some(overview) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, tournament) = (cx.language, &overview.tournament);
    let mut entrants: Vec<_> = (language.entrants(&overview.players).into_iter())
        .zip(&tournament.entrants)
        .filter(|(_, entrant)| !entrant.withdrawn)
        .collect();
    entrants.sort_by_cached_key(|(name, _)| name.to_lowercase());
    let skipped = usize::from(page) * A_PAGE;
    let buttons = (entrants.iter().skip(skipped).take(A_PAGE))
        .map(|(name, entrant)| button(id, names::short(name, 24), Step::Remove(entrant.player)));
    let text = heading(tournament, language).paragraph(say!(language, "tournament-remove-whom"));
    let has_more = entrants.len() > skipped + A_PAGE;
    let turn = |page| CallbackData::Tournament(id, Step::EntrantsPage(page));
    Ok(Some(
        View::new(text).rows(3, buttons).pager(page, has_more, turn),
    ))
}

/// Asks whether to remove an entrant or, once that is done, says so.
pub(in crate::chat) async fn removal_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
    player: PlayerId,
) -> Result<Option<View>> {
    let Some(overview) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, tournament) = (cx.language, &overview.tournament);
    let text = heading(tournament, language);
    if tournament.state.barred.contains(&player) {
        let name = language.player(&players::get(cx.tx, player).await?);
        let done = say!(language, "tournament-removed", name = name);
        return Ok(Some(View::new(text.paragraph(done))));
    }
    let entrant = tournament.entrant(player);
    let Some(entrant) = entrant.filter(|&at| !tournament.entrants[at].withdrawn) else {
        return Ok(Some(View::new(
            text.paragraph(say!(language, "tournament-already-out")),
        )));
    };
    let name = &language.entrants(&overview.players)[entrant];
    let text = text.paragraph(say!(language, "tournament-really-remove", name = name));
    let yes = say!(language, "button-remove-entrant");
    Ok(Some(View::new(text).row([button(
        id,
        yes,
        Step::RemoveForSure(player),
    )])))
}
