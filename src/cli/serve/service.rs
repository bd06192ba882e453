//! The running bot: a store, its platforms, their painters, and the workers.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, anyhow};
use clap::{Args, FromArgMatches};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::settings::{Settings, Switch};
use super::watch;
use crate::chat::{Caps, Desk};
use crate::cli::arena::EndgameArgs;
use crate::engine::Endgames;
use crate::outbox::Painter;
use crate::platform::{Wiring, browser, choose_tls, discord, telegram};
use crate::rules::Variant;
use crate::store::{Store, Uptime};
use crate::vitals::Vitals;
use crate::workers::{Workshop, step_aside};

/// How long work in hand may take once the bot is told to stop. Nothing is lost if it takes longer.
const GRACE: Duration = Duration::from_secs(5);

/// The whole bot, running on the current Tokio runtime.
pub struct Service {
    wiring: Wiring,
    /// The listeners, the painters and the HTTP server, which finish their work in hand.
    tasks: JoinSet<anyhow::Result<()>>,
    workers: JoinSet<()>,
    stop_engine: Arc<AtomicBool>,
}

impl Service {
    /// Starts the bot with the flags of `damka serve`, ignoring the environment.
    ///
    /// # Errors
    ///
    /// If a flag is wrong, or the database or the address cannot be used.
    pub async fn start(flags: &[&str], uptime: Uptime) -> anyhow::Result<Self> {
        let command = Settings::augment_args(clap::Command::new("serve").no_binary_name(true));
        let matches = command
            .mut_args(|flag| flag.env(None))
            .try_get_matches_from(flags)?;
        Self::open(&Settings::from_arg_matches(&matches)?, uptime).await
    }

    pub(super) async fn open(settings: &Settings, uptime: Uptime) -> anyhow::Result<Self> {
        choose_tls();
        let store = Store::open(settings.database.url(), uptime).await?;
        let socket = TcpListener::bind(&settings.http_addr).await.map_err(|error| {
            anyhow!("cannot listen on {}: {error}. Set HTTP_ADDR to a free address, such as 127.0.0.1:8081", settings.http_addr)
        })?;
        let paced = settings.rate_limits == Switch::On;
        let vitals = Arc::<Vitals>::default();
        let caps = paced.then(|| Caps::new(settings.allowances()));
        let desk = Arc::new(Desk::new(store.clone(), caps, Arc::clone(&vitals)));
        let wiring = Wiring {
            desk,
            store,
            vitals,
            address: socket.local_addr()?,
            paced,
            stop: CancellationToken::new(),
        };

        let adapters = [
            telegram::adapter(&settings.telegram, &wiring)?,
            discord::adapter(&settings.discord, &wiring)?,
        ];
        let mut adapters: Vec<_> = adapters.into_iter().flatten().collect();
        if adapters.is_empty() {
            adapters.push(browser::adapter(&wiring)?);
        }
        let Wiring {
            desk,
            store,
            vitals,
            stop,
            ..
        } = wiring.clone();
        let messengers = adapters
            .iter()
            .map(|adapter| Arc::clone(&adapter.messenger))
            .collect();
        let mut routes = watch::routes(store.clone(), Arc::clone(&vitals));
        let mut tasks = JoinSet::new();
        for adapter in adapters {
            vitals.watch(adapter.messenger.platform().name());
            routes = routes.merge(adapter.routes);
            let painter =
                Painter::new(store.clone(), adapter.messenger, Arc::clone(&vitals), paced)
                    .run(stop.clone());
            tasks.spawn(futures_util::FutureExt::map(painter, Ok));
            tasks.spawn(adapter.listener);
        }
        let server = axum::serve(socket, routes).with_graceful_shutdown(stop.cancelled_owned());
        tasks.spawn(async { server.await.context("the HTTP server failed") });
        tracing::info!("serving HTTP on http://{}", wiring.address);

        let stop_engine = Arc::<AtomicBool>::default();
        let endgames = prepare_endgames(settings.endgames.clone(), Arc::clone(&stop_engine));
        let (threads, stop) = (settings.threads(), Arc::clone(&stop_engine));
        let workers = Workshop {
            store,
            desk,
            vitals,
            endgames,
            messengers,
            threads,
            stop,
        }
        .start();
        Ok(Self {
            wiring,
            tasks,
            workers,
            stop_engine,
        })
    }

    /// Where HTTP is served.
    pub fn address(&self) -> SocketAddr {
        self.wiring.address
    }

    /// Runs until `told_to_stop` resolves or a part fails, then stops cleanly.
    ///
    /// # Errors
    ///
    /// With what the operator must mend, such as a wrong token.
    pub async fn run_until(mut self, told_to_stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let mut told_to_stop = std::pin::pin!(told_to_stop);
        let outcome = loop {
            tokio::select! {
                () = &mut told_to_stop => break Ok(()),
                Some(ended) = self.tasks.join_next() => match ended {
                    Ok(Ok(())) => {}
                    Ok(Err(error)) => break Err(error),
                    Err(panic) => break Err(panic.into()),
                },
                // Running on without a worker would leave games hanging; a restart loses nothing.
                Some(Err(panic)) = self.workers.join_next() => break Err(panic.into()),
            }
        };
        self.wiring.stop.cancel();
        self.workers.shutdown().await;
        self.stop_engine.store(true, Ordering::Relaxed);
        let _ = tokio::time::timeout(GRACE, async {
            while self.tasks.join_next().await.is_some() {}
        })
        .await;
        self.tasks.shutdown().await;
        let _ = tokio::time::timeout(GRACE, self.wiring.store.close()).await;
        outcome.inspect(|()| tracing::info!("stopped"))
    }
}

/// Endgame tables that fill in the background. The bot plays without them meanwhile.
fn prepare_endgames(args: EndgameArgs, stop: Arc<AtomicBool>) -> Arc<Endgames> {
    let endgames = Arc::new(Endgames::empty());
    let filling = Arc::clone(&endgames);
    std::thread::spawn(move || {
        step_aside();
        if let Err(error) = filling.prepare_up_to(&Variant::ALL, args.pieces(), &args.dir(), &stop)
        {
            tracing::warn!(%error, "the endgame tables are not cached; set ENDGAME_DIR to a folder that this user may write");
        }
    });
    endgames
}
