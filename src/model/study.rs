//! Analyses and uploads.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::game::{AnalysisId, GameId, Origin, Outcome, PlayerId, Subject, UploadId};
use crate::notation::pdn::{AnnotatedGame, Cause, NodeId};
use crate::notation::read_move;
use crate::rules::{DrawRule, Line, Position, Side, Variant};

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub id: AnalysisId,
    pub owner: PlayerId,
    /// What somebody else types to get a copy.
    pub code: String,
    /// What tells it from others in a list.
    pub title: String,
    /// What its owner has called it, which is shown instead of the title.
    pub name: Option<String>,
    pub game: AnnotatedGame,
    /// The game that it began from, if that was played here. Its tags and its players' names are
    /// not kept with the analysis, but looked up when they are shown.
    pub played: Option<GameId>,
    /// The node on the board.
    pub cursor: NodeId,
    /// Whether its owner has put any work into it.
    pub is_edited: bool,
    pub state: AnalysisState,
}

impl Variation {
    /// A line with the first `plies` of this played at its end, as far as they are legal there.
    pub(crate) fn after(&self, line: &Line, plies: usize) -> Line {
        let mut line = line.clone();
        for text in self.moves.iter().take(plies) {
            match read_move(&line.position(), text) {
                Ok(mv) => line.play(mv),
                Err(_) => break,
            };
        }
        line
    }
}

impl Analysis {
    /// From the start to the cursor.
    pub(crate) fn line(&self) -> Line {
        self.game.tree.line(self.cursor)
    }

    pub(crate) fn position(&self) -> Position {
        self.game.tree.position(self.cursor)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct AnalysisState {
    /// Rises with every change, a move of the cursor included.
    pub revision: u32,
    /// The side that plays up the board.
    pub bottom: Side,
    /// The game whose review it began from.
    pub reviewed: Option<Subject>,
    /// Of the position on the board, once the engine has looked at it.
    pub evaluation: Option<Evaluation>,
    /// Whether the last change was made on the live board.
    pub on_live_board: bool,
}

/// The engine's opinion of a position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Evaluation {
    pub depth: u8,
    /// Best first.
    pub lines: Vec<Variation>,
    /// The rule that would draw the game before the win that the tables promise.
    pub draw_rule: Option<DrawRule>,
    /// The moves that the tables call won or lost, but that a draw rule makes draws.
    #[serde(default)]
    pub drawn_moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Variation {
    /// White's lead, in hundredths of a man.
    pub score: i32,
    /// Whether the side that leads has a proved win.
    pub is_decided: bool,
    /// White's expected share of the point.
    pub expectation: f32,
    pub moves: Vec<String>,
}

/// An analysis as a list shows it.
pub(crate) struct AnalysisSummary {
    pub id: AnalysisId,
    pub variant: Variant,
    pub title: String,
    pub name: Option<String>,
    pub played: Option<GameId>,
}

#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub upload: UploadId,
    pub owner: PlayerId,
    pub origin: Origin,
    pub line: Line,
    pub details: ImportDetails,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ImportDetails {
    /// Its place in the file, from 1.
    pub number: usize,
    pub tags: Vec<(String, String)>,
    pub outcome: Option<Outcome>,
    /// Where it stands in its upload's text, comments and variations included.
    pub source: Option<Range<usize>>,
}

impl ImportDetails {
    /// A tag's value, unless it is blank or a placeholder.
    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self
            .tags
            .iter()
            .find(|(tag, _)| tag.eq_ignore_ascii_case(name))?;
        value.contains(char::is_alphanumeric).then_some(value)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub game: std::result::Result<Line, Fault>,
    pub details: ImportDetails,
}

/// Why a game could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Cause(Cause),
    /// Only the sentence that its sender was shown is known.
    Text(String),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct UploadHeader {
    pub owner: PlayerId,
    pub origin: Origin,
    pub games: usize,
}
