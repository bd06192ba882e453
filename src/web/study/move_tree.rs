//! An analysis's moves and notes, spelled out for the page.

use std::collections::HashMap;

use crate::engine::Level;
use crate::i18n::{Language, say};
use crate::model::Analysis;
use crate::notation::pdn::{NodeId, Tree};
use crate::rules::Line;
use crate::service::study::analyses::LONGEST_COMMENT;
use crate::service::study::report::Report;
use crate::web::socket::analysis_protocol::{ChartPoint, MoveTree, Node};
use crate::web::socket::position;

/// The game that an analysis began from, and its review.
pub(in crate::web) struct Reviewed {
    pub game: Line,
    pub report: Report,
}

pub(in crate::web) fn of(
    analysis: &Analysis,
    reviewed: Option<&Reviewed>,
    language: Language,
    level: Level,
) -> MoveTree {
    let tree = &analysis.game.tree;
    let places: HashMap<NodeId, usize> = tree.nodes().zip(0..).collect();
    let node = |node| {
        let origin = tree.parent(node).zip(tree.mv(node));
        Node {
            parent: origin.map(|(parent, _)| places[&parent]),
            ply: origin.map(|(parent, mv)| position::spelled(&tree.position(parent), mv)),
            mark: tree.mark(node).map(|mark| mark.to_string()),
            glyphs: tree.nags(node).iter().filter_map(glyph).collect(),
            comment: tree.comment(node).to_owned(),
        }
    };
    let variant = tree.start().variant();
    let name = match analysis.title.is_empty() {
        true => language.game(variant),
        false => analysis.title.clone(),
    };
    MoveTree {
        title: format!("{} · {name}", say!(language, "live-analysis")),
        tags: analysis.game.tags.clone(),
        layout: position::layout(&tree.start()),
        nodes: tree.nodes().map(node).collect(),
        chart: reviewed.map_or_else(Vec::new, |reviewed| chart(tree, &places, reviewed)),
        opening: position::pieces(&variant.start()),
        first_mover: variant.first_mover(),
        first_number: tree.first_number(),
        levels: Level::all()
            .map(|level| language.bot(level.get()))
            .collect(),
        level: level.get(),
        longest_comment: LONGEST_COMMENT,
    }
}

fn chart(tree: &Tree, places: &HashMap<NodeId, usize>, reviewed: &Reviewed) -> Vec<ChartPoint> {
    let Reviewed { game, report } = reviewed;
    let next = |&node: &NodeId| tree.child(node, *game.moves().get(tree.ply(node))?);
    let point = |(node, &share)| ChartPoint {
        node: places[&node],
        share,
        is_slip: (report.mistakes.iter()).any(|mistake| mistake.ply + 1 == tree.ply(node)),
    };
    let nodes = std::iter::successors(Some(NodeId::ROOT), next);
    nodes.zip(&report.expectations).map(point).collect()
}

/// The signs that books print for numeric annotation glyphs.
fn glyph(nag: &u16) -> Option<&'static str> {
    Some(match nag {
        7 | 8 => " □",
        10..=12 => " =",
        13 => " ∞",
        14 => " +=",
        15 => " =+",
        16 => " ±",
        17 => " ∓",
        18 | 20 => " +−",
        19 | 21 => " −+",
        _ => return None,
    })
}
