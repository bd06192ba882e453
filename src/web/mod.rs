//! The app: its screens, and the live board on which a game is played by touching the pieces.
//!
//! The page holds no rules. Its screens read and act by calls (`api`). Over one WebSocket it says
//! who it is and what it wants to see (`session`), gets the position with its legal moves
//! (`socket::protocol`), and sends moves back for the service to judge. All the sockets on one game
//! share a room (`play::rooms`). Each feature has a folder, and `site` serves the page itself.

mod api;
mod call_rates;
mod clock_choice;
mod clubs;
mod context;
mod events;
mod files;
mod people;
mod play;
mod session;
mod site;
mod socket;
mod study;
mod training;
#[cfg(test)]
mod typescript;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use tokio_util::sync::CancellationToken;

use self::api::{Api, Routes};
use self::call_rates::CallRates;
use self::context::Context;
use self::events::tournament_rooms::TournamentRooms;
use self::people::launch_data::LaunchKey;
use self::people::sign_outs::SignOuts;
use self::play::presence::Presence;
use self::play::rooms::Rooms;
pub(crate) use self::socket::limits::Limits;
use self::socket::limits::Sockets;
use crate::service::GameService;
use crate::service::people::links::Signer;

pub(crate) struct LiveBoard(Arc<Context>);

impl LiveBoard {
    pub(crate) fn new(
        service: GameService,
        signer: Signer,
        telegram_token: Option<&str>,
        limits: Limits,
        stop: CancellationToken,
    ) -> Self {
        Self(Arc::new(Context {
            rooms: Rooms::new(service.clone()),
            presence: Presence::new(service.clone()),
            sockets: Sockets::new(limits),
            call_rates: CallRates::new(limits.paced),
            sign_outs: SignOuts::default(),
            tournament_rooms: TournamentRooms::default(),
            launch_key: telegram_token.map(LaunchKey::new),
            service,
            signer,
            stop,
        }))
    }

    /// All of them are under `/board/`.
    pub(crate) fn routes(&self) -> Router {
        let state = || Arc::clone(&self.0);
        let mut api = Routes::default();
        calls(&mut api);
        site::page::routes()
            .merge(api.serving(state()))
            .route(
                study::games_file::ROUTE,
                get(study::games_file::pdn).with_state(state()),
            )
            .route(files::ROUTE, get(files::serve).with_state(state()))
            .route("/board/socket", get(session::upgrade).with_state(state()))
            .route(
                study::download::ROUTE,
                get(study::download::pdn).with_state(state()),
            )
    }

    /// Follows the games, records who is present and closes the sockets of those who have been
    /// signed out, until told to stop.
    pub(crate) async fn run(self) {
        let cx = &self.0;
        let work = async {
            tokio::join!(
                cx.rooms.follow(cx.presence.process),
                cx.presence.run(),
                cx.call_rates.sweep(),
                cx.sign_outs.run(&cx.service),
            )
        };
        cx.stop.run_until_cancelled(work).await;
    }
}

fn calls(api: &mut impl Api) {
    api.add::<files::GetFile>();
    people::calls(api);
    play::calls(api);
    events::calls(api);
    clubs::calls(api);
    study::calls(api);
    training::calls(api);
}
