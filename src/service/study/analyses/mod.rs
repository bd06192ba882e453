//! Analysis boards: a tree of moves that one person edits, with an evaluation of the position shown.

mod access;
mod creation;
mod editing;
mod listing;
mod storage;

pub(in crate::service) use self::access::may_see;
pub(crate) use self::access::{download, open, open_by_code, open_signed_in, parse, quote, read};
pub(crate) use self::creation::{Start, create, may_analyse, of_puzzle, of_study, paste, set_up};
pub(crate) use self::editing::{
    Edit, LONGEST_COMMENT, LONGEST_NAME, delete, edit, must_be_at, remove, rename,
};
pub(crate) use self::listing::{list, played_game};
pub(super) use self::storage::TOO_LARGE;
pub(in crate::service) use self::storage::remove_all;
pub(crate) use self::storage::{MOST_BYTES, finish_evaluation};
