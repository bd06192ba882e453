//! Who is at a socket.

pub(super) mod auth;
pub(super) mod launch_data;
pub(super) mod sign_outs;
