//! What can be told of an event without the store: whether it is for the bot, and how urgent it is.

use super::input::callback_data::CallbackData;
use super::input::phrases;
use super::study::import;
use super::{ChatKind, Command, Event, EventKind};
use crate::priority::Priority;

pub(super) struct Reading<'a> {
    pub event: &'a Event,
    /// Of the event's transaction. Whether a move's game is timed shows only inside it.
    pub priority: Priority,
    /// The move that the event's text gives.
    pub typed_move: Option<String>,
}

impl<'a> Reading<'a> {
    /// `None` for people's talk among themselves, which the bot neither answers nor stores.
    pub(super) fn of(event: &'a Event) -> Option<Self> {
        let is_private = event.place.kind == ChatKind::Private;
        let mut typed_move = None;
        let (is_for_the_bot, is_play) = match &event.kind {
            EventKind::Text(text) if is_private || event.reply_to.is_some() => {
                typed_move = phrases::typed_move(text);
                let is_move = typed_move.is_some();
                let is_request =
                    || import::looks_like_a_game(text) || phrases::read(text).is_some();
                (is_private || is_move || is_request(), is_move)
            }
            EventKind::Text(text) => (
                text.starts_with('/') && phrases::read(text).is_some(),
                false,
            ),
            EventKind::File { name, .. } => {
                (is_private || name.to_lowercase().ends_with(".pdn"), false)
            }
            EventKind::Command { command, .. } => (true, *command == Command::Move),
            EventKind::Tap(data) => (true, matches!(data.parse(), Ok(CallbackData::Board(..)))),
        };
        is_for_the_bot.then_some(Self {
            event,
            priority: match is_play {
                true => Priority::TimedBoard,
                false => Priority::Answer,
            },
            typed_move,
        })
    }
}
