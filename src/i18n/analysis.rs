//! What the engine and the endgame tables say of a position.

use super::names::{colour, disc};
use super::{Language, say};
use crate::engine::Outcome;
use crate::model::Variation;
use crate::rules::{DrawRule, Side};
use crate::service::Refusal;

impl Language {
    /// "White wins in 11", of a position in which `turn` is to move.
    pub(crate) fn exact(self, turn: Side, outcome: Outcome) -> String {
        let (winner, plies) = match outcome {
            Outcome::Win { plies } => (turn, plies),
            Outcome::Loss { plies } => (!turn, plies),
            Outcome::Draw => return say!(self, "exact-draw"),
        };
        say!(
            self,
            "exact-win",
            side = colour(winner),
            moves = plies.div_ceil(2)
        )
    }

    /// Why an analysis board shows no opinion.
    pub(crate) fn engine_closed(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::HelpInLiveGame => say!(self, "analysis-closed-live"),
            _ => say!(self, "analysis-closed"),
        }
    }

    pub(crate) fn draw_rule_first(self, rule: DrawRule) -> String {
        say!(self, "draw-rule-first", result = self.drawn(rule))
    }

    /// "⚫ +0.35": the side that leads, and by how many men.
    pub(crate) fn score(self, variation: &Variation) -> String {
        let leader = disc(if variation.score < 0 {
            Side::Black
        } else {
            Side::White
        });
        match variation.score.abs() {
            0 => "= 0.00".to_owned(),
            _ if variation.is_decided => format!("{leader} {}", say!(self, "score-won")),
            lead => format!("{leader} +{:.2}", f64::from(lead) / 100.0),
        }
    }
}
