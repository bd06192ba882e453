//! What things are called: players, variants, clocks, moves.

use std::ops::Range;
use std::time::Duration;

use super::{Command, Language, say};
use crate::game::{Outcome, Rating, Seat, TimeControl};
use crate::notation::write_move;
use crate::rules::{Line, Side, Variant};
use crate::store::{Player, RatingChange, Result, Tx};

/// The selector for a side in the translations.
pub(super) fn colour(side: Side) -> &'static str {
    match side {
        Side::White => "white",
        Side::Black => "black",
    }
}

pub(super) fn disc(side: Side) -> &'static str {
    match side {
        Side::White => "⚪",
        Side::Black => "⚫",
    }
}

/// A rating, with a question mark while few games stand behind it.
pub(super) fn points(rating: Rating) -> String {
    format!(
        "{}{}",
        rating.points(),
        if rating.is_provisional() { "?" } else { "" }
    )
}

pub(super) fn change(RatingChange { old, new }: RatingChange) -> String {
    format!(
        "{new} ({}{})",
        if new < old { '−' } else { '+' },
        (new - old).abs()
    )
}

/// Who won, as a disc or a handshake.
pub(super) fn outcome_mark(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => format!("🏆{}", disc(side)),
        Outcome::Draw => "🤝".to_owned(),
    }
}

/// Some plies of a line with their move numbers: `12… f6-e5 13. d4:f6`.
pub(super) fn numbered(line: &Line, plies: Range<usize>) -> String {
    let skipped = usize::from(line.start().turn() != line.variant().first_mover());
    let first = plies.start;
    let write = |ply: usize| {
        let text = write_move(&line.positions()[ply], line.moves()[ply]);
        let number = (ply + skipped) / 2 + 1;
        match (ply + skipped) % 2 {
            0 => format!("{number}. {text}"),
            _ if ply == first => format!("{number}… {text}"),
            _ => text,
        }
    };
    plies.map(write).collect::<Vec<_>>().join(" ")
}

impl Command {
    /// A few words for a command menu.
    pub(crate) fn describe(self, language: Language) -> String {
        say!(language, "command", name = self.name())
    }
}

impl Language {
    /// The full name: "Russian draughts".
    pub(super) fn game(self, variant: Variant) -> String {
        say!(self, "game-name", variant = variant.name())
    }

    /// The short name: "Russian".
    pub(crate) fn variant(self, variant: Variant) -> String {
        say!(self, "variant", variant = variant.name())
    }

    pub(crate) fn side(self, side: Side) -> String {
        say!(self, "side", side = colour(side))
    }

    pub(super) fn control(self, control: TimeControl) -> String {
        match control {
            TimeControl::Live { .. } => control.to_string(),
            TimeControl::Daily { days } => {
                say!(self, "each-move", time = say!(self, "days", days = days))
            }
        }
    }

    /// "Russian draughts · 5+3".
    pub(super) fn terms(self, variant: Variant, control: Option<TimeControl>) -> String {
        let clock = control.map(|control| format!(" · {}", self.control(control)));
        self.game(variant) + &clock.unwrap_or_default()
    }

    /// A long span in a unit that a person would use, never a minute more than it is.
    pub(super) fn span(self, span: Duration) -> String {
        let minutes = span.as_secs().div_ceil(60);
        match minutes / 60 {
            0..2 => say!(self, "minutes", minutes = minutes),
            hours @ 2..48 => say!(self, "hours", hours = hours),
            hours => say!(self, "days", days = hours / 24),
        }
    }

    pub(super) fn player(self, player: &Player) -> String {
        if player.name.is_empty() {
            say!(self, "anonymous")
        } else {
            player.name.clone()
        }
    }

    pub(super) fn bot(self, level: u8) -> String {
        say!(self, "bot-name", level = level)
    }

    pub(super) async fn seat(self, tx: &mut Tx, seat: Seat) -> Result<String> {
        Ok(match seat {
            Seat::Player(player) => self.player(&tx.player(player).await?),
            Seat::Bot { level } => self.bot(level),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_command_has_its_own_name_and_description() {
        for (command, _) in Command::ALL {
            assert_eq!(
                Command::named(&command.name().to_uppercase()),
                Some(command)
            );
        }
        for language in Language::ALL {
            let described = Command::ALL.map(|(command, _)| command.describe(language));
            assert_eq!(HashSet::from(described).len(), Command::ALL.len());
        }
    }
}
