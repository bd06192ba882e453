//! Why the service did not do what was asked.

use std::time::Duration;

use super::clubs::class_refusal::ClassRefusal;
use crate::notation::pdn::TreeError;
use crate::store::StoreError;
use crate::{game, tournament};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// After either kind, drop the transaction: it may hold half of the work.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// The asker's mistake, or a rule that stands in their way. It is no fault of the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Game(game::Refusal),
    Tournament(tournament::Refusal),
    Club(ClubRefusal),
    Class(ClassRefusal),
    Guest(GuestRefusal),
    Moderation(ModerationRefusal),
    /// A seek for a live game, from somebody who is playing one.
    InALiveGame,
    /// Whoever offered a live game has begun another since.
    OpponentInALiveGame,
    /// The seek that was accepted has ended, or its owner cannot play now.
    SeekGone,
    TooManyLines,
    /// The results of a homework are its coach's.
    NotTheCoach,
    /// A puzzle cannot be analysed before it is over.
    PuzzleNotOver,
    TooManyTournaments {
        most: i64,
    },
    NotFound,
    /// The sign-in to the live board is missing, has expired or has been ended.
    SignedOut,
    NotAPlayer,
    /// The request was made on a position that has changed since.
    Stale,
    /// There is no game to play from the position.
    PositionOver,
    OpponentGone,
    RematchRunning,
    TooManyGames {
        most: usize,
    },
    OpponentHasTooManyGames,

    TooManyChallenges {
        most: usize,
    },
    MatchLength,
    ChallengesThemselves,
    AcceptsOwnChallenge,
    ChallengeTaken,
    ChallengeClosed,
    NotInvited,
    NotTheHost,
    UnknownCode,

    LineLength {
        most: usize,
    },
    NobodyToTalkTo,
    TalksToTheBot,
    /// The bot has no private chat with them.
    OpponentOutOfReach,

    /// The position is one of a running game between people, or near one.
    HelpBetweenPeople,
    /// The person has a live-clock game against a person.
    HelpInLiveGame,
    JobsWaiting,
    TooManyJobs {
        most: u32,
    },
    StillRunning,
    AlreadyReviewing,
    NoMoves,
    TooLongToReview {
        most_moves: usize,
    },

    TooManyAnalyses {
        most: i64,
    },
    AnalysisTooLarge {
        most_kilobytes: usize,
    },
    AnalysisNameTooLong {
        most: usize,
    },
    CommentTooLong {
        most: usize,
    },
    Tree(TreeError),
    /// There is no move to mark or promote before the first.
    AtTheStart,
    /// The endgame tables are turned off, or still being built.
    NoTables,
    /// A drawn opening is played once with each colour.
    OddBallotMatch,

    PuzzleOver,
    PuzzleTryUsed,
    PuzzleClaimed,
    PuzzleHasNoHints,
    /// A daily puzzle, a run and a repetition are one person's, and need their private chat or the app.
    PuzzleIsPrivate,
    NoPuzzleOfTheme,
    NothingToRepeat,
    /// Others may still be racing for it, for this long.
    PuzzleStillOpen(Duration),

    HomeworkSize,
    HomeworkGone,
    NoFileSent,
    /// Exercises are numbered from 1.
    ExerciseBroken {
        number: usize,
    },
    ExerciseTooLong {
        number: usize,
    },
}

/// What a club's rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClubRefusal {
    /// The caller is to ask the platform for the person's role, and try again.
    RoleNeeded,
    RoleUnknown,
    NotInAClub,
    OnlyAdmins,
    OnlyAdminsOrganise,
    OnlyHostOrAdmins,
    OnlyAdminsArrangeMatches,
    /// Only a team's captain, or an admin of its club.
    OnlyCaptains,
    /// The club keeps its games to another channel or topic.
    GamesElsewhere,
    ThreadsOnlyOnServers,
    ThreadsNotAllowed,
    NoFinishedGames,
}

/// What is refused to a guest, to somebody who would become one, or in moving a guest's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GuestRefusal {
    MembersOnly,
    TurnedOff,
    LinkFull {
        most: u32,
    },
    /// There are too many guests in all, or of the one who invites.
    NoRoom,
    BadName {
        most: usize,
    },
    DeadLink,
    CannotSignOut,
    NotAGuest,
    TransferLapsed,
    TransferInAGroup,
    InATournament,
    InALiveGame,
    PlaysTheAccount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModerationRefusal {
    /// By the operator, from everything.
    Banned,
    /// By a club's admins, from its events.
    Barred,
    TooManyReports {
        most: usize,
    },
}

impl Refusal {
    /// Whether a limit on how much one person may ask has been reached.
    pub(crate) fn is_limit(self) -> bool {
        matches!(
            self,
            Self::TooManyGames { .. }
                | Self::OpponentHasTooManyGames
                | Self::TooManyChallenges { .. }
                | Self::TooManyTournaments { .. }
                | Self::TooManyAnalyses { .. }
                | Self::TooManyLines
                | Self::Moderation(
                    ModerationRefusal::Banned | ModerationRefusal::TooManyReports { .. }
                )
                | Self::JobsWaiting
                | Self::TooManyJobs { .. }
        )
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<ClubRefusal> for Error {
    fn from(refusal: ClubRefusal) -> Self {
        Self::Refused(Refusal::Club(refusal))
    }
}

impl From<ClassRefusal> for Error {
    fn from(refusal: ClassRefusal) -> Self {
        Self::Refused(Refusal::Class(refusal))
    }
}

impl From<ModerationRefusal> for Error {
    fn from(refusal: ModerationRefusal) -> Self {
        Self::Refused(Refusal::Moderation(refusal))
    }
}

impl From<GuestRefusal> for Error {
    fn from(refusal: GuestRefusal) -> Self {
        Self::Refused(Refusal::Guest(refusal))
    }
}

impl From<game::Refusal> for Error {
    fn from(refusal: game::Refusal) -> Self {
        Self::Refused(Refusal::Game(refusal))
    }
}

impl From<tournament::Refusal> for Error {
    fn from(refusal: tournament::Refusal) -> Self {
        Self::Refused(Refusal::Tournament(refusal))
    }
}
