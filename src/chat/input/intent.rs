//! What an event asks for, as far as a platform needs to know before the event is handled.

use super::callback_data::CallbackData;
use super::command::Command;
use super::event::EventKind;

impl EventKind {
    /// The command that was typed, or that a button stands for.
    pub(crate) fn command(&self) -> Option<Command> {
        match self {
            Self::Command { command, .. } => Some(*command),
            Self::Tap(data) => match data.parse() {
                Ok(CallbackData::Run(command, _) | CallbackData::Begin(command, _)) => {
                    Some(command)
                }
                _ => None,
            },
            _ => None,
        }
    }
}

impl Command {
    /// Whether it opens a menu that only its sender can use.
    pub(crate) fn is_personal(self) -> bool {
        matches!(
            self,
            Self::Settings | Self::Insights | Self::Games | Self::Forget
        )
    }
}
