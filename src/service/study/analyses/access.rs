//! Who may read an analysis, and who gets it to edit or gets a copy.

use super::creation::{Start, create};
use super::listing::played_game;
use crate::game::AnalysisId;
use crate::model::Analysis;
use crate::priority::Priority;
use crate::service::actor::Actor;
use crate::service::people::sharing;
use crate::service::people::sign_ins::{SignIn, SignInId};
use crate::service::play::challenges::clean_code;
use crate::service::study::exports::PlayedGame;
use crate::service::{GameService, Reader, Refusal, Result, Transaction};
use crate::store;

/// An analysis that is the reader's own, or that has been shown to them. Changing it takes [`open`].
pub(crate) async fn read(
    tx: &mut Transaction,
    reader: Reader,
    id: AnalysisId,
) -> store::Result<Option<Analysis>> {
    Ok(match tx.db.analyses().get(id).await? {
        Some(analysis) if may_see(tx, reader, &analysis).await? => Some(analysis),
        _ => None,
    })
}

pub(in crate::service) async fn may_see(
    tx: &mut Transaction,
    reader: Reader,
    analysis: &Analysis,
) -> store::Result<bool> {
    Ok(reader.is(analysis.owner) || sharing::is_shown(tx, reader, analysis.id.into()).await?)
}

/// Lets the actor's chat look at an analysis, so that its file can be sent there.
pub(crate) async fn quote(
    tx: &mut Transaction,
    actor: &Actor,
    analysis: &Analysis,
) -> store::Result<()> {
    sharing::quote(tx, actor, analysis.id.into()).await
}

/// What to do after [`store::StoreError::NotParsed`], before trying again.
pub(crate) async fn parse(service: &GameService, id: AnalysisId) -> store::Result<()> {
    let mut tx = service.read().await?;
    tx.db.analyses().get(id).await.map(drop)
}

/// An analysis that the actor may edit, held against other writers: this one, or if it is somebody
/// else's that a group shows, a new copy of it. Any other is refused as if it did not exist.
pub(crate) async fn open(tx: &mut Transaction, actor: &Actor, id: AnalysisId) -> Result<Analysis> {
    let analysis = tx.db.analyses().lock(id).await?.ok_or(Refusal::NotFound)?;
    match analysis.owner == actor.player || sharing::is_shared(tx, id.into()).await? {
        true => own_or_copy(tx, actor, analysis).await,
        false => Err(Refusal::NotFound.into()),
    }
}

/// Like [`open`], for anybody who has the code that Share gives. Only the owner can pass it on.
pub(crate) async fn open_by_code(
    tx: &mut Transaction,
    actor: &Actor,
    code: &str,
) -> Result<Option<Analysis>> {
    let Some(id) = tx.db.analyses().with_code(&clean_code(code)).await? else {
        return Ok(None);
    };
    let analysis = tx.db.analyses().lock(id).await?.ok_or(Refusal::NotFound)?;
    own_or_copy(tx, actor, analysis).await.map(Some)
}

/// Like [`open`], for somebody on the live board.
pub(crate) async fn open_signed_in(
    service: &GameService,
    asker: &SignIn,
    id: AnalysisId,
) -> Result<AnalysisId> {
    parse(service, id).await?;
    let (mut tx, actor) = asker.begin(service, Priority::Answer).await?;
    let own = open(&mut tx, &actor, id).await?;
    tx.commit().await?;
    Ok(own.id)
}

/// An analysis to download, for as long as its owner's sign-in holds.
pub(crate) async fn download(
    service: &GameService,
    sign_in: SignInId,
    id: AnalysisId,
) -> Result<(Analysis, Option<PlayedGame>)> {
    let mut tx = service.read().await?;
    let asker = tx.db.sign_ins().get(sign_in).await?;
    let asker = asker.ok_or(Refusal::SignedOut)?.player;
    let analysis = tx.db.analyses().get(id).await?;
    let analysis = analysis.filter(|analysis| Some(analysis.owner) == asker);
    let analysis = analysis.ok_or(Refusal::NotFound)?;
    let played = played_game(&mut tx, &analysis).await?;
    Ok((analysis, played))
}

async fn own_or_copy(tx: &mut Transaction, actor: &Actor, analysis: Analysis) -> Result<Analysis> {
    if analysis.owner == actor.player {
        return Ok(analysis);
    }
    let copy = Start {
        game: analysis.game,
        cursor: analysis.cursor,
        bottom: analysis.state.bottom,
        reviewed: analysis.state.reviewed,
        played: analysis.played,
    };
    create(tx, actor, copy).await
}
