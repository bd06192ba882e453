//! Calls: how the app's screens read and act. Each is a `POST /board/api/NAME` with a JSON body
//! that says who is asking, as a socket's first message does. The socket is only for what is live.

mod call;
mod codes;
mod error;
mod routes;

pub(super) use self::call::{Api, Call};
pub(super) use self::codes::read_id;
pub(super) use self::error::{Error, Result};
pub(super) use self::routes::Routes;
