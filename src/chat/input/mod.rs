//! Reading what people send: events, commands, their arguments, and buttons.

pub(super) mod arguments;
pub(super) mod callback_data;
pub(super) mod club_time;
pub(super) mod command;
pub(super) mod command_help;
pub(super) mod days;
pub(super) mod event;
pub(super) mod intent;
pub(super) mod keywords;
pub(super) mod lesson_tap;
pub(super) mod phrases;
pub(super) mod quoted;
