//! The terms that a person is choosing by buttons, as their message and its buttons hold them.

use serde::{Deserialize, Serialize};

use crate::chat::Command;
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::{CallbackData, Opponent, SetupStep};
use crate::engine::Level;
use crate::game::{PlayerId, Series, TimeControl};
use crate::preferences::{Colour, Preferences};
use crate::rules::Variant;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::chat) struct Sheet {
    pub draft: Draft,
    pub page: SetupStep,
    /// With `next`, the person's place on the ladder.
    pub beaten: Vec<Level>,
    pub next: Level,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::chat) struct Draft {
    pub player: PlayerId,
    pub opponent: Opponent,
    pub variant: Variant,
    /// Counts only against the bot.
    pub level: Level,
    /// Counts only in a match.
    pub games: u16,
    pub colour: Colour,
    pub clock: Option<TimeControl>,
    pub is_casual: bool,
}

impl Opponent {
    pub(in crate::chat) fn command(&self) -> Command {
        match self {
            Self::Bot => Command::Play,
            Self::Friend => Command::Challenge,
            Self::Match => Command::Match,
            Self::Stranger => Command::Seek,
        }
    }
}

impl Draft {
    /// What the arguments leave out comes from the settings.
    pub(in crate::chat) fn new(
        player: PlayerId,
        opponent: Opponent,
        arguments: &Arguments,
        settings: &Preferences,
    ) -> Self {
        Self {
            player,
            opponent,
            variant: arguments.variant.unwrap_or(settings.variant),
            level: arguments.level.unwrap_or(settings.level),
            games: arguments.count.unwrap_or(Series::USUAL_GAMES.into()),
            colour: arguments.colour.unwrap_or(settings.colour),
            clock: arguments.clock.unwrap_or(settings.clock),
            is_casual: arguments.is_casual == Some(true),
        }
    }

    /// Strangers draw their colours.
    pub(in crate::chat) fn has_colour(&self) -> bool {
        self.opponent != Opponent::Stranger
    }

    pub(in crate::chat) fn tap(&self, step: SetupStep) -> CallbackData {
        CallbackData::Setup(self.player, self.opponent.clone(), step, self.words())
    }

    fn words(&self) -> String {
        let number = match self.opponent {
            Opponent::Bot => Some(self.level.to_string()),
            Opponent::Match => Some(self.games.to_string()),
            Opponent::Friend | Opponent::Stranger => None,
        };
        let colour = match self.colour {
            Colour::White => Some("white"),
            Colour::Black => Some("black"),
            Colour::Random => Some("random"),
            Colour::First => None,
        };
        let words = [
            Some(self.variant.to_string()),
            number,
            colour.filter(|_| self.has_colour()).map(str::to_owned),
            Some((self.clock).map_or("none".to_owned(), |clock| clock.to_string())),
            self.is_casual.then(|| "casual".to_owned()),
        ];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::Language;

    #[test]
    fn the_longest_terms_fit_a_button_and_read_back_the_same() {
        let (player, settings) = (PlayerId::new(i64::MAX), Preferences::default());
        for opponent in [Opponent::Bot, Opponent::Friend, Opponent::Match] {
            for variant in Variant::ALL {
                let is_match = opponent == Opponent::Match;
                let asked = Arguments {
                    variant: Some(variant),
                    count: is_match.then_some(Series::MOST_GAMES.into()),
                    colour: Some(Colour::Random),
                    clock: Some(TimeControl::live(180, 180)),
                    is_casual: Some(true),
                    ..Arguments::default()
                };
                let draft = Draft::new(player, opponent.clone(), &asked, &settings);
                let data = draft.tap(SetupStep::Start).to_string();
                assert!(data.len() <= 64, "{data}");
                let read = Arguments::read(&draft.words(), opponent.command(), Language::English);
                assert_eq!(
                    Draft::new(player, opponent.clone(), &read.unwrap(), &settings),
                    draft
                );
            }
        }
    }
}
