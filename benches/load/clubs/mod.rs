//! Clubs at size: a team match, a class and a long history, each played as a script through the chat.

mod class;
mod comparison;
mod past_events;
mod script;
mod team_match;

pub use self::class::Class;
pub use self::comparison::{Sizes, compare};
pub use self::past_events::OldClub;
pub use self::script::{Script, is_a_clubs};
pub use self::team_match::TeamMatch;
