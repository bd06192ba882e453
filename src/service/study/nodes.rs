//! Editing an analysis at a node that a page names by its number.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::analyses::{self, Edit};
use crate::game::AnalysisId;
use crate::notation::pdn::{NodeId, Tree};
use crate::service::actor::Actor;
use crate::service::{Refusal, Result, Transaction};

/// A hash of the moves and their order, so that it means the same to every socket and process.
pub(crate) fn version(tree: &Tree) -> u32 {
    let mut hasher = DefaultHasher::new();
    for node in tree.nodes() {
        (tree.ply(node), tree.mv(node)).hash(&mut hasher);
    }
    hasher.finish() as u32
}

/// A node, by its number in one version of the tree.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub version: u32,
    pub node: usize,
}

impl Place {
    /// Refuses a number from another version of the tree.
    pub(crate) fn find(self, tree: &Tree) -> Result<NodeId> {
        let is_current = self.version == version(tree);
        let node = tree.nodes().nth(self.node).filter(|_| is_current);
        Ok(node.ok_or(Refusal::Stale)?)
    }
}

/// Moves the cursor to a place, and makes an edit there.
pub(crate) async fn edit_at(
    tx: &mut Transaction,
    actor: &Actor,
    id: AnalysisId,
    place: Place,
    edit: Edit,
) -> Result<()> {
    let mut analysis = analyses::open(tx, actor, id).await?;
    // The chat, or another page, may have changed the tree since this page was shown it.
    let node = place.find(&analysis.game.tree)?;
    if matches!(edit, Edit::Go(_)) {
        return analyses::edit(tx, actor, &mut analysis, Edit::Go(node)).await;
    }
    if analysis.cursor != node {
        analyses::edit(tx, actor, &mut analysis, Edit::Go(node)).await?;
    }
    analyses::edit(tx, actor, &mut analysis, edit).await
}
