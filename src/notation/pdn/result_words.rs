//! A result in words after the last move, in English, Russian or Dutch: "White resigns".

use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StatedResult {
    Win(Side),
    Draw,
    /// "Resigns" with no side named: the side to move has resigned.
    MoverLoses,
    /// "And wins" does not say who.
    Unclear,
}

/// The most words that a result may take.
pub(super) const MAX_WORDS: usize = 8;

const WHITE: &str = "white белые белых wit";
const BLACK: &str = "black red черные черных zwart";
const WINS: &str = "win wins won выиграли выигрывают выигрыш победили победа wint";
const LOSES: &str = "resigns resigned loses lost сдались сдался сдалась сдаются проиграли просрочили geeft verliest";
const DRAWS: &str = "draw drawn ничья ничью remise";
const FILLERS: &str =
    "a and agreed agreement by game on time и на по время времени согласились соглашению en op";

impl StatedResult {
    /// The words with which checkers books end a game: `WW`, `BW`, `RW` (Red is Black) and `Drawn`.
    pub(super) fn of_book(word: &str) -> Option<Self> {
        let letters = word.chars().filter(|c| !matches!(c, '.' | ',' | ';' | '!'));
        let is = |name: &str| (letters.clone().map(|c| c.to_ascii_lowercase())).eq(name.chars());
        if is("ww") {
            Some(Self::Win(Side::White))
        } else if is("bw") || is("rw") {
            Some(Self::Win(Side::Black))
        } else {
            is("drawn").then_some(Self::Draw)
        }
    }

    /// Reads the value of a `Result` tag that holds words in place of a score.
    pub(super) fn of_tag(value: &str) -> Option<Self> {
        Self::of_book(value.trim()).or_else(|| Self::read(value.split_whitespace()))
    }

    /// `None` unless every word is understood, so that a garbled move is never taken for one.
    pub(super) fn read<'a>(words: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let (mut side, mut verb) = (None, None);
        for word in words {
            let word = word
                .trim_matches(|c: char| !c.is_alphanumeric())
                .to_lowercase()
                .replace('ё', "е");
            let mut kinds = [WHITE, BLACK, WINS, LOSES, DRAWS, FILLERS].into_iter();
            let is_repeat = match kinds.find(|kind| kind.split(' ').any(|known| known == word))? {
                WHITE => side.replace(Side::White).is_some(),
                BLACK => side.replace(Side::Black).is_some(),
                FILLERS => false,
                kind => verb.replace(kind).is_some(),
            };
            if is_repeat {
                return None;
            }
        }
        Some(match (verb?, side) {
            (WINS, Some(side)) => Self::Win(side),
            (WINS, None) => Self::Unclear,
            (LOSES, Some(side)) => Self::Win(!side),
            (LOSES, None) => Self::MoverLoses,
            _ => Self::Draw,
        })
    }
}
