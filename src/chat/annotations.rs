//! A game as an annotated tree: with its players' names, its file's notes, and its review.

use super::context::Context;
use super::error::Handled;
use super::{Language, pdn_files, say, study};
use crate::game::Zone;
use crate::i18n::names::numbered;
use crate::notation::pdn::{AnnotatedGame, Mark, NodeId, Tree};
use crate::rules::Side;
use crate::service::exports;
use crate::service::reviews::{Mistake, Report};
use crate::service::studies::Study;
use crate::store::{Result, StoreError, Tx};

/// The share of the point whose loss makes a mistake a blunder.
const BLUNDER: f32 = 0.3;

pub(super) async fn of(study: &Study, tx: &mut Tx, language: Language) -> Result<AnnotatedGame> {
    let mut annotated = study.annotated(tx).await?;
    if let Some(game) = study.game() {
        let names = study::names(study, tx, language).await?;
        let sheet = exports::scoresheet(tx, game.clone()).await?;
        annotated.tags = pdn_files::tags(&sheet, &names, &Zone::default(), language);
    }
    Ok(annotated)
}

/// Like [`of`], for a handler: an import's text is parsed outside the transaction.
pub(super) async fn prepared(cx: &mut Context<'_>, study: &Study) -> Handled<AnnotatedGame> {
    if study.game().is_some() {
        let language = cx.chat_language();
        return Ok(of(study, &mut cx.tx, language).await?);
    }
    let study = study.clone();
    cx.prepare(study.subject, move |service| async move {
        Ok(study.annotated_alone(&service).await?)
    })
}

pub(super) fn mark(mistake: &Mistake) -> Mark {
    match mistake.before - mistake.after >= BLUNDER {
        true => Mark::Blunder,
        false => Mark::Mistake,
    }
}

/// How much a mistake cost, in a sentence.
pub(super) fn cost(mistake: &Mistake, language: Language) -> String {
    let [before, after] =
        [mistake.before, mistake.after].map(|share| (share * 100.0).round() as u32);
    say!(language, "review-chances", before = before, after = after)
}

/// Adds a review to the tree of its game. What an annotator has written there stays.
pub(super) fn add_review(tree: &mut Tree, report: &Report, language: Language) -> Result<()> {
    let game = tree.main_line();
    let accuracy = Side::BOTH.map(|side| {
        let accuracy = report.accuracy[side.index()].round() as u32;
        say!(
            language,
            "review-accuracy",
            name = language.side(side),
            accuracy = accuracy
        )
    });
    append(tree, NodeId::ROOT, &format!("{}.", accuracy.join(". ")));
    for mistake in &report.mistakes {
        let played = node_at(tree, NodeId::ROOT, mistake.ply + 1);
        if tree.mark(played).is_none() {
            tree.set_mark(played, Some(mark(mistake)));
        }
        append(tree, played, &cost(mistake, language));
        let mut node = NodeId::ROOT;
        for &mv in mistake.better_line(&game)?.moves() {
            node = tree.play(node, mv).map_err(StoreError::broken)?;
        }
    }
    Ok(())
}

fn append(tree: &mut Tree, node: NodeId, text: &str) {
    let both = format!("{} {text}", tree.comment(node));
    tree.set_comment(node, both.trim_start());
}

/// The node after `ply` moves of the line that runs through another, or that line's last.
fn node_at(tree: &Tree, through: NodeId, ply: usize) -> NodeId {
    let back = std::iter::successors(Some(tree.end(through)), |&node| tree.parent(node));
    let nodes: Vec<_> = back.collect();
    nodes[(nodes.len() - 1).saturating_sub(ply)]
}

/// The node after `ply` moves of a line. A button names one by a place in [`Tree::nodes`].
pub(super) fn find(tree: &Tree, line: usize, ply: usize) -> NodeId {
    node_at(tree, tree.nodes().nth(line).unwrap_or(NodeId::ROOT), ply)
}

/// A node's move with its number and its mark: `12… f6-e5!?`. The root has none.
pub(super) fn move_at(tree: &Tree, node: NodeId) -> Option<String> {
    let line = tree.line(node);
    let mark = tree
        .mark(node)
        .map(|mark| mark.to_string())
        .unwrap_or_default();
    Some(numbered(&line, line.len().checked_sub(1)?..line.len()) + &mark)
}
