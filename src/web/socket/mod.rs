//! A WebSocket and the messages on it.

pub(super) mod analysis_protocol;
pub(super) mod connection;
pub(super) mod diagram;
pub(super) mod error;
pub(super) mod limits;
pub(super) mod position;
pub(super) mod protocol;
pub(super) mod wrong_move;
