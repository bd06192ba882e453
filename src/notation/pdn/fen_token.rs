//! Finds where a FEN that is not in a tag begins and ends, so that a list of them can be split.

use super::cursor::{Cursor, is_gap, is_quote, is_space};

/// A FEN has four at most. The limit keeps a long run of colons from being scanned again and again.
const MAX_COLONS: usize = 8;

/// Takes what is plainly meant as a FEN, even a faulty one: in a list, that must be reported as
/// an error rather than skipped as a title.
pub(super) fn take<'a>(text: &mut Cursor<'a>) -> Option<&'a str> {
    let fen = &text.0[..begins_fen(text.0).then(|| length(text.0))?];
    // `b:b6` begins in the same way, but is a capture.
    let is_fen = fen.contains(['W', 'w']) && fen.contains(|c: char| c.is_ascii_digit());
    is_fen.then(|| text.take(fen.len()))
}

/// Whether `text` begins with the side to move, a colon and a side's letter.
pub(super) fn begins_fen(text: &str) -> bool {
    let text = text.strip_prefix(is_quote).unwrap_or(text);
    let mut chars = text.chars().take(8).filter(|&c| !is_gap(c));
    matches!(chars.next(), Some('W' | 'B' | 'w' | 'b' | '?'))
        && chars.next() == Some(':')
        && matches!(chars.next(), Some('W' | 'B' | 'w' | 'b'))
}

/// A FEN ends at a bracket, at the next FEN, or at a space that is not beside a comma or a colon.
fn length(text: &str) -> usize {
    let is_punctuation = |c| matches!(c, ',' | ';' | ':');
    let (mut rest, mut has_spaces, mut colons) = (Cursor(text), false, 0);
    loop {
        rest.take_run(|c| !is_space(c) && !is_punctuation(c) && !"{([)".contains(c));
        let end = text.len() - rest.0.len();
        let gap = rest.take_run(|c| is_space(c) || is_punctuation(c));
        // In `…:B9,10, 2. W:…` the 2 numbers the next FEN. In `…:B9, 10. W:…` the 10 is a square.
        let is_set_apart = gap.contains('\n') || gap.contains(is_space) && !has_spaces;
        let begins_next = begins_fen(rest.0) || is_set_apart && begins_numbered_fen(rest.0);
        colons += gap.matches(':').count();
        let goes_on = gap.contains(':') && colons <= MAX_COLONS
            || gap.contains([',', ';']) && !begins_next && begins_square(rest.0);
        has_spaces |= gap.contains(is_space);
        if !goes_on {
            // It takes its comma or semicolon along, which would otherwise begin a comment.
            return end + usize::from(gap.starts_with([',', ';']));
        }
    }
}

/// Whether `text` begins with a label such as `2.` or `2)`, and a FEN after it.
fn begins_numbered_fen(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')']).is_some_and(begins_fen)
}

/// Whether `text` begins with something like `28`, `c3` or `Kc3`.
fn begins_square(text: &str) -> bool {
    let mut rest = Cursor(text);
    let letters = rest.take_run(char::is_alphabetic).chars().count();
    letters <= 2 && rest.0.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a word is a FEN that has lost its beginning, such as `Wc3,e3:Bb6,d6`.
pub(super) fn is_damaged(word: &str) -> bool {
    let black = word.split_once(":B").map(|(_, squares)| squares);
    black.is_some_and(begins_square) && word.trim_matches(',').contains(',')
}
