//! A tournament's plan, as the app's form shows it and sends it back.

use serde::{Deserialize, Serialize};

use crate::game::TimeControl;
use crate::i18n::Language;
use crate::rules::Variant;
use crate::tournament::{Format, Plan};
use crate::web::clock_choice::{self, ClockChoice};

const USUAL_CLOCK: TimeControl = TimeControl::Live {
    minutes: 5,
    increment: 3,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TournamentPlan {
    #[cfg_attr(test, ts(type = r#""round_robin" | "swiss" | "arena" | "team""#))]
    format: Format,
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    #[cfg_attr(test, ts(type = "string"))]
    clock: ClockChoice,
    /// A Swiss's rounds, or an arena's minutes.
    length: Option<u16>,
    is_balloted: bool,
    is_casual: bool,
}

/// A plan, and the clocks that may be chosen for it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TournamentForm {
    plan: TournamentPlan,
    clocks: Vec<(String, String)>,
}

impl TournamentForm {
    pub(super) fn of(plan: &Plan, language: Language) -> Self {
        let plan = TournamentPlan {
            format: plan.format,
            variant: plan.variant,
            clock: ClockChoice(plan.clock),
            length: plan.length,
            is_balloted: plan.is_balloted,
            is_casual: plan.is_casual,
        };
        let clocks = clock_choice::offered(Some(plan.clock.0), language);
        Self { plan, clocks }
    }

    /// What a person is offered first: a Swiss in their usual game.
    pub(super) fn usual(variant: Variant, clock: Option<TimeControl>, language: Language) -> Self {
        let plan = Plan {
            format: Format::Swiss,
            variant,
            clock: clock.unwrap_or(USUAL_CLOCK),
            length: None,
            starts_at: None,
            is_balloted: false,
            is_casual: false,
        };
        Self::of(&plan, language)
    }
}

impl TournamentPlan {
    /// It keeps the starting time of the `old` plan.
    pub(super) fn replacing(self, old: Option<Plan>) -> Plan {
        Plan {
            format: self.format,
            variant: self.variant,
            clock: self.clock.0,
            length: self.length,
            starts_at: old.and_then(|old| old.starts_at),
            is_balloted: self.is_balloted,
            is_casual: self.is_casual,
        }
    }
}
