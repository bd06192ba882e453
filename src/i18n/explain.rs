//! Why something was refused, in the game's terms and the player's language.

use super::names::colour;
use super::{Language, say, tidy};
use crate::game::Series;
use crate::game::{self, MOVES_BEFORE_A_DRAW, ordered_moves};
use crate::notation::pdn::{self, BadMove, Cause, FileError, TreeError};
use crate::notation::{FenError, MoveError, write_move};
use crate::rules::{Move, Position, Square};
use crate::service::clubs::books::MOST_EXERCISES;
use crate::service::clubs::exercises;
use crate::service::{ClubRefusal, Refusal};

/// More than this many moves would not fit the answer to a tap.
const MOST_MOVES: usize = 6;

pub(crate) fn refusal(refusal: Refusal, language: Language) -> String {
    match refusal {
        Refusal::Game(refusal) => in_game(refusal, language),
        Refusal::Tournament(refusal) => super::tournaments::refusal(refusal, language),
        Refusal::Club(refusal) => in_club(refusal, language),
        Refusal::Class(refusal) => super::classes::refusal(refusal, language),
        Refusal::Moderation(refusal) => super::moderation::refusal(refusal, language),
        Refusal::Guest(refusal) => super::guests::refusal(refusal, language),
        Refusal::InALiveGame => say!(language, "seek-during-live-game"),
        Refusal::TooManyTournaments { most } => say!(language, "too-many-tournaments", most = most),
        Refusal::SeekGone => say!(language, "seek-gone"),
        Refusal::MatchLength => say!(language, "bad-match-length", most = Series::MOST_GAMES),
        Refusal::OpponentInALiveGame => say!(language, "opponent-in-live-game"),
        Refusal::TooManyLines => say!(language, "say-too-often"),
        Refusal::NotTheCoach => say!(language, "homework-not-yours"),
        Refusal::PuzzleNotOver => say!(language, "puzzle-not-over"),
        Refusal::PuzzleHasNoHints => say!(language, "puzzle-has-no-hints"),
        Refusal::PuzzleIsPrivate => say!(language, "puzzle-is-private"),
        Refusal::NoPuzzleOfTheme => say!(language, "puzzle-none-of-theme"),
        Refusal::NothingToRepeat => say!(language, "puzzle-nothing-to-repeat"),
        Refusal::NotFound => say!(language, "dead-button"),
        Refusal::SignedOut => say!(language, "live-expired"),
        Refusal::NotAPlayer => say!(language, "not-your-game"),
        Refusal::Stale => say!(language, "old-board"),
        Refusal::PositionOver => say!(language, "position-over"),
        Refusal::RematchRunning => say!(language, "rematch-running"),
        Refusal::AlreadyReviewing => say!(language, "already-reviewing"),
        Refusal::OpponentGone => say!(language, "opponent-gone"),
        Refusal::TooManyGames { most } => say!(language, "too-many-games", most = most),
        Refusal::OpponentHasTooManyGames => say!(language, "opponent-too-many-games"),
        Refusal::TooManyChallenges { most } => say!(language, "too-many-challenges", most = most),
        Refusal::ChallengesThemselves => say!(language, "challenge-yourself"),
        Refusal::AcceptsOwnChallenge => say!(language, "challenge-own"),
        Refusal::ChallengeTaken => say!(language, "challenge-taken"),
        Refusal::ChallengeClosed => say!(language, "challenge-closed"),
        Refusal::NotInvited => say!(language, "challenge-not-for-you"),
        Refusal::NotTheHost => say!(language, "challenge-not-yours"),
        Refusal::UnknownCode => say!(language, "bad-code"),
        Refusal::HelpBetweenPeople => say!(language, "no-help-between-people"),
        Refusal::HelpInLiveGame => say!(language, "no-help-in-live-game"),
        Refusal::LineLength { most } => say!(language, "say-length", most = most),
        Refusal::NobodyToTalkTo => say!(language, "say-to-nobody"),
        Refusal::TalksToTheBot => say!(language, "say-to-the-bot"),
        Refusal::OpponentOutOfReach => say!(language, "say-out-of-reach"),
        Refusal::JobsWaiting => say!(language, "jobs-waiting"),
        Refusal::TooManyJobs { most } => say!(language, "too-many-jobs", most = most),
        Refusal::StillRunning => say!(language, "review-after-the-game"),
        Refusal::NoMoves => say!(language, "no-moves-yet"),
        Refusal::TooLongToReview { most_moves: most } => {
            say!(language, "review-too-long", most = most)
        }
        Refusal::HomeworkSize => say!(language, "homework-size", most = MOST_EXERCISES),
        Refusal::HomeworkGone => say!(language, "homework-gone"),
        Refusal::NoFileSent => say!(language, "homework-no-file"),
        Refusal::ExerciseBroken { number } => say!(language, "homework-broken", number = number),
        Refusal::ExerciseTooLong { number } => say!(
            language,
            "homework-too-long",
            number = number,
            most = exercises::MOST_MOVES
        ),
        Refusal::TooManyAnalyses { most } => say!(language, "too-many-analyses", most = most),
        Refusal::AnalysisTooLarge { most_kilobytes } => {
            say!(language, "analysis-too-large", kilobytes = most_kilobytes)
        }
        Refusal::AnalysisNameTooLong { most } => {
            say!(language, "analysis-name-too-long", most = most)
        }
        Refusal::CommentTooLong { most } => say!(language, "comment-too-long", most = most),
        Refusal::Tree(TreeError::TooDeep) => broken_game(&Cause::TooDeep, language),
        Refusal::Tree(TreeError::TooLong) => broken_game(&Cause::TooLong, language),
        Refusal::Tree(_) => say!(language, "move-illegal"),
        Refusal::AtTheStart => say!(language, "analysis-at-the-start"),
        Refusal::NoTables => say!(language, "no-tables"),
        Refusal::OddBallotMatch => say!(language, "ballot-odd-match"),
        Refusal::PuzzleOver => say!(language, "puzzle-over"),
        Refusal::PuzzleTryUsed => say!(language, "puzzle-one-try"),
        Refusal::PuzzleClaimed => say!(language, "puzzle-claimed"),
        Refusal::PuzzleStillOpen(wait) => {
            say!(language, "puzzle-answer-later", time = language.span(wait))
        }
    }
}

fn in_club(refusal: ClubRefusal, language: Language) -> String {
    match refusal {
        ClubRefusal::RoleNeeded | ClubRefusal::RoleUnknown => say!(language, "role-unknown"),
        ClubRefusal::NotInAClub => say!(language, "only-in-groups"),
        ClubRefusal::OnlyAdmins => say!(language, "only-admins"),
        ClubRefusal::OnlyAdminsOrganise => say!(language, "only-admins-organise"),
        ClubRefusal::OnlyAdminsArrangeMatches => say!(language, "team-only-admins"),
        ClubRefusal::OnlyCaptains => say!(language, "team-only-captains"),
        ClubRefusal::OnlyHostOrAdmins => say!(language, "tournament-not-host-or-admin"),
        ClubRefusal::GamesElsewhere => say!(language, "games-not-here"),
        ClubRefusal::ThreadsOnlyOnServers => say!(language, "threads-only-on-discord"),
        ClubRefusal::ThreadsNotAllowed => say!(language, "threads-not-allowed"),
        ClubRefusal::NoFinishedGames => say!(language, "club-no-finished-games"),
    }
}

fn in_game(refusal: game::Refusal, language: Language) -> String {
    match refusal {
        game::Refusal::Over => say!(language, "game-over"),
        game::Refusal::OutOfTime => say!(language, "out-of-time"),
        game::Refusal::NotYourTurn => say!(language, "not-your-turn"),
        game::Refusal::IllegalMove => say!(language, "move-illegal"),
        game::Refusal::NothingToTakeBack => say!(language, "nothing-to-undo"),
        game::Refusal::AlreadyOffered => say!(language, "already-offered"),
        game::Refusal::AlreadyDeclined => say!(language, "already-declined"),
        game::Refusal::RematchDeclined => say!(language, "rematch-declined"),
        game::Refusal::AnswerFirst => say!(language, "answer-first"),
        game::Refusal::NoOffer => say!(language, "no-offer"),
        game::Refusal::TooEarlyForADraw => {
            say!(language, "draw-too-early", moves = MOVES_BEFORE_A_DRAW)
        }
        game::Refusal::NoHintsBetweenPeople => say!(language, "no-help-between-people"),
        game::Refusal::NoTakeBacksInTournaments => say!(language, "no-undo-in-tournament"),
        game::Refusal::Waiting(wait) => language.wait(wait),
        game::Refusal::NoDrawWithoutPlay => say!(language, "no-draw-before-play"),
        game::Refusal::NoOffersInDrills => say!(language, "no-offers-in-drill"),
        game::Refusal::NotOver | game::Refusal::NotDue => say!(language, "dead-button"),
    }
}

pub(crate) fn bad_move(error: &MoveError, position: &Position, language: Language) -> String {
    let name = |square: &Square| square.name(position.variant());
    let list = |moves: &[Move]| {
        let in_order = ordered_moves(position)
            .into_iter()
            .filter(|mv| moves.contains(mv));
        let texts = in_order.take(MOST_MOVES).map(|mv| write_move(position, mv));
        texts
            .chain((moves.len() > MOST_MOVES).then(|| "…".to_owned()))
            .collect::<Vec<_>>()
            .join(", ")
    };
    match error {
        MoveError::Unreadable => {
            let legal = position.legal_moves();
            say!(
                language,
                "move-unreadable",
                example = list(&legal[..legal.len().min(1)])
            )
        }
        MoveError::NoSuchSquare(square) => {
            say!(language, "no-such-square", square = tidy(square, 12))
        }
        MoveError::NoPiece(square) => say!(language, "move-no-piece", square = name(square)),
        MoveError::NotYours(square) => say!(language, "move-not-yours", square = name(square)),
        MoveError::Occupied(square) => say!(language, "move-occupied", square = name(square)),
        MoveError::MustCapture(moves) => say!(language, "move-must-capture", moves = list(moves)),
        MoveError::TakeTheMost { count, moves } => say!(
            language,
            "move-take-the-most",
            count = *count,
            moves = list(moves)
        ),
        MoveError::Unfinished(moves) => say!(language, "move-unfinished", moves = list(moves)),
        MoveError::KingMustCapture(moves) => {
            say!(language, "move-king-must-capture", moves = list(moves))
        }
        MoveError::TakeTheMostKings(moves) => {
            say!(language, "move-take-the-most-kings", moves = list(moves))
        }
        MoveError::TakeKingsSoonest(moves) => {
            say!(language, "move-take-kings-soonest", moves = list(moves))
        }
        MoveError::TakeTheMostValue(moves) => {
            say!(language, "move-take-the-most-value", moves = list(moves))
        }
        MoveError::ManTakesKing => say!(language, "move-man-takes-king"),
        MoveError::KingMustRest(square) => {
            say!(language, "move-king-must-rest", square = name(square))
        }
        MoveError::ManStepsBack => say!(language, "move-steps-back"),
        MoveError::ManCapturesBack => say!(language, "move-captures-back"),
        MoveError::NotDiagonal => say!(language, "move-not-diagonal"),
        MoveError::TooFar => say!(language, "move-too-far"),
        MoveError::Blocked => say!(language, "move-blocked"),
        MoveError::Ambiguous(moves) => say!(language, "move-ambiguous", moves = list(moves)),
        MoveError::Illegal => say!(language, "move-illegal"),
    }
}

pub(crate) fn fen(error: &FenError, language: Language) -> String {
    let cause = match error {
        FenError::NoTurn | FenError::NoList(_) | FenError::TooLong => say!(language, "fen-shape"),
        FenError::Unreadable(part) | FenError::NoSuchSquare(part) => {
            say!(language, "no-such-square", square = tidy(part, 12))
        }
        FenError::SharedSquare(square) => say!(language, "fen-shared-square", square = square),
        FenError::Uncrowned(square) => say!(language, "fen-uncrowned", square = square),
        FenError::TooManyPieces { side, most } => {
            say!(language, "fen-too-many", side = colour(*side), most = *most)
        }
        FenError::NoSuchStreak(square) => {
            say!(language, "fen-no-such-streak", square = tidy(square, 12))
        }
        FenError::Empty => say!(language, "fen-empty"),
    };
    say!(language, "bad-position", cause = cause)
}

pub(crate) fn file(error: FileError, language: Language) -> String {
    match error {
        FileError::TooLarge => say!(language, "file-too-large", megabytes = pdn::MAX_BYTES >> 20),
        FileError::TooManyGames => say!(language, "file-too-many-games", most = pdn::MAX_GAMES),
        FileError::NoGames => say!(language, "file-no-games"),
        FileError::Encoding => say!(language, "file-encoding"),
    }
}

pub(crate) fn broken_game(cause: &Cause, language: Language) -> String {
    let at_move = |bad: &BadMove| {
        let reason = match bad.reason {
            MoveError::Unreadable => say!(language, "pdn-not-a-move"),
            _ => bad_move(&bad.reason, &bad.position, language),
        };
        say!(
            language,
            "pdn-bad-move",
            number = bad.number,
            text = tidy(&bad.text, 24),
            reason = reason
        )
    };
    match cause {
        Cause::Move(bad) => at_move(bad),
        Cause::FitsNoVariant(bad) => say!(language, "pdn-fits-no-variant", cause = at_move(bad)),
        Cause::OtherGame(name) => say!(language, "pdn-other-game", name = tidy(name, 24)),
        Cause::Fen(error) => fen(error, language),
        Cause::Tag(tag) => say!(language, "pdn-bad-tag", tag = tidy(tag, 24)),
        Cause::OpenComment => say!(language, "pdn-unclosed", bracket = "{"),
        Cause::OpenVariation => say!(language, "pdn-unclosed", bracket = "("),
        Cause::TooDeep => say!(language, "pdn-too-deep", most = pdn::MAX_NESTING),
        Cause::TooLong => say!(language, "pdn-too-long", most = pdn::MAX_PLIES / 2),
        Cause::SetUpMidGame => say!(language, "pdn-set-up-mid-game"),
    }
}
