//! A clock as a form offers it and sends it back: `5+3`, or `1d` for a day a move.

use serde::{Deserialize, Serialize};

use crate::game::TimeControl;
use crate::i18n::Language;

const OFFERED: [&str; 7] = ["3+2", "5+3", "10+5", "15+10", "30+20", "1d", "3d"];

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct ClockChoice(pub TimeControl);

pub(super) fn read(text: &str) -> Option<TimeControl> {
    match text.split_once('+') {
        Some((minutes, more)) => TimeControl::live(minutes.parse().ok()?, more.parse().ok()?),
        None => TimeControl::daily(text.strip_suffix('d')?.parse().ok()?),
    }
}

impl TryFrom<String> for ClockChoice {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        read(&text).map(Self).ok_or("there is no such clock")
    }
}

impl From<ClockChoice> for String {
    fn from(choice: ClockChoice) -> Self {
        choice.0.to_string()
    }
}

/// Each clock and its label. The `current` one is among them, even if it was typed in a chat.
pub(super) fn offered(current: Option<TimeControl>, language: Language) -> Vec<(String, String)> {
    let mut clocks: Vec<_> = OFFERED.into_iter().filter_map(read).collect();
    clocks.extend(current.filter(|current| !clocks.contains(current)));
    let option = |clock: TimeControl| (clock.to_string(), language.control(clock));
    clocks.into_iter().map(option).collect()
}
