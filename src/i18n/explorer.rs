//! What the explorer has found, in words.

use super::names::with_score;
use super::{Language, say, tidy};
use crate::model::GameSource;
use crate::rules::Side;
use crate::service::study::explorer::{Exploration, FoundGame, INDEXED_PLIES, Offer, Provenance};

const LONGEST_CLUB_NAME: usize = 14;
const LONGEST_NAME: usize = 32;

impl Language {
    /// "My games · 12".
    pub(crate) fn game_source(self, offer: &Offer) -> String {
        let name = match (offer.source, &offer.club_name) {
            (GameSource::Own, _) => say!(self, "explorer-own"),
            (GameSource::Club(_), Some(name)) => tidy(name, LONGEST_CLUB_NAME),
            (GameSource::Club(_), None) => say!(self, "explorer-club"),
            (GameSource::Uploads, _) => say!(self, "explorer-uploads"),
        };
        format!("{name} · {}", offer.games)
    }

    /// Why there are no games, or may be more.
    pub(crate) fn exploration_note(self, found: &Exploration) -> Option<String> {
        if found.is_incomplete {
            return Some(say!(self, "explorer-indexing"));
        }
        let moves = INDEXED_PLIES / 2;
        (found.results.games == 0).then(|| match found.source {
            GameSource::Uploads => say!(self, "explorer-none-sent", moves = moves),
            GameSource::Own | GameSource::Club(_) => say!(self, "explorer-none", moves = moves),
        })
    }

    /// The players and the result, and then the event and the date, as far as they are known.
    pub(crate) fn found_game(self, game: &FoundGame) -> (String, String) {
        let (mut names, facts) = match &game.origin {
            Provenance::Played(id, players) => {
                let date = id.made_at().strftime("%d.%m.%Y");
                (self.names(players), date.to_string())
            }
            Provenance::Sent(details) => {
                let tag = |name| {
                    details
                        .tag(name)
                        .map(|value| value.trim_end_matches(['.', '?', '-']))
                };
                let name = |side, name| details.tag(name).map_or(self.side(side), str::to_owned);
                let facts = ["Event", "Date"].into_iter().filter_map(tag);
                let facts: Vec<_> = facts.map(|fact| tidy(fact, LONGEST_NAME)).collect();
                let names = [name(Side::White, "White"), name(Side::Black, "Black")];
                (names, facts.join(" · "))
            }
        };
        let variant = game.line.variant();
        names.rotate_left(variant.first_mover().index());
        let pairing = names.map(|name| tidy(&name, LONGEST_NAME)).join(" – ");
        (with_score(pairing, game.outcome, variant), facts)
    }
}
