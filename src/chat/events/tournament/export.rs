//! A tournament's games as PDN files.

use crate::chat::View;
use crate::chat::output::view_context::ViewContext;
use crate::chat::study::pdn_files;
use crate::game::TournamentId;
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
        title: cx.language.tournament(&tournament.plan),
        stem: id
            .made_at()
            .strftime("damka-tournament-%Y-%m-%d-%H%M")
            .to_string(),
        part,
        zone: tournament.state.zone.clone().unwrap_or_default(),
        games: tournaments::export(cx.tx, tournament, part).await?,
        names: players
            .zip(cx.language.entrants(&overview.players))
            .collect(),
    };
    file.view(cx).await.map(Some)
}
