//! The `GameType` tag.

use super::Cause;
use crate::{notation::spelling::excerpt, rules::Variant};

pub(super) fn write(variant: Variant) -> &'static str {
    match variant {
        Variant::International => "20",
        Variant::English => "21",
        Variant::Russian => "25",
    }
}

/// The variant that the tag names, or `None` if it is left blank.
pub(super) fn read(value: &str) -> Result<Option<Variant>, Cause> {
    let mut fields = value.split(',').map(str::trim);
    let number = fields.next().unwrap_or_default();
    if matches!(number, "" | "?" | "-") {
        return Ok(None);
    }
    let named = Variant::ALL
        .into_iter()
        .find(|&variant| write(variant) == number)
        .or(number.parse().ok());
    let mut sizes = fields
        .skip(1)
        .take(2)
        .filter_map(|size| size.parse::<u8>().ok());
    match named {
        Some(variant) if sizes.all(|size| size == variant.size()) => Ok(Some(variant)),
        _ => Err(Cause::OtherGame(other_game(number).map_or_else(
            || format!("GameType {}", excerpt(value)),
            str::to_owned,
        ))),
    }
}

pub(super) const ITALIAN: &str = "Italian";

fn other_game(number: &str) -> Option<&'static str> {
    Some(match number {
        "22" => ITALIAN,
        "23" => "Pool",
        "24" => "Spanish",
        "26" => "Brazilian",
        "27" => "Canadian",
        "28" => "Portuguese",
        "29" => "Czech",
        "30" => "Turkish",
        "31" => "Thai",
        "40" => "Frisian",
        "41" => "Spantsiretti",
        _ => return None,
    })
}
