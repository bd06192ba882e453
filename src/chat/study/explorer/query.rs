//! Reading the position that `/find` is given, as moves or as a FEN.

use crate::chat::context::Context;
use crate::chat::input::arguments::Arguments;
use crate::chat::study::import;
use crate::chat::{Command, say};
use crate::i18n::{explain, tidy};
use crate::notation::{MoveError, TypedMove, read_move};
use crate::rules::{Line, Variant};

/// Moves that are pasted from a game end with one of these. None of them is a move in any variant.
const RESULTS: [&str; 7] = ["*", "1-0", "0-1", "1/2-1/2", "2-0", "0-2", "1-1"];

/// The line that leads to the position, or what is wrong with it. `None` if the words are not meant
/// as a position at all, but as a player or an event.
pub(super) fn read(cx: &Context<'_>, text: &str) -> Option<Result<Line, String>> {
    let arguments = |words: &str| Arguments::read(words, Command::Find, cx.language);
    if import::holds_a_fen(text) {
        return Some(arguments(text).and_then(|Arguments { variant, fen, .. }| {
            import::start_of(cx, fen.as_deref().unwrap_or(text), variant)
        }));
    }
    let words = text.split([' ', '\n', '\t', ',']);
    let mut words: Vec<_> = words.filter(|word| !is_move_number(word)).collect();
    words.pop_if(|last| RESULTS.contains(last));
    // A bare number can be a move too, but here it is far more likely a year.
    let is_move = |word: &&str| word.parse::<TypedMove>().is_ok() && word.parse::<u32>().is_err();
    let (first, last) = (
        words.iter().position(is_move)?,
        words.iter().rposition(is_move)?,
    );
    let before = arguments(&words[..first].join(" ")).ok()?.variant;
    // Whatever follows the moves and names no variant is tried as a move, so that it is refused.
    let after = arguments(&words[last + 1..].join(" ")).ok();
    let after = after
        .and_then(|after| after.variant)
        .filter(|_| before.is_none());
    let moves = &words[first..if after.is_some() {
        last + 1
    } else {
        words.len()
    }];

    let variants = match before.or(after) {
        Some(named) => vec![named],
        None => [&[cx.settings.variant][..], &Variant::MAIN].concat(),
    };
    let readings = variants.into_iter().map(|variant| play(variant, moves));
    // Of those that get equally far, the first is the person's usual game.
    let (line, error) = readings.min_by_key(|(line, _)| moves.len() - line.len())?;
    let Some(error) = error else {
        return Some(Ok(line));
    };
    let (typed, position) = (tidy(moves[line.len()], 24), line.position());
    let reason = explain::bad_move(&error, &position, cx.language);
    Some(Err(say!(
        cx.language,
        "find-bad-move",
        text = typed,
        reason = reason
    )))
}

/// `12.` or `12…`, or nothing at all.
fn is_move_number(word: &str) -> bool {
    let number = word.trim_end_matches(['.', '…']);
    number.is_empty() || number.len() < word.len() && number.parse::<u16>().is_ok()
}

/// The moves as far as they are legal, and what is wrong with the next.
fn play(variant: Variant, moves: &[&str]) -> (Line, Option<MoveError>) {
    let mut line = Line::new(variant.start());
    for text in moves {
        match read_move(&line.position(), text) {
            Ok(mv) => line.play(mv),
            Err(error) => return (line, Some(error)),
        }
    }
    (line, None)
}
