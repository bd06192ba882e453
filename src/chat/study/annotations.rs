//! A game as an annotated tree: with its players' names and its file's notes.

use crate::chat::Language;
use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::i18n::names::numbered;
use crate::notation::pdn::{AnnotatedGame, NodeId, Tree};
use crate::service::Transaction;
use crate::service::study::exports;
use crate::service::study::studies::Study;
use crate::store::Result;

pub(in crate::chat) async fn of(
    study: &Study,
    tx: &mut Transaction,
    language: Language,
) -> Result<AnnotatedGame> {
    let mut annotated = study.annotated(tx).await?;
    if let Some(game) = study.game() {
        annotated.tags = language.tags_of(&exports::played_game(tx, game.clone()).await?);
    }
    Ok(annotated)
}

/// A study's tree, for a handler: an import's text is parsed outside the transaction.
pub(in crate::chat) async fn prepared(
    cx: &mut Context<'_>,
    study: &Study,
) -> Handled<AnnotatedGame> {
    if study.game().is_some() {
        return Ok(study.annotated(&mut cx.tx).await?);
    }
    let study = study.clone();
    cx.prepare(study.subject, move |service| async move {
        Ok(study.annotated_alone(&service).await?)
    })
}

/// The node after `ply` moves of the line that runs through another, or that line's last.
fn node_at(tree: &Tree, through: NodeId, ply: usize) -> NodeId {
    let back = std::iter::successors(Some(tree.end(through)), |&node| tree.parent(node));
    let nodes: Vec<_> = back.collect();
    nodes[(nodes.len() - 1).saturating_sub(ply)]
}

/// The node after `ply` moves of a line. A button names one by a place in [`Tree::nodes`].
pub(in crate::chat) fn find(tree: &Tree, line: usize, ply: usize) -> NodeId {
    node_at(tree, tree.nodes().nth(line).unwrap_or(NodeId::ROOT), ply)
}

/// The number by which a button names a line that runs through a node.
pub(in crate::chat) fn line_through(tree: &Tree, node: NodeId) -> usize {
    match tree.is_main(node) {
        true => 0,
        false => tree.nodes().position(|one| one == node).unwrap_or(0),
    }
}

/// A node's move with its number and its mark: `12… f6-e5!?`. The root has none.
pub(in crate::chat) fn move_at(tree: &Tree, node: NodeId) -> Option<String> {
    let line = tree.line(node);
    let mark = tree
        .mark(node)
        .map(|mark| mark.to_string())
        .unwrap_or_default();
    Some(numbered(&line, line.len().checked_sub(1)?..line.len()) + &mark)
}
