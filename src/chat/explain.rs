//! Why something was refused, in the game's terms and the player's language.

use super::names::colour;
use super::text::tidy;
use super::{Language, board, say};
use crate::game::{MOVES_BEFORE_A_DRAW, Refusal};
use crate::notation::pdn::{self, BadMove, Cause, FileError};
use crate::notation::{FenError, MoveError, write_move};
use crate::rules::{Move, Position, Square};

/// More than this many moves would not fit the answer to a tap.
const MOST_MOVES: usize = 6;

pub(super) fn refusal(refusal: Refusal, language: Language) -> String {
    match refusal {
        Refusal::Over => say!(language, "game-over"),
        Refusal::OutOfTime => say!(language, "out-of-time"),
        Refusal::NotYourTurn => say!(language, "not-your-turn"),
        Refusal::IllegalMove => say!(language, "move-illegal"),
        Refusal::NothingToTakeBack => say!(language, "nothing-to-undo"),
        Refusal::AlreadyOffered => say!(language, "already-offered"),
        Refusal::AlreadyDeclined => say!(language, "already-declined"),
        Refusal::NoOffer => say!(language, "no-offer"),
        Refusal::TooEarlyForADraw => say!(language, "draw-too-early", moves = MOVES_BEFORE_A_DRAW),
        Refusal::NoHintsBetweenPeople => say!(language, "no-help-between-people"),
        Refusal::NotOver | Refusal::NotDue => say!(language, "dead-button"),
    }
}

pub(super) fn bad_move(error: &MoveError, position: &Position, language: Language) -> String {
    let name = |square: &Square| square.name(position.variant());
    let list = |moves: &[Move]| {
        let in_order = board::moves(position)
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
        MoveError::ManStepsBack => say!(language, "move-steps-back"),
        MoveError::ManCapturesBack => say!(language, "move-captures-back"),
        MoveError::NotDiagonal => say!(language, "move-not-diagonal"),
        MoveError::TooFar => say!(language, "move-too-far"),
        MoveError::Blocked => say!(language, "move-blocked"),
        MoveError::Ambiguous(moves) => say!(language, "move-ambiguous", moves = list(moves)),
        MoveError::Illegal => say!(language, "move-illegal"),
    }
}

pub(super) fn fen(error: &FenError, language: Language) -> String {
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
        FenError::Empty => say!(language, "fen-empty"),
    };
    say!(language, "bad-position", cause = cause)
}

pub(super) fn file(error: FileError, language: Language) -> String {
    match error {
        FileError::TooLarge => say!(language, "file-too-large", megabytes = pdn::MAX_BYTES >> 20),
        FileError::TooManyGames => say!(language, "file-too-many-games", most = pdn::MAX_GAMES),
        FileError::NoGames => say!(language, "file-no-games"),
    }
}

pub(super) fn broken_game(cause: &Cause, language: Language) -> String {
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
