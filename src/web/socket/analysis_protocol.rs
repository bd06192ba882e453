//! What the server tells the page about an analysis. A node goes by its place in [`MoveTree::nodes`].

use std::collections::BTreeMap;

use axum::extract::ws::Utf8Bytes;
use serde::Serialize;

use super::protocol::{Layout, Piece, Ply};
use crate::rules::Side;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(in crate::web) enum AnalysisEvent<'a> {
    Analysis {
        /// Only when it has changed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tree: Option<&'a MoveTree>,
        #[serde(flatten)]
        state: &'a AnalysisState,
        /// The answer to a request. Every request gets exactly one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reply: Option<&'a Reply>,
    },
    /// The engine's opinion of the position in the last state. Each is deeper than the one before.
    Evaluation {
        judgement: Judgement,
        depth: String,
        lines: Vec<Candidate>,
        /// A warning that a draw rule would end the game before the win.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        note: Option<String>,
    },
}

impl AnalysisEvent<'_> {
    pub(in crate::web) fn encode(&self) -> Utf8Bytes {
        let text = serde_json::to_string(self).expect("events are plain data");
        text.into()
    }
}

/// The part of an analysis that stays the same while the person steps through it.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct MoveTree {
    pub title: String,
    pub tags: Vec<(String, String)>,
    #[serde(flatten)]
    pub layout: Layout,
    /// The root, and then each node after its parent and its elder siblings.
    pub nodes: Vec<Node>,
    /// A point for each position of the reviewed game that the tree still has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chart: Vec<ChartPoint>,
    /// The variant's first position, for the editor.
    pub opening: BTreeMap<String, Piece>,
    pub first_mover: Side,
    /// An extract from a game does not begin at move 1.
    pub first_number: u16,
    /// The bot's names from level 1 up, and the level in the person's settings.
    pub levels: Vec<String>,
    pub level: u8,
    pub longest_comment: usize,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Node {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ply: Option<Ply>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<String>,
    /// A file's other signs, such as `±`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub glyphs: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct ChartPoint {
    pub node: usize,
    /// White's expected share of the point.
    pub share: f32,
    /// Whether the move that led to it is a turning point.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_slip: bool,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct AnalysisState {
    /// It changes whenever the nodes are numbered anew.
    pub version: u32,
    pub cursor: usize,
    pub bottom: Side,
    pub turn: Side,
    pub legal: Vec<Ply>,
    /// Whether fair play withholds all help.
    pub is_closed: bool,
    /// Why help is withheld, or how the rules end the game here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Only if the result is certain, from the rules or the tables.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub judgement: Option<Judgement>,
    /// Every move with its result from the tables, best first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exact: Option<Vec<Candidate>>,
}

/// What the evaluation bar shows.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Judgement {
    pub text: String,
    /// White's expected share of the point.
    pub share: f32,
}

/// A move that could be played next.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Candidate {
    pub ply: Ply,
    /// The move, with the line that the engine expects after it.
    pub text: String,
    pub score: String,
    /// `win`, `draw` or `loss` for the side that makes it, where the tables know.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<&'static str>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Reply {
    /// Why nothing was changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
    /// The code of the game or analysis that was made, which the page is to open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<ExportedFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<EditorPosition>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct ExportedFile {
    pub pdn: String,
    /// Where it can be downloaded for the next few minutes, relative to the page.
    pub address: String,
}

/// What a FEN holds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct EditorPosition {
    pub pieces: BTreeMap<String, Piece>,
    pub turn: Side,
}
