//! The tags that name a variant: `GameType`, and the `Variant` that some sites write in its place.

use super::{Cause, scoresheet::Scoresheet};
use crate::{
    notation::spelling::excerpt,
    rules::{OtherRules, Variant},
};

pub(super) fn write(variant: Variant) -> &'static str {
    let own = variant.description().game_types.first().copied();
    own.unwrap_or_else(|| write(variant.relative().unwrap_or_default()))
}

/// The games that are refused by name, with their `GameType`. Those from 96 up are lidraughts' own.
const OTHER_GAMES: [(&str, &str); 14] = [
    ("22", ITALIAN),
    ("23", "Pool"),
    ("24", "Spanish"),
    ("26", BRAZILIAN),
    ("27", "Canadian"),
    ("28", "Portuguese"),
    ("29", CZECH),
    ("30", "Turkish"),
    ("31", "Thai"),
    ("40", "Frisian"),
    ("41", "Spantsiretti"),
    ("96", "Breakthrough"),
    ("97", "Frysk"),
    ("98", "Antidraughts"),
];
/// What lidraughts writes for International draughts from a set-up position.
const FROM_POSITION: &str = "99";

pub(super) const ITALIAN: &str = "Italian";
const BRAZILIAN: &str = "Brazilian";
const CZECH: &str = "Czech";

pub(super) fn refusal(rules: OtherRules) -> Cause {
    let name = match rules {
        OtherRules::Czech => CZECH,
        OtherRules::Brazilian => BRAZILIAN,
    };
    Cause::OtherGame(name.to_owned())
}

/// The variant that the tags name, if they name any.
pub(super) fn read(sheet: &Scoresheet) -> Result<Option<Variant>, Cause> {
    let name = sheet.tag("Variant").unwrap_or_default();
    if let Some(other) = other_game(name) {
        return Err(Cause::OtherGame(other.to_owned()));
    }
    let game_type = sheet.tag("GameType").map(str::trim);
    match game_type.filter(|value| !value.starts_with([',', '?'])) {
        Some(FROM_POSITION) if sheet.tag("FEN").is_some() => Ok(Some(Variant::International)),
        Some(value) => by_number(value).map(Some),
        None => by_name(&words(name)).ok_or_else(|| Cause::OtherGame(excerpt(name))),
    }
}

/// The other game that a `Variant` tag names, if it is a known one.
pub(super) fn other_game(name: &str) -> Option<&'static str> {
    let words = words(name);
    let mut others = OTHER_GAMES.into_iter().map(|(_, other)| other);
    others.find(|other| words.contains(&other.to_lowercase()))
}

fn by_number(value: &str) -> Result<Variant, Cause> {
    let mut fields = value.split(',').map(str::trim);
    let number = fields.next().unwrap_or_default();
    let named = Variant::ALL
        .into_iter()
        .find(|&variant| write(variant) == number)
        .or_else(|| by_name(&words(number)).flatten());
    let mut sizes = fields
        .skip(1)
        .take(2)
        .filter_map(|size| size.parse::<u8>().ok());
    named
        .filter(|variant| sizes.all(|size| size == variant.size()))
        .ok_or_else(|| {
            let other = OTHER_GAMES.into_iter().find(|&(known, _)| known == number);
            Cause::OtherGame(other.map_or_else(
                || format!("GameType {}", excerpt(value)),
                |(_, name)| name.to_owned(),
            ))
        })
}

fn words(name: &str) -> Vec<String> {
    let words = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.take(8).map(str::to_lowercase).collect()
}

/// Gives `None` if any word is unknown, since "Russian giveaway" is not Russian draughts. Gives
/// `Some(None)` for a name such as "Standard", after which the moves must show the variant.
fn by_name(words: &[String]) -> Option<Option<Variant>> {
    let mut named = None;
    for word in words {
        let variant = match word.as_str() {
            "russian" | "русские" => Variant::Russian,
            "english" | "american" | "английские" | "чекерс" => Variant::English,
            "international" | "polish" | "международные" | "стоклеточные" => {
                Variant::International
            }
            "draughts" | "checkers" | "шашки" | "standard" | "normal" | "from" | "position"
            | "8x8" | "10x10" => continue,
            _ => return None,
        };
        if named
            .replace(variant)
            .is_some_and(|earlier| earlier != variant)
        {
            return None;
        }
    }
    Some(named.or((words == ["checkers"]).then_some(Variant::English)))
}
