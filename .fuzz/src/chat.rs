//! The files of the bot's `chat` module that read a button.

#[path = "../../src/chat/input/callback_data.rs"]
mod callback_data;
#[allow(dead_code, reason = "only the spelling of commands is used")]
#[path = "../../src/chat/input/command.rs"]
mod command;
#[allow(dead_code, reason = "only its spelling is used")]
#[path = "../../src/chat/input/lesson_tap.rs"]
mod lesson_tap;
mod input {
    pub(super) mod lesson_tap {
        pub(in crate::chat) use crate::chat::lesson_tap::LessonTap;
    }
}

use command::Command;

/// Button data as the bot would write it, if it reads at all.
pub fn respell_button(data: &str) -> Option<String> {
    data.parse::<callback_data::CallbackData>().ok().map(|read| read.to_string())
}
