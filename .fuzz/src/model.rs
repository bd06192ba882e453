//! The files of the bot's `model` module whose values stand in a button.

#[path = "../../src/model/explorer.rs"]
mod explorer;
#[path = "../../src/model/lessons.rs"]
mod lessons;
mod clubs {
    pub(crate) type ClubId = crate::game::Id<()>;
}

pub(crate) use explorer::GameSource;
pub(crate) use lessons::LessonStep;

/// Only its id is in a button.
pub(crate) enum TalkLine {}
