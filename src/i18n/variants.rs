//! The order in which a language's speakers are offered the games, and the words that name them.

use super::vocabulary::{begins, words};
use super::{Language, say};
use crate::rules::{Side, Variant};

/// How many games a menu shows before its More button.
pub(crate) const FIRST_VARIANTS: usize = 3;

impl Language {
    /// Every game, as menus list them: the [`FIRST_VARIANTS`], led by this language's own, then the rest.
    pub(crate) fn variants(self) -> [Variant; Variant::ALL.len()] {
        let first = say!(self, "first-variants");
        let place = |variant: &Variant| first.split(' ').position(|name| name == variant.name());
        let mut variants = Variant::ALL;
        variants.sort_by_key(|variant| place(variant).unwrap_or(FIRST_VARIANTS));
        variants
    }

    /// The game that its speakers start with, unless that is the default. English stands in for
    /// all the languages that are not spoken, so it keeps the default.
    pub(crate) fn own_game(self) -> Option<Variant> {
        let own = (self != Self::default()).then(|| self.variants()[0]);
        own.filter(|&own| own != Variant::default())
    }
}

/// The game that a word names, in any language.
pub(crate) fn named_by(word: &str) -> Option<Variant> {
    (Variant::ALL.into_iter())
        .find(|variant| begins(word, words!("stems-variant", variant = variant.name())))
}

/// The game that two words name together, as "Russian giveaway" and "pool checkers" do.
pub(crate) fn named_by_both(one: Variant, other: Variant) -> Option<Variant> {
    let narrow = |general: Variant, exact: Variant| {
        // The games that Black opens are the ones called checkers.
        let are_checkers = [general, exact].map(Variant::first_mover) == [Side::Black; 2];
        general
            .narrowed_to(exact)
            .filter(|_| general == exact || exact.is_giveaway() || are_checkers)
    };
    narrow(one, other).or_else(|| narrow(other, one))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_leads_with_its_own_game() {
        let first = |code| Language::of(code).variants()[0];
        assert_eq!(
            [first("en"), first("ru")],
            [Variant::English, Variant::Russian]
        );
    }

    #[test]
    fn each_games_name_is_read_back_in_every_language() {
        for (variant, language) in Variant::ALL
            .into_iter()
            .flat_map(|one| Language::ALL.map(|l| (one, l)))
        {
            let name = language.game(variant).to_lowercase();
            let mut named = name.split(' ').filter_map(named_by);
            let first = named.next().unwrap();
            assert_eq!(
                named.try_fold(first, named_by_both),
                Some(variant),
                "{name}"
            );
        }
        assert_eq!(named_by("пуля"), None);
        assert_eq!(named_by_both(Variant::Russian, Variant::Italian), None);
        assert_eq!(
            named_by_both(Variant::Giveaway, Variant::International),
            Some(Variant::Antidraughts)
        );
    }
}
