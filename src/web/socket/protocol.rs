//! What the page and the server say to each other, as JSON. Squares go by their names, and pairs of
//! values are White's, then Black's.
//!
//! The page's types are generated from these: see `typescript`. There, `default` is what marks a
//! field that may be left out.

use std::collections::BTreeMap;

use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Deserializer, Serialize};

use crate::game::Proposal;
use crate::i18n::Language;
use crate::notation::pdn::Mark;
use crate::render::Theme;
use crate::rules::Side;

/// The page's first message. It has no `Debug`, so that it cannot reach a log.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Hello {
    /// With none, the page can only watch a game.
    pub credential: Option<Credential>,
    /// The code of a game, a puzzle or an analysis. With none, the page only gets news.
    pub code: Option<String>,
    #[serde(default)]
    pub locale: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(in crate::web) enum Credential {
    /// A personal link's token, and the secret of the browser that has opened it.
    Link { token: String, browser: String },
    /// A Mini App's launch data.
    Telegram(String),
    /// The secret of a guest's browser.
    Guest(String),
}

/// Every later message of the page's.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(in crate::web) enum Request {
    Pong,
    /// `revision` is that of the state that the person was looking at.
    Act {
        revision: u32,
        action: Action,
    },
    Analyse(AnalysisRequest),
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(in crate::web) enum Action {
    Move(String),
    Draw,
    TakeBack,
    Decline,
    Resign,
    Rematch,
    /// Begin a failed drill again, from the same position.
    RetryDrill,
    Hint,
    /// Start a game against the level that a finished game offers.
    NextLevel,
    /// Say why these squares, joined by dashes, are not a move. It changes nothing.
    Explain(String),
    ShowAnswer,
    NextPuzzle,
    /// Open a finished game on an analysis board.
    Analyse,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct AnalysisRequest {
    /// The version of the tree in which `node` was counted.
    pub version: u32,
    pub node: usize,
    pub action: AnalysisAction,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(in crate::web) enum AnalysisAction {
    Go,
    Flip,
    Move(String),
    Promote,
    Delete,
    Comment(String),
    Mark(
        #[serde(deserialize_with = "mark")]
        #[cfg_attr(test, ts(type = "string | null"))]
        Option<Mark>,
    ),
    /// Start a game against the bot at this level.
    Play(u8),
    /// Start another analysis from this FEN.
    SetUp(String),
    /// Read this FEN for the editor, which then shows its pieces.
    ReadFen(String),
    /// Refuse these squares, joined by dashes, with the reason why they are not a move.
    Explain(String),
    Export,
}

fn mark<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Mark>, D::Error> {
    let mark = Option::<String>::deserialize(deserializer)?.map(|text| text.parse());
    mark.transpose().map_err(serde::de::Error::custom)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(in crate::web) enum Event {
    Welcome {
        #[cfg_attr(test, ts(type = "string"))]
        language: Language,
        #[cfg_attr(test, ts(type = "string"))]
        theme: Theme,
        /// The side that this person moves, unless they only watch.
        side: Option<Side>,
        is_signed_in: bool,
    },
    State(Box<State>),
    /// To be answered with [`Request::Pong`]. It also corrects the page's clocks.
    Ping {
        clocks: Option<Clocks>,
    },
    /// Something concerns the person, so their agenda may have changed.
    News,
    /// The last action changed nothing, for this reason.
    Refused {
        text: String,
    },
    /// A puzzle's wrong move, and the play that answers it. The position has not changed.
    Refuted {
        plies: Vec<Ply>,
    },
    /// The answer to [`Action::Explain`]. There is no text if the position has changed since.
    Explained {
        text: Option<String>,
    },
    /// Sends a pupil to their marks, after the last exercise.
    Homework {
        code: String,
    },
    /// Sends the page to another game, puzzle or analysis.
    Open {
        code: String,
    },
}

impl Event {
    pub(in crate::web) fn encode(&self) -> Utf8Bytes {
        let text = serde_json::to_string(self).expect("events are plain data");
        text.into()
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct State {
    /// If it is there, `plies` is the whole game. If not, `plies` continues what the page has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setup: Option<Setup>,
    pub plies: Vec<Ply>,
    pub revision: u32,
    pub turn: Side,
    /// A capture is here once for each route by which it can be made.
    pub legal: Vec<Ply>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clocks: Option<Clocks>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    /// A declined offer, or the task of a puzzle or a drill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remark: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<Ply>,
    /// A game has them whenever it has `setup`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<Box<GameDetails>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Box<PuzzleDetails>>,
}

/// The part of a game that stays the same from move to move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Setup {
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_drill: bool,
    pub title: String,
    pub seats: [SeatLabel; 2],
    #[serde(flatten)]
    pub layout: Layout,
}

/// What a game's page shows besides the position.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct GameDetails {
    /// The bot has one.
    pub faces: [Option<String>; 2],
    /// In a match, or a run of rematches.
    pub points: Option<[String; 2]>,
    /// The same in a sentence.
    pub score: Option<String>,
    /// Why it does not count for ratings.
    pub unrated: Option<String>,
    /// The code of its tournament.
    pub tournament: Option<String>,
    /// The label of the button that starts a game against another level.
    pub next_level: Option<String>,
    /// The side whose offer of a rematch has been declined.
    pub rematch_refused_to: Option<Side>,
}

/// What a puzzle's page shows besides the position.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct PuzzleDetails {
    /// Lines that go under the remark or the result.
    pub notes: Vec<String>,
    pub offers_hint: bool,
    pub is_run: bool,
}

/// The board, and the pieces before the first ply.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Layout {
    pub size: u8,
    pub squares: Vec<DarkSquare>,
    pub start: BTreeMap<String, Piece>,
    /// Whether the first ply is the second half of move one.
    pub starts_with_reply: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) enum Piece {
    #[serde(rename = "w")]
    WhiteMan,
    #[serde(rename = "W")]
    WhiteKing,
    #[serde(rename = "b")]
    BlackMan,
    #[serde(rename = "B")]
    BlackKing,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(in crate::web) enum Kind {
    Game,
    Puzzle,
    /// A puzzle in a group. The page offers no next puzzle after it.
    Race,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct SeatLabel {
    pub name: String,
    pub rating: Option<String>,
}

/// Its name, row and file. It has no field names, since a socket's buffer stays as large as its
/// largest message, and these squares would be half of that.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct DarkSquare(pub String, pub u8, pub u8);

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Ply {
    pub text: String,
    /// Its start, and each square that it lands on.
    pub route: Vec<String>,
    /// The piece that each jump takes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub taken: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub crowns: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Clocks {
    /// Milliseconds. The bot has no clock.
    pub left: [Option<u64>; 2],
    pub running: Option<Side>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Offer {
    pub by: Side,
    pub of: Proposal,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct Outcome {
    pub text: String,
    pub winner: Option<Side>,
    /// The code of the game that followed.
    pub rematch: Option<String>,
}
