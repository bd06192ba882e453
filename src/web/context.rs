//! What every socket and call shares.

use tokio_util::sync::CancellationToken;

use super::call_rates::CallRates;
use super::events::tournament_rooms::TournamentRooms;
use super::people::launch_data::LaunchKey;
use super::people::sign_outs::SignOuts;
use super::play::presence::Presence;
use super::play::rooms::Rooms;
use super::socket::limits::Sockets;
use crate::service::GameService;
use crate::service::people::links::Signer;

pub(super) struct Context {
    pub service: GameService,
    pub signer: Signer,
    /// None while Telegram is off.
    pub launch_key: Option<LaunchKey>,
    pub sockets: Sockets,
    pub call_rates: CallRates,
    pub rooms: Rooms,
    pub tournament_rooms: TournamentRooms,
    pub presence: Presence,
    pub sign_outs: SignOuts,
    pub stop: CancellationToken,
}
