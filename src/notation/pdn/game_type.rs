//! The tags that name a variant: `GameType`, and the `Variant` that refines it or stands in its place.

use super::{Cause, scoresheet::Scoresheet};
use crate::{notation::spelling::excerpt, rules::Variant};

/// The games that are refused by name, with their `GameType`. Those from 96 up are lidraughts' own.
const OTHER_GAMES: [(&str, &str); 6] = [
    ("27", "Canadian"),
    ("30", "Turkish"),
    ("31", "Thai"),
    ("41", "Spantsiretti"),
    ("96", "Breakthrough"),
    ("97", "Frysk"),
];
/// What lidraughts writes for International draughts from a set-up position.
const FROM_POSITION: &str = "99";

/// Words of a name that say nothing of the rules.
const FILLERS: [&str; 11] = [
    "draughts",
    "checkers",
    "dama",
    "dáma",
    "шашки",
    "standard",
    "normal",
    "from",
    "position",
    "8x8",
    "10x10",
];

/// A game with no number of its own has its relative's, and a [`variant_tag`].
pub(super) fn write(variant: Variant) -> &'static str {
    let own = variant.description().game_types.first().copied();
    own.unwrap_or_else(|| write(variant.relative().unwrap_or_default()))
}

/// The `Variant` tag of a giveaway game, which the PDN standard has no number for.
pub(super) fn variant_tag(variant: Variant) -> Option<String> {
    let (initial, rest) = variant.name().split_at(1);
    variant.is_giveaway().then(|| initial.to_uppercase() + rest)
}

/// Whether a game with this `Variant` tag and the variant's own `GameType` reads as that variant.
pub(super) fn agrees(name: &str, variant: Variant) -> bool {
    of_tags(Some(write(variant)), name, false) == Ok(Some(variant))
}

/// The variant that the tags name, if they name any.
pub(super) fn read(sheet: &Scoresheet) -> Result<Option<Variant>, Cause> {
    let name = sheet.tag("Variant").unwrap_or_default();
    of_tags(sheet.tag("GameType"), name, sheet.tag("FEN").is_some())
}

fn of_tags(game_type: Option<&str>, name: &str, has_fen: bool) -> Result<Option<Variant>, Cause> {
    let words = words(name);
    let mut others = OTHER_GAMES.into_iter().map(|(_, other)| other);
    if let Some(other) = others.find(|other| words.contains(&other.to_lowercase())) {
        return Err(Cause::OtherGame(other.to_owned()));
    }
    let unknown = || Cause::OtherGame(excerpt(name));
    let game_type = game_type.map(str::trim);
    let numbered = match game_type.filter(|value| !value.starts_with([',', '?'])) {
        Some(FROM_POSITION) if has_fen => Variant::International,
        Some(value) => by_number(value)?,
        None => return by_name(&words).ok_or_else(unknown),
    };
    // Beside a number, a name counts only if it may be more exact than the number.
    let refines = |word: &String| by_word(word).is_some_and(|named| named.relative().is_some());
    if !words.iter().any(refines) {
        return Ok(Some(numbered));
    }
    let refined = by_name(&words)
        .flatten()
        .and_then(|named| numbered.narrowed_to(named));
    refined.map(Some).ok_or_else(unknown)
}

fn by_number(value: &str) -> Result<Variant, Cause> {
    let mut fields = value.split(',').map(str::trim);
    let number = fields.next().unwrap_or_default();
    let named = Variant::ALL
        .into_iter()
        .find(|variant| variant.description().game_types.contains(&number))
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

fn by_word(word: &str) -> Option<Variant> {
    let is_named =
        |variant: &Variant| variant.name() == word || variant.description().aliases.contains(&word);
    Variant::ALL.into_iter().find(is_named)
}

/// Gives `None` if any word is unknown, since "Russian towers" is not Russian draughts. Gives
/// `Some(None)` for a name such as "Standard", after which the moves must show the variant.
fn by_name(words: &[String]) -> Option<Option<Variant>> {
    if words == ["checkers"] {
        return Some(Some(Variant::English));
    }
    let mut named = None;
    for word in words
        .iter()
        .filter(|word| !FILLERS.contains(&word.as_str()))
    {
        let variant = by_word(word)?;
        named = Some(match named {
            None => variant,
            Some(earlier) => variant
                .narrowed_to(earlier)
                .or(Variant::narrowed_to(earlier, variant))?,
        });
    }
    Some(named)
}
