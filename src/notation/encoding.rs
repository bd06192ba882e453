//! Turns a file's bytes into text with `\n` line ends, and refuses a file that has come out garbled.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::spelling::plain;

/// Gives nothing if the text is plainly not what was written.
pub(super) fn decode(bytes: &[u8]) -> Option<String> {
    let text = match str::from_utf8(bytes) {
        Ok(text) => Cow::from(text),
        Err(_) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            // `decode` obeys a byte order mark, whatever the guess.
            let (text, used, _) = detector.guess(None, Utf8Detection::Deny).decode(bytes);
            if used.is_ascii_compatible() && (has_utf_8_line(bytes) || has_garbled_move(&text)) {
                return None;
            }
            text
        }
    };
    // Files that were joined have byte order marks in the middle, and old ones are padded with zeros.
    let tidy = || {
        text.replace(['\u{feff}', '\0'], "")
            .replace("\r\n", "\n")
            .replace('\r', "\n")
    };
    (!has_split_letters(&text)).then(tidy)
}

/// Such a line, in a file that is not UTF-8, was pasted in from another file.
fn has_utf_8_line(bytes: &[u8]) -> bool {
    let mut lines = bytes.split(|byte| b"\r\n".contains(byte));
    lines.any(|line| !line.is_ascii() && str::from_utf8(line).is_ok())
}

/// Such as `ñ3-d4` for `с3-d4`: the Cyrillic letters of squares are too few to tell an encoding by.
/// Whole words are enough, so in a file that has any, such a move is only a misprint.
fn has_garbled_move(text: &str) -> bool {
    let is_rank = |c: char| matches!(c, '1'..='8');
    let is_sign = |c: char| matches!(c, '-' | ':' | 'x') || !c.is_ascii();
    let is_garbled =
        |c: char| !c.is_ascii() && !matches!(plain(c), Some('a'..='h' | 'x' | '-' | ' '));
    let (mut last, mut is_found) = ([' '; 5], false);
    for c in text.chars() {
        last.rotate_left(1);
        last[4] = c;
        if !last[2..].iter().any(char::is_ascii) {
            return false;
        }
        let [from, from_rank, sign, to, to_rank] = last;
        let is_move =
            is_rank(from_rank) && is_rank(to_rank) && is_sign(sign) && !to.is_ascii_digit();
        is_found |= is_move && [from, sign, to].into_iter().any(is_garbled);
    }
    is_found
}

/// UTF-16 with no byte order mark comes out with a zero beside each ASCII character. Dropping the
/// zeros mends those, but any other letter has been split into two.
fn has_split_letters(text: &str) -> bool {
    let is_spaced = |bytes: &[u8]| bytes.chunks(2).all(|pair| pair[0] != 0 && pair[1] == 0);
    let is_one_character = |run: &str| run.len() <= 1;
    text.contains('\0')
        && text.as_bytes().windows(6).any(is_spaced)
        && !text.split('\0').all(is_one_character)
}
