//! Who may open a game or an analysis that is not their own.
//!
//! Having its address is not enough. It must also have been put in front of other people on purpose.

use super::sign_ins::{self, LinkToken, SignIn, SignInId};
use crate::game::{AnalysisId, Game, PlayerId, Subject};
use crate::model::Analysis;
use crate::priority::Priority;
use crate::service::study::analyses;
use crate::service::study::exports::PlayedGame;
use crate::service::{GameService, Refusal, Result, Transaction};
use crate::store::{self, ChatKind};

/// The token for a person's link to the live board. Somebody who can only watch a game gets none,
/// so their link signs nobody in.
pub(crate) async fn link_token(
    tx: &mut Transaction,
    player: PlayerId,
    subject: Subject,
) -> store::Result<Option<LinkToken>> {
    match tx.db.games().get(subject.as_id()).await? {
        Some(game) if game.side_of(player).is_none() => Ok(None),
        _ => sign_ins::issue_link(tx, player).await.map(Some),
    }
}

/// Whether anybody who has a game's address may watch it. They may if it is a tournament's, or if
/// a group or an inline message shows it.
pub(crate) async fn may_watch(service: &GameService, game: &Game) -> store::Result<bool> {
    if game.state.is_followed || game.state.fixture.is_some() {
        return Ok(true);
    }
    is_in_a_shared_chat(&mut service.read().await?, game.id.into()).await
}

/// Refuses somebody else's analysis as if it did not exist, unless a group shows it. The command
/// that Share gives needs no such check: its code is a secret that only the owner can pass on.
pub(crate) async fn must_see_analysis(
    tx: &mut Transaction,
    player: PlayerId,
    id: AnalysisId,
) -> Result<()> {
    let own = tx.db.analyses().page(player, 0, u32::MAX).await?;
    match own.iter().any(|analysis| analysis.id == id) || is_in_a_shared_chat(tx, id.into()).await?
    {
        true => Ok(()),
        false => Err(Refusal::NotFound.into()),
    }
}

/// Gives a person their own copy of an analysis that a group shows.
pub(crate) async fn copy_analysis(
    service: &GameService,
    asker: &SignIn,
    id: AnalysisId,
) -> Result<AnalysisId> {
    analyses::parse(service, id).await?;
    let (mut tx, player) = asker.begin(service, Priority::Answer).await?;
    must_see_analysis(&mut tx, player, id).await?;
    let copy = analyses::open(&mut tx, player, id).await?;
    tx.commit().await?;
    Ok(copy.id)
}

/// An analysis to download, for as long as its owner's sign-in holds.
pub(crate) async fn own_analysis(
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
    let played = analyses::played_game(&mut tx, analysis.played).await?;
    Ok((analysis, played))
}

async fn is_in_a_shared_chat(tx: &mut Transaction, subject: Subject) -> store::Result<bool> {
    for message in tx.outbox().about(subject).await? {
        if tx.chats().get(message.chat).await?.kind != ChatKind::Private {
            return Ok(true);
        }
    }
    Ok(false)
}
