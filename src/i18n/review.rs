//! A review in words, and written into the tree of its game.

use super::names::numbered;
use super::{Language, say, why};
use crate::notation::pdn::{Mark, NodeId, Tree};
use crate::rules::{Line, Side};
use crate::service::study::report::{Guess, Mistake, Report};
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
    let [before, after] = mistake.percents();
    say!(language, "review-chances", before = before, after = after)
}

fn allowed(mistake: &Mistake, game: &Line, language: Language) -> Result<Option<String>> {
    let facts = mistake.allowed(game)?.and_then(|allowed| allowed.facts);
    Ok(facts.and_then(|facts| why::lets(&facts, language)))
}

/// What the better line achieves, if it proves something.
pub(crate) fn idea(mistake: &Mistake, game: &Line, language: Language) -> Result<Option<String>> {
    let facts = mistake.missed(game)?.and_then(|missed| missed.facts);
    Ok(facts.and_then(|facts| why::idea(&facts, language)))
}

/// What a mistake allows, or else what it misses.
pub(crate) fn reason(mistake: &Mistake, game: &Line, language: Language) -> Result<Option<String>> {
    let missed =
        idea(mistake, game, language)?.map(|idea| say!(language, "review-missed", idea = idea));
    Ok(allowed(mistake, game, language)?.or(missed))
}

pub(crate) fn verdict(guess: Guess, language: Language) -> String {
    match guess {
        Guess::Best => say!(language, "review-found"),
        Guess::AsGood => say!(language, "review-found-another"),
        Guess::Played => say!(language, "review-same-move"),
        Guess::Worse => say!(language, "review-not-better"),
    }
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
        if let Some(sentence) = allowed(mistake, &game, language)? {
            // As text: played into the tree, it could lengthen a game that was resigned.
            let refuted = mistake.refuted_line(&game)?;
            let moves = numbered(&refuted, mistake.ply + 1..refuted.len());
            append(tree, played, &format!("{sentence} {moves}"));
        }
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
