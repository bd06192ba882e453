//! What every socket of the live board shares.

use tokio_util::sync::CancellationToken;

use super::launch_data::LaunchKey;
use super::limits::Sockets;
use super::presence::Presence;
use super::rooms::Rooms;
use super::sign_outs::SignOuts;
use crate::service::GameService;
use crate::service::links::Signer;

pub(super) struct Context {
    pub service: GameService,
    pub signer: Signer,
    /// None while Telegram is off.
    pub launch_key: Option<LaunchKey>,
    pub sockets: Sockets,
    pub rooms: Rooms,
    pub presence: Presence,
    pub sign_outs: SignOuts,
    pub stop: CancellationToken,
}
