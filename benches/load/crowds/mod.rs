//! The loads that running games must not feel. Each crowd talks to the bot in private chats.

mod analysts;
mod bystanders;
mod challengers;
mod crowd;
mod rush;
mod uploaders;

pub use self::analysts::Analysts;
pub use self::bystanders::Bystanders;
pub use self::challengers::Challengers;
pub use self::crowd::{Crowd, FIRST_STRANGER, stranger};
pub use self::rush::Rush;
pub use self::uploaders::Uploaders;
