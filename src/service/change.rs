//! What the service tells its observer: each kind of change that somebody may have to be shown.

use crate::game::{
    Action, AnalysisId, Challenge, Game, GameId, HomeworkId, Id, Moment, Offer, Origin, PlayerId,
    PuzzleId, Subject, TournamentId, UploadId,
};
use crate::model::{Analysis, Import, Job, Puzzle, Seek, TalkLine};
use crate::notation::pdn::{Cause, FileError};
use crate::rules::Move;
use crate::tournament::Tournament;

/// Where there is an `origin`, the request came from there, and its caller shows it the new game.
pub(crate) enum Change<'a> {
    Game {
        game: &'a Game,
        action: Action,
        before: Before,
    },
    Rematch {
        old: &'a Game,
        new: &'a Game,
        origin: Option<Origin>,
    },
    ChallengeAccepted {
        challenge: &'a Challenge,
        game: &'a Game,
        origin: Option<Origin>,
    },
    ChallengeClosed(&'a Challenge),
    Tournament(TournamentReport<'a>),
    /// A club has accepted a team match from the app, and is to follow it in this chat.
    MatchAccepted {
        id: TournamentId,
        chat: Origin,
        topic: Option<&'a str>,
    },
    SeekEnded {
        seek: &'a Seek,
        end: SeekEnd<'a>,
    },
    /// The hint that was asked for from `asked_in`.
    Hint {
        game: &'a Game,
        /// None if it is the idea, which the game's state holds.
        advice: Option<Move>,
        asked_in: Origin,
    },
    /// A line of talk in a game, for the opponent of its author.
    Said {
        line: Id<TalkLine>,
        game: GameId,
        to: PlayerId,
    },
    /// A player is about to be erased. `resigned` are the games that this has just ended.
    Forgetting {
        player: PlayerId,
        resigned: &'a [Game],
    },
    /// A guest's games have moved to an account. `running` are those that go on.
    Transferred {
        account: PlayerId,
        running: &'a [Game],
    },
    /// A puzzle has been tried outside the chat that set it, has run out of time, or has been replaced
    /// by the next.
    Puzzle {
        old: PuzzleId,
        new: PuzzleId,
        player: PlayerId,
    },
    /// It is the time at which a person has asked to be reminded of their daily puzzle.
    PuzzleReminder(PlayerId),
    /// A club's puzzle of the day has been set, as `set_by` once asked.
    DailyPuzzle {
        puzzle: &'a Puzzle,
        topic: Option<&'a str>,
        set_by: PlayerId,
    },
    /// A class has been paired for this game.
    ClassGame(&'a Game),
    /// A class has been set homework. `chats` are its pupils' own.
    ClassHomework {
        homework: HomeworkId,
        chats: &'a [Origin],
    },
    /// An analysis has been edited or evaluated.
    Analysis(&'a Analysis),
    AnalysisRemoved(AnalysisId),
    JobProgress {
        job: &'a Job,
        percent: u8,
    },
    JobEnded {
        job: &'a Job,
        outcome: &'a JobOutcome,
    },
}

/// What has changed in a tournament. What its entrants must be told is in its `news`.
#[derive(Clone, Copy)]
pub(crate) struct TournamentReport<'a> {
    pub tournament: &'a Tournament,
    /// The group chats in which it is played.
    pub places: &'a [Origin],
    /// The games that have just been made.
    pub games: &'a [Game],
    /// Whether its organisers have changed it, its phase has changed, or a round of a Swiss or a
    /// round-robin has begun. Entries and single results are not milestones.
    pub is_milestone: bool,
    /// Whether it has just been opened with no chat to answer in, and so has no card yet.
    pub is_unannounced: bool,
    /// Whether it was over already, so that this is a correction.
    pub was_over: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum SeekEnd<'a> {
    Found(&'a Game),
    Cancelled,
    Expired,
    /// Its player has begun another live game.
    InAnotherGame,
}

/// A game as it was before an action.
#[derive(Clone, Copy)]
pub(crate) struct Before {
    pub revision: u32,
    pub turn_since: Moment,
    pub was_over: bool,
    pub reminded: bool,
    pub nudged: bool,
    pub offer: Option<Offer>,
}

impl Before {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            revision: game.revision,
            turn_since: game.state.turn_since,
            was_over: game.is_over(),
            reminded: game.state.reminded,
            nudged: game.state.nudged,
            offer: game.state.offer,
        }
    }
}

pub(crate) enum JobOutcome {
    Reviewed(Subject),
    Opened(Opened),
    Unreadable(FileError),
    HomeworkSet(HomeworkId),
    /// The exercise with this number, from 1, has no single winning move.
    Unsolvable {
        number: usize,
    },
    Failed,
}

/// What a file or a paste held.
pub(crate) enum Opened {
    Game(Id<Import>),
    /// One game, which could not be read for this reason.
    BrokenGame(Cause),
    Games(UploadId),
}
