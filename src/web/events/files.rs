//! The files of a tournament and of a season.

use crate::game::TournamentId;
use crate::i18n::{Document, Language};
use crate::service::events::tournaments::{self, Overview};
use crate::service::{Reader, Refusal, Result, Transaction};
use crate::tournament::Refusal::NoStartingTime;
use crate::tournament::SeasonId;

pub(in crate::web) async fn standings(
    tx: &mut Transaction,
    id: TournamentId,
    language: Language,
) -> Result<Document> {
    let overview = Overview::load(tx, id).await?.ok_or(Refusal::NotFound)?;
    Ok(language.standings_file(&overview, &overview.whole_table(tx).await?))
}

pub(in crate::web) async fn calendar(
    tx: &mut Transaction,
    id: TournamentId,
    language: Language,
) -> Result<Document> {
    let overview = Overview::load(tx, id).await?.ok_or(Refusal::NotFound)?;
    let file = language.calendar_file(&overview.tournament, tx.wall_clock());
    Ok(file.ok_or(NoStartingTime)?)
}

pub(in crate::web) async fn season(
    tx: &mut Transaction,
    reader: Reader,
    id: SeasonId,
    language: Language,
) -> Result<Document> {
    let table = tournaments::season(tx, reader, id).await?;
    Ok(language.season_file(&table.ok_or(Refusal::NotFound)?))
}
