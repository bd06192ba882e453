//! Characters and square names as people type them, shared by the move and FEN readers.

use std::fmt;

use crate::rules::{Square, Variant};

/// The lowercase ASCII character that `typed` stands for, or `None` if it cannot be seen.
pub(super) fn plain(typed: char) -> Option<char> {
    if typed.is_ascii_graphic() {
        return Some(typed.to_ascii_lowercase());
    }
    Some(match typed.to_lowercase().next()? {
        // Cyrillic letters that look like the Latin ones, then those that sound like them.
        'а' => 'a',
        'в' | 'ь' => 'b',
        'с' => 'c',
        'е' => 'e',
        'н' => 'h',
        'к' => 'k',
        'х' | '×' | '✕' | '✖' => 'x',
        'б' => 'b',
        'ц' => 'c',
        'д' => 'd',
        'э' | 'є' => 'e',
        'ф' => 'f',
        'г' | 'ґ' | 'ж' => 'g',
        '\u{2010}'..='\u{2015}' | '−' | '→' => '-',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '…' => '.',
        wide @ '！'..='～' => char::from_u32(u32::from(wide) - 0xfee0)?,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => return None,
        space if space.is_whitespace() => ' ',
        other => other,
    })
}

/// The start of a user's text, short enough to quote in an error and free of control characters.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let visible = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let mut excerpt: String = text.chars().take(LONGEST).map(visible).collect();
    if text.chars().nth(LONGEST).is_some() {
        excerpt.push('…');
    }
    excerpt
}

/// A square as written, which the board may not have. Both styles are read in every variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SquareName {
    Number(u8),
    /// `a1` is file 0, rank 1.
    Algebraic {
        file: u8,
        rank: u8,
    },
}

impl SquareName {
    /// Reads a name from the start of plain text, and gives what follows it.
    pub(super) fn split(text: &str) -> Option<(SquareName, &str)> {
        let file = text.bytes().next().and_then(file_of);
        let text = &text[usize::from(file.is_some())..];
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 2 {
            return None;
        }
        let number = text[..digits].parse().ok()?;
        let name = match file {
            Some(file) => SquareName::Algebraic { file, rank: number },
            None => SquareName::Number(number),
        };
        Some((name, &text[digits..]))
    }

    pub(super) fn on(self, variant: Variant) -> Option<Square> {
        match self {
            SquareName::Number(number) => Square::from_number(variant, number),
            SquareName::Algebraic { file, rank } => {
                Square::in_column(variant, variant.size().checked_sub(rank)?, file)
            }
        }
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            SquareName::Number(number) => write!(f, "{number}"),
            SquareName::Algebraic { file, rank } => write!(f, "{}{rank}", char::from(b'a' + file)),
        }
    }
}

pub(super) fn file_of(letter: u8) -> Option<u8> {
    matches!(letter, b'a'..=b'j').then(|| letter - b'a')
}
