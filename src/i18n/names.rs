//! What things are called: players, variants, clocks, moves.

use std::ops::Range;
use std::time::Duration;

use super::{Language, say};
use crate::game::{Drill, Outcome, TimeControl, Wait};
use crate::model::Player;
use crate::notation::write_move;
use crate::rules::{Line, Side, Variant};
use crate::service::people::players::Occupant;
use crate::service::play::ratings::ShownRating;

/// The selector for a side in the translations.
pub(crate) fn colour(side: Side) -> &'static str {
    match side {
        Side::White => "white",
        Side::Black => "black",
    }
}

pub(crate) fn disc(side: Side) -> &'static str {
    match side {
        Side::White => "⚪",
        Side::Black => "⚫",
    }
}

/// `1662? (+58)`. The question mark stays while few games stand behind it.
pub(crate) fn points(rating: ShownRating) -> String {
    let mark = if rating.is_provisional { "?" } else { "" };
    let change = rating
        .change
        .map(|change| format!(" ({change:+})").replace('-', "−"));
    format!("{}{mark}{}", rating.points, change.unwrap_or_default())
}

/// A live clock: `4:07`.
pub(crate) fn minutes_and_seconds(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A heading, and the game's result as on a scoresheet if it has one: the first mover's points first.
pub(crate) fn with_score(heading: String, outcome: Option<Outcome>, variant: Variant) -> String {
    let (win, half) = match variant.description().points_for_a_win {
        2 => ("2", "1"),
        _ => ("1", "½"),
    };
    match outcome {
        None => heading,
        Some(Outcome::Draw) => format!("{heading} · {half}–{half}"),
        Some(Outcome::Win(side)) if side == variant.first_mover() => format!("{heading} · {win}–0"),
        Some(Outcome::Win(_)) => format!("{heading} · 0–{win}"),
    }
}

/// The number of the move to which a ply belongs, and whether it is that move's second half.
pub(crate) fn move_number(line: &Line, ply: usize) -> (usize, bool) {
    let ply = ply + usize::from(line.start().turn() != line.variant().first_mover());
    (usize::from(line.first_number()) + ply / 2, ply % 2 == 1)
}

/// Some plies of a line with their move numbers: `12… f6-e5 13. d4:f6`.
pub(crate) fn numbered(line: &Line, plies: Range<usize>) -> String {
    let first = plies.start;
    let write = |ply: usize| {
        let text = write_move(&line.positions()[ply], line.moves()[ply]);
        match move_number(line, ply) {
            (number, false) => format!("{number}. {text}"),
            (number, true) if ply == first => format!("{number}… {text}"),
            (_, true) => text,
        }
    };
    plies.map(write).collect::<Vec<_>>().join(" ")
}

impl Language {
    /// The full name: "Russian draughts".
    pub(crate) fn game(self, variant: Variant) -> String {
        say!(self, "game-name", variant = variant.name())
    }

    /// The short name: "Russian".
    pub(crate) fn variant(self, variant: Variant) -> String {
        say!(self, "variant", variant = variant.name())
    }

    pub(crate) fn side(self, side: Side) -> String {
        say!(self, "side", side = colour(side))
    }

    pub(crate) fn control(self, control: TimeControl) -> String {
        match control {
            TimeControl::Live { .. } => control.to_string(),
            TimeControl::Daily { days } => {
                say!(self, "each-move", time = say!(self, "days", days = days))
            }
        }
    }

    pub(crate) fn clock(self, control: Option<TimeControl>) -> String {
        control.map_or_else(|| say!(self, "no-clock"), |control| self.control(control))
    }

    /// "Russian draughts · 5+3".
    pub(crate) fn terms(self, variant: Variant, control: Option<TimeControl>) -> String {
        let clock = control.map(|control| format!(" · {}", self.control(control)));
        self.game(variant) + &clock.unwrap_or_default()
    }

    /// What is offered: "Russian draughts · 5+3 · unrated".
    pub(crate) fn offered(
        self,
        variant: Variant,
        control: Option<TimeControl>,
        is_casual: bool,
    ) -> String {
        let mark = is_casual.then(|| format!(" · {}", say!(self, "unrated-mark")));
        self.terms(variant, control) + &mark.unwrap_or_default()
    }

    /// A long span in a unit that a person would use, never a minute more than it is.
    pub(crate) fn span(self, span: Duration) -> String {
        let minutes = span.as_secs().div_ceil(60);
        match minutes / 60 {
            0..2 => say!(self, "minutes", minutes = minutes),
            hours @ 2..48 => say!(self, "hours", hours = hours),
            hours => say!(self, "days", days = hours / 24),
        }
    }

    pub(crate) fn player(self, player: &Player) -> String {
        if player.is_guest() {
            self.guest(&player.name)
        } else if player.name.is_empty() {
            say!(self, "anonymous")
        } else {
            player.name.clone()
        }
    }

    pub(crate) fn occupant(self, occupant: &Occupant) -> String {
        match occupant {
            Occupant::Person(player) => self.player(player),
            &Occupant::Bot { level } => self.bot(level),
        }
    }

    pub(crate) fn names(self, occupants: &[Occupant; 2]) -> [String; 2] {
        occupants.each_ref().map(|occupant| self.occupant(occupant))
    }

    pub(crate) fn drill_title(self, drill: &Drill) -> String {
        let Some(source) = drill.homework else {
            return format!("🎯 {}", self.drill_kind(&drill.kind));
        };
        let number = say!(self, "button-number", number = source.number);
        format!("🎯 {} · {number}", say!(self, "homework-title"))
    }

    /// A kind such as `czech:ru-trap` is named as the one after the colon.
    pub(crate) fn drill_kind(self, name: &str) -> String {
        let kind = name.split_once(':').map_or(name, |(_, kind)| kind);
        say!(self, "drill-kind", kind = kind)
    }

    pub(crate) fn drill_task(self, drill: &Drill) -> String {
        let goal = <&str>::from(drill.goal);
        if drill.homework.is_some() {
            return say!(self, "homework-goal", goal = goal);
        }
        say!(
            self,
            "drill-task",
            goal = goal,
            moves = Drill::MOVES_TO_HOLD
        )
    }

    /// Why a game against the bot stands still.
    pub(crate) fn wait(self, wait: Wait) -> String {
        say!(self, "bot-waits", why = <&str>::from(wait))
    }
}
