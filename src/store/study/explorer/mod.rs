//! The explorer's index: which games reach each position, and how they went on.
//!
//! It is a log-structured merge tree for each owner of games, who is a player, a group chat or an
//! upload. Games are indexed together in a *segment*: sorted records, cut into pages, that never
//! change. A look-up reads one page of each of the owner's segments. New games make a small
//! segment, and segments of like size are rebuilt as one, so an owner has only a few.
//!
//! A segment is `waiting` while it only names its games. A build writes its successor as
//! `building`, in many short transactions, and one more makes that `ready` and those that it
//! replaces `dropped`. To take a game out, its segment is made to wait again.
//!
//! Who may see an owner's games is not kept here, but decided at each look-up.

pub(in crate::store) mod look_up;
mod queue;
pub(in crate::store) mod records;
pub(in crate::store) mod segments;

use crate::store::{Result, StoreError, Tx};

query_group!(explorer: Explorer);

/// The width of a game's id in a segment's list.
const DIGITS: usize = 16;

fn write_ids(ids: &[i64]) -> String {
    ids.iter().map(|id| format!("{id:0DIGITS$x}")).collect()
}

fn read_id(digits: &[u8]) -> Result<i64> {
    let id = str::from_utf8(digits).map_err(StoreError::broken)?;
    i64::from_str_radix(id, 16).map_err(StoreError::broken)
}

/// Numbers for an `IN` list.
fn joined(ids: &[i64]) -> String {
    let ids: Vec<_> = ids.iter().map(i64::to_string).collect();
    ids.join(",")
}
