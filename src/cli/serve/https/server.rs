//! The HTTPS port.

use std::sync::Arc;

use anyhow::anyhow;
use axum::Router;
use axum::response::Redirect;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::renewal::keep_valid;
use super::resolver::Resolver;
use super::settings::Config;
use crate::cli::serve::http;

pub(in crate::cli::serve) async fn listen(config: &Config) -> anyhow::Result<TcpListener> {
    let address = &config.address;
    let socket = TcpListener::bind(address).await.map_err(|error| {
        anyhow!("cannot listen on {address}: {error}. HTTPS_ADDR needs a free port and, below 1024, the capability CAP_NET_BIND_SERVICE")
    })?;
    tracing::info!("serving HTTPS on https://{}", socket.local_addr()?);
    Ok(socket)
}

pub(in crate::cli::serve) async fn serve(
    socket: TcpListener,
    config: Config,
    resolver: Arc<Resolver>,
    routes: Router,
    stop: CancellationToken,
) {
    let routes = routes.route("/", get(async || Redirect::temporary("/board/")));
    let tls = Some(Arc::clone(&resolver).acceptor());
    tokio::join!(
        http::serve(socket, tls, routes, http::Timeouts::default(), stop.clone()),
        stop.run_until_cancelled(keep_valid(config, &resolver)),
    );
}
