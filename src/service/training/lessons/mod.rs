//! The course: short exercises on the board, first on a variant's rules and then on its ideas.

mod attempt;
mod basics;
mod course;
mod exercise;
mod records;
#[cfg(test)]
mod tests;

pub(crate) use self::attempt::Attempt;
pub(crate) use self::exercise::{Exercise, Goal};
pub(crate) use self::records::{Course, open, record};
