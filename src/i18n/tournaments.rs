//! What a tournament and its entrants are called, in the chat and in the app.

use std::collections::HashSet;
use std::time::Duration;

use super::{Language, say};
use crate::model::Player;
use crate::tournament::{Phase, Plan, State};

impl Language {
    pub(crate) fn tournament(self, plan: &Plan) -> String {
        say!(self, "tournament-title", format = <&str>::from(plan.format))
    }

    /// The second of two namesakes is `Anna (2)`.
    pub(crate) fn entrants(self, players: &[Player]) -> Vec<String> {
        let mut taken = HashSet::new();
        let unique = |player| {
            let name = self.player(player);
            let (mut shown, mut number) = (name.clone(), 1);
            while !taken.insert(shown.clone()) {
                number += 1;
                shown = format!("{name} ({number})");
            }
            shown
        };
        players.iter().map(unique).collect()
    }

    /// A length that somebody has chosen. Unlike [`Language::span`], it is never rounded.
    pub(crate) fn length(self, minutes: u16) -> String {
        let is_round = match minutes / 60 {
            0..2 => true,
            2..48 => minutes.is_multiple_of(60),
            _ => minutes.is_multiple_of(24 * 60),
        };
        match is_round {
            true => self.span(Duration::from_mins(minutes.into())),
            false => say!(self, "minutes", minutes = minutes),
        }
    }

    /// Says why a Swiss has fewer rounds than were announced.
    pub(crate) fn shortfall(self, state: &State) -> Option<String> {
        let (round, rounds) = (state.cut_short_at?, state.rounds);
        match state.phase {
            Phase::Running => Some(say!(self, "tournament-will-end-early", round = round)),
            Phase::Finished => Some(say!(
                self,
                "tournament-ended-early",
                round = round,
                rounds = rounds
            )),
            Phase::Open | Phase::Cancelled => None,
        }
    }
}
