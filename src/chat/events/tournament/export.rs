//! A tournament's games as PDN files, its standings as CSV, and its date as a calendar file.

use super::view::{heading, progress};
use crate::chat::output::view_context::ViewContext;
use crate::chat::study::pdn_files;
use crate::chat::{Art, View};
use crate::game::TournamentId;
use crate::i18n::event_files;
use crate::service::events::tournaments::{self, Overview};
use crate::service::study::exports::Part;
use crate::store::Result;

pub(in crate::chat) async fn pdn_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
    part: Part,
) -> Result<Option<View>> {
    let Some(overview) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let tournament = &overview.tournament;
    let players = overview.players.iter().map(|player| player.id);
    let file = pdn_files::File {
        title: cx.language.tournament(&tournament.plan, &tournament.state),
        stem: event_files::stem(tournament),
        part,
        zone: tournament.state.zone.clone().unwrap_or_default(),
        games: tournaments::export(cx.tx, tournament, part).await?,
        names: players
            .zip(cx.language.entrants(&overview.players))
            .collect(),
    };
    file.view(cx).await.map(Some)
}

pub(in crate::chat) async fn standings_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
) -> Result<Option<View>> {
    let Some(overview) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, table) = (cx.language, overview.whole_table(cx.tx).await?);
    let file = Art::from(language.standings_file(&overview, &table));
    Ok(Some(
        View::new(heading(&overview.tournament, language)).art(file),
    ))
}

pub(in crate::chat) async fn calendar_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
) -> Result<Option<View>> {
    let Some(Overview { tournament, .. }) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let file = cx.language.calendar_file(&tournament, cx.tx.wall_clock());
    let text = heading(&tournament, cx.language).line(progress(cx, &tournament).await?);
    Ok(Some(View::new(text).art(file.map(Art::from))))
}
