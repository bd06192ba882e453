//! The signed codes by which a call names things.

use super::error::Result;
use crate::game::Id;
use crate::service::Refusal;
use crate::web::context::Context;

/// Refuses a code that this bot has not signed.
pub(in crate::web) fn read_id<T>(cx: &Context, code: &str) -> Result<Id<T>> {
    Ok(cx.signer.read_code(code).ok_or(Refusal::NotFound)?.as_id())
}
