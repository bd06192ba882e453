//! A review, written into the tree of its game.

use super::{Language, say};
use crate::notation::pdn::{Mark, NodeId, Tree};
use crate::rules::Side;
use crate::service::study::reviews::{Mistake, Report};
use crate::store::{Result, StoreError};

/// The share of the point whose loss makes a mistake a blunder.
const BLUNDER: f32 = 0.3;

pub(crate) fn mark(mistake: &Mistake) -> Mark {
    match mistake.before - mistake.after >= BLUNDER {
        true => Mark::Blunder,
        false => Mark::Mistake,
    }
}

/// How much a mistake cost, in a sentence.
pub(crate) fn cost(mistake: &Mistake, language: Language) -> String {
    let [before, after] =
        [mistake.before, mistake.after].map(|share| (share * 100.0).round() as u32);
    say!(language, "review-chances", before = before, after = after)
}

/// Adds a review to the tree of its game. What an annotator has written there stays.
pub(crate) fn add_review(tree: &mut Tree, report: &Report, language: Language) -> Result<()> {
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
        let Some(played) = tree.find(&vec![0; mistake.ply + 1]) else {
            continue;
        };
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
