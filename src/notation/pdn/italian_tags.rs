//! The tags that Italian programs write in place of the standard ones.

use super::{record::find_tag, scoresheet::Scoresheet};

const NAMES: [(&str, &str); 6] = [
    ("Dati", "Event"),
    ("Anno", "Date"),
    ("Bianco", "White"),
    ("Nero", "Black"),
    ("Risultato", "Result"),
    ("Apertura", "Opening"),
];

/// Gives each tag its standard name, unless the game has a tag of that name too.
pub(super) fn translate(tags: &mut [(String, String)]) {
    for (italian, standard) in NAMES {
        if find_tag(tags, standard).is_none()
            && let Some((name, value)) = tags
                .iter_mut()
                .find(|(name, _)| name.eq_ignore_ascii_case(italian))
        {
            *name = standard.to_owned();
            if standard == "Date" && value.len() == 4 && value.parse::<u16>().is_ok() {
                *value += ".??.??";
            }
        }
    }
}

/// Italian files have no `GameType`. They are recognised by a `Bianco` tag and by squares up to 32,
/// because a short Italian game may also be legal in Russian draughts.
pub(super) fn is_italian_game(sheet: &Scoresheet) -> bool {
    let entries = &sheet.moves.entries;
    let is_on_small_board = |text: &str| {
        text.split(|c: char| !c.is_ascii_digit())
            .all(|number| number.parse::<u8>().map_or(true, |number| number <= 32))
    };
    let opens_as_white = |text: &str| {
        ["21", "22", "23", "24"]
            .iter()
            .any(|square| text.starts_with(square))
    };
    find_tag(&sheet.tags, "Bianco").is_some()
        && entries
            .first()
            .is_some_and(|entry| opens_as_white(&entry.text))
        && entries.iter().all(|entry| is_on_small_board(&entry.text))
}
