//! What a message of the outbox is meant to show. A spec names its subject; the view is made from
//! the store as it stands when the message is sent, so only the newest state ever goes out.

use serde::{Deserialize, Serialize};

use super::keyboard::MoveKeyboard;
use super::position_search::PositionSearch;
use super::puzzle_page::PuzzlePage;
use super::review_stage::ReviewStage;
use super::terms_sheet::Sheet;
use crate::chat::events::spec::EventSpec;
use crate::chat::input::callback_data::{ClassPage, NameList, SheetPage, VariantsFor};
use crate::chat::input::lesson_tap::LessonTap;
use crate::game::{
    AnalysisId, ChallengeId, GameId, HomeworkId, Id, PlayerId, Proposal, PuzzleId, Subject,
    TimeControl, TournamentId, UploadId,
};
use crate::model::{GameSource, TalkLine};
use crate::priority::Priority;
use crate::rules::{Side, Variant};
use crate::service::study::exports::Part;
use crate::store::messages::to_json;

/// Stored as JSON. `reader` is whose settings the picture follows.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::chat) enum ViewSpec {
    /// A message that has been replaced, and is to lose its buttons.
    Stripped,
    Notice(String),
    Welcome,
    /// The same, under the reason why an invitation cannot be taken up.
    WelcomeAfter(String),
    /// For a newcomer who has taken up an invitation.
    Greeting(PlayerId),
    MoreMenu,
    Learn(Variant),
    Lesson(PlayerId, LessonTap),
    Setup(Sheet),
    Help,
    Rules {
        variant: Variant,
        page: u8,
        reader: PlayerId,
    },
    Settings {
        player: PlayerId,
        open: Option<String>,
    },
    Forget(PlayerId),
    Challenge(ChallengeId),
    Board {
        game: GameId,
        panel: Panel,
    },
    /// Only a button that opens a game or a puzzle on the live board.
    LiveBoard(Subject),
    /// A game that is played elsewhere, for those who watch.
    Following(GameId),
    Tournament(TournamentId),
    CancelTournament(TournamentId),
    /// With its page.
    TournamentEntrants(TournamentId, u16),
    RemoveEntrant(TournamentId, PlayerId),
    /// Tells the chat's owner that they have forfeited and are out.
    NoShow(TournamentId),
    /// The end of a tournament, for the entrant whose chat it is.
    FinalPlace(TournamentId),
    TournamentPdn(TournamentId, Part),
    Event(EventSpec),
    Seek {
        player: PlayerId,
        variant: Variant,
        clock: Option<TimeControl>,
        #[serde(default)]
        is_casual: bool,
    },
    /// A line from the opponent in a game.
    Line(Id<TalkLine>),
    /// Offers to report these players' names, or one from a list.
    Report(Vec<PlayerId>),
    Names {
        list: NameList,
        page: u16,
    },
    Reminder(GameId),
    /// Tells the players in a chat of a game's end, which an edit would not.
    Alert(GameId),
    /// The same, of an offer.
    Offer(GameId),
    /// What that message becomes when the offer has ended.
    OfferClosed(Proposal, OfferFate),
    /// The last state of a board whose game or player has been erased.
    Closed {
        variant: Variant,
        fen: String,
        bottom: Side,
    },
    /// Asks what a command was about. Each choice is a button's label and data.
    Question {
        text: String,
        choices: Vec<(String, String)>,
    },
    Games {
        player: PlayerId,
        page: u16,
    },
    Stats {
        player: PlayerId,
        page: u16,
    },
    Insights {
        player: PlayerId,
        /// With none, the one that they play most.
        variant: Option<Variant>,
    },
    /// Every variant to choose from, with the current one marked.
    Variants(Variant, VariantsFor),
    Top(Variant),
    TopOfAll(Variant),
    /// The menu of the chat's club, with the setting that is open.
    Club(Option<String>),
    /// With its page.
    ClubGames(u16),
    /// With its page.
    Bars(u16),
    ClubPdn(Part),
    Daily,
    /// The line under which a game's thread is opened.
    GameThread(GameId),
    Classes,
    /// These two by the class's code.
    ClassCard(String),
    Class(String, ClassPage),
    HomeworkSheet {
        words: String,
        page: SheetPage,
        /// How many the coach's last file has.
        positions: usize,
    },
    HomeworkCsv(HomeworkId),
    HomeworkMissed {
        homework: HomeworkId,
        rank: u8,
    },
    HomeworkEdit {
        homework: HomeworkId,
        is_deleting: bool,
    },
    HomeworkMenu(Variant),
    Homework(HomeworkId),
    HomeworkResults {
        homework: HomeworkId,
        page: u16,
    },
    HomeworkDone {
        homework: HomeworkId,
        pupil: PlayerId,
    },
    Puzzle {
        puzzle: PuzzleId,
        #[serde(rename = "pad")]
        keyboard: MoveKeyboard,
        reader: PlayerId,
    },
    Puzzles(PuzzlePage),
    Pdn(Subject),
    /// With the review's marks and better lines.
    ReviewPdn(Subject),
    Analysis {
        analysis: AnalysisId,
        panel: AnalysisPanel,
    },
    AnalysisPdn(AnalysisId),
    ShareAnalysis(AnalysisId),
    Analyses {
        player: PlayerId,
        page: u16,
    },
    Drills {
        player: PlayerId,
        variant: Variant,
    },
    /// One that is too long for the viewer's caption.
    Comment {
        subject: Subject,
        line: usize,
        ply: usize,
    },
    Replay {
        subject: Subject,
        reader: PlayerId,
    },
    Viewer {
        subject: Subject,
        /// The number of the variation's first node, or 0 for the main line.
        #[serde(default)]
        line: usize,
        ply: usize,
        /// The page of move numbers that stands in place of its buttons.
        #[serde(default)]
        jump: Option<u16>,
        reader: PlayerId,
    },
    /// A review under way, with the percentage done.
    Reviewing(u8),
    Review {
        subject: Subject,
        page: usize,
        reader: PlayerId,
        #[serde(default)]
        stage: ReviewStage,
    },
    /// The games that reach a position.
    Found(PositionSearch),
    Library {
        upload: UploadId,
        page: u16,
        #[serde(default)]
        search: Option<String>,
    },
}

impl ViewSpec {
    /// A game's viewer, on its main line.
    pub(in crate::chat) fn viewer(subject: Subject, ply: usize, reader: PlayerId) -> Self {
        Self::Viewer {
            subject,
            line: 0,
            ply,
            jump: None,
            reader,
        }
    }

    /// The class of a new message that is no board.
    pub(in crate::chat) fn priority(&self) -> Priority {
        match self {
            Self::Replay { .. } => Priority::Replay,
            // It must stand above the board that is posted with it.
            Self::Greeting(_) => Priority::TimedBoard,
            _ => Priority::Answer,
        }
    }

    /// What a reply to a message that follows nothing means.
    pub(in crate::chat) fn about(&self) -> Option<Subject> {
        match *self {
            Self::Pdn(subject)
            | Self::ReviewPdn(subject)
            | Self::Replay { subject, .. }
            | Self::Viewer { subject, .. }
            | Self::Variants(_, VariantsFor::Import(subject))
            | Self::Review { subject, .. } => Some(subject),
            Self::Reminder(game) | Self::Alert(game) | Self::Offer(game) => Some(game.into()),
            Self::Event(ref spec) => spec.about(),
            Self::AnalysisPdn(id) => Some(id.into()),
            // No game is meant, but its row must be kept, because its buttons read the search there.
            Self::Found(ref search) => Some(search.asker.into()),
            Self::Library { upload, .. } => Some(upload.into()),
            Self::Tournament(id)
            | Self::CancelTournament(id)
            | Self::TournamentEntrants(id, _)
            | Self::RemoveEntrant(id, _)
            | Self::Variants(_, VariantsFor::Tournament(id))
            | Self::NoShow(id)
            | Self::FinalPlace(id) => Some(id.into()),
            _ => None,
        }
    }

    pub(in crate::chat) fn json(&self) -> String {
        to_json(self)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(in crate::chat) enum OfferFate {
    Accepted,
    Declined,
    /// A move or the game's end came before an answer.
    Lapsed,
}

/// What a board shows besides the game. It lapses when the game leaves its revision.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::chat) struct Panel {
    pub revision: u32,
    #[serde(rename = "pad")]
    pub keyboard: MoveKeyboard,
    /// Who is being asked whether they really resign.
    pub resigning: Option<Side>,
    /// By its place in [`crate::game::ordered_moves`].
    pub hint: Option<usize>,
}

impl Panel {
    pub(in crate::chat) fn at(self, revision: u32) -> Self {
        if self.revision == revision {
            self
        } else {
            Self {
                revision,
                ..Self::default()
            }
        }
    }
}

/// What an analysis board shows besides the analysis. It lapses with the revision too.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::chat) struct AnalysisPanel {
    pub revision: u32,
    pub buttons: AnalysisButtons,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::chat) enum AnalysisButtons {
    Moves(MoveKeyboard),
    Menu,
    Deleting,
    /// With no source, it shows the one that has the most games.
    Explorer(Option<GameSource>),
}

impl Default for AnalysisButtons {
    fn default() -> Self {
        Self::Moves(MoveKeyboard::default())
    }
}

impl AnalysisPanel {
    pub(in crate::chat) fn at(self, revision: u32) -> AnalysisButtons {
        match self.revision == revision {
            true => self.buttons,
            false => self.lasting(),
        }
    }

    /// What stays of it once the analysis has changed.
    pub(in crate::chat) fn lasting(self) -> AnalysisButtons {
        match self.buttons {
            AnalysisButtons::Explorer(_) => self.buttons,
            _ => AnalysisButtons::default(),
        }
    }
}
