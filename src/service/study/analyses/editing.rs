//! What its owner may do to an analysis.

use super::storage::{discard, save};
use crate::game::AnalysisId;
use crate::model::Analysis;
use crate::notation::pdn::{Mark, NodeId};
use crate::rules::Move;
use crate::service::actor::Actor;
use crate::service::{Refusal, Result, Transaction};

/// In characters.
pub(crate) const LONGEST_COMMENT: usize = 1000;
/// In characters.
pub(crate) const LONGEST_NAME: usize = 60;

/// All but the first two are about the node on the board.
pub(crate) enum Edit {
    Go(NodeId),
    Flip,
    /// Follows the move if the tree has it, and adds it if not.
    Play(Move),
    Promote,
    /// At the start, it deletes every move.
    Delete,
    Comment(String),
    Mark(Option<Mark>),
}

/// Changes an analysis that [`open`](super::access::open) gave.
pub(crate) async fn edit(
    tx: &mut Transaction,
    actor: &Actor,
    analysis: &mut Analysis,
    edit: Edit,
) -> Result<()> {
    must_own(actor, analysis)?;
    let (tree, node) = (&mut analysis.game.tree, analysis.cursor);
    let (moves_before, is_note) = (
        tree.len(),
        matches!(edit, Edit::Promote | Edit::Comment(_) | Edit::Mark(_)),
    );
    match edit {
        Edit::Go(to) => analysis.cursor = to,
        Edit::Flip => analysis.state.bottom = !analysis.state.bottom,
        Edit::Play(mv) => analysis.cursor = tree.play(node, mv).map_err(Refusal::Tree)?,
        Edit::Promote | Edit::Mark(_) if node == NodeId::ROOT => {
            return Err(Refusal::AtTheStart.into());
        }
        Edit::Promote => tree.promote(node).map_err(Refusal::Tree)?,
        Edit::Mark(mark) => tree.set_mark(node, mark),
        Edit::Delete => {
            analysis.cursor = tree.parent(node).unwrap_or(node);
            tree.delete(node);
        }
        Edit::Comment(text) if text.chars().count() > LONGEST_COMMENT => {
            let most = LONGEST_COMMENT;
            return Err(Refusal::CommentTooLong { most }.into());
        }
        Edit::Comment(text) => tree.set_comment(node, &text),
    }
    analysis.is_edited |= is_note || tree.len() != moves_before;
    analysis.state.revision += 1;
    analysis.state.on_live_board = actor.origin.is_none();
    if analysis.cursor != node {
        analysis.state.evaluation = None;
    }
    save(tx, analysis).await
}

/// Refuses a request that was made on another revision of an analysis.
pub(crate) fn must_be_at(analysis: &Analysis, revision: u32) -> Result<()> {
    match analysis.state.revision == revision {
        true => Ok(()),
        false => Err(Refusal::Stale.into()),
    }
}

/// Gives an analysis a name, and with it keeps it. An empty name brings back its own title.
pub(crate) async fn rename(
    tx: &mut Transaction,
    actor: &Actor,
    id: AnalysisId,
    name: &str,
) -> Result<()> {
    must_own_stored(tx, actor, id).await?;
    let name = name.replace(char::is_control, " ");
    let name = Some(name.trim()).filter(|name| !name.is_empty());
    if name.is_some_and(|name| name.chars().count() > LONGEST_NAME) {
        return Err(Refusal::AnalysisNameTooLong { most: LONGEST_NAME }.into());
    }
    Ok(tx.db.analyses().rename(id, name).await?)
}

/// Removes an analysis that [`open`](super::access::open) gave.
pub(crate) async fn remove(tx: &mut Transaction, actor: &Actor, analysis: Analysis) -> Result<()> {
    must_own(actor, &analysis)?;
    Ok(discard(tx, analysis.id).await?)
}

/// Like [`remove`], for one that has not been opened.
pub(crate) async fn delete(tx: &mut Transaction, actor: &Actor, id: AnalysisId) -> Result<()> {
    must_own_stored(tx, actor, id).await?;
    Ok(discard(tx, id).await?)
}

fn must_own(actor: &Actor, analysis: &Analysis) -> Result<()> {
    match analysis.owner == actor.player {
        true => Ok(()),
        false => Err(Refusal::NotFound.into()),
    }
}

async fn must_own_stored(tx: &mut Transaction, actor: &Actor, id: AnalysisId) -> Result<()> {
    match tx.db.analyses().owner(id).await? == Some(actor.player) {
        true => Ok(()),
        false => Err(Refusal::NotFound.into()),
    }
}
