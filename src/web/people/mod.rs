//! Who is at a socket.

pub(super) mod auth;
pub(super) mod idle_session;
pub(super) mod launch_data;
pub(super) mod sign_outs;

use super::api::Api;

pub(super) fn calls(_api: &mut impl Api) {}
