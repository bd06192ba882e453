//! The variants as Hub names them.

use crate::rules::{UnknownVariant, Variant};

/// The protocol's own names, which are Scan's. The other variants go by Damka's.
const NAMES: [(&str, Variant); 3] = [
    ("normal", Variant::International),
    ("standard", Variant::International),
    ("losing", Variant::Antidraughts),
];

pub(in crate::cli::engine) fn variant_name(variant: Variant) -> &'static str {
    let named = NAMES.iter().find(|&&(_, named)| named == variant);
    named.map_or(variant.name(), |&(name, _)| name)
}

pub(super) fn read_variant(text: &str) -> Result<Variant, UnknownVariant> {
    let named = NAMES.iter().find(|&&(name, _)| name == text);
    named.map_or_else(|| text.parse(), |&(_, variant)| Ok(variant))
}

/// The variant of a position of so many `letters`: the `chosen` one if its board has that size, and
/// otherwise the usual game on such a board.
pub(super) fn variant_of_position(chosen: Variant, letters: usize) -> Variant {
    let fits = |variant: &Variant| variant.squares().len() + 1 == letters;
    let usual = Variant::ALL.into_iter().find(fits);
    usual.filter(|_| !fits(&chosen)).unwrap_or(chosen)
}
