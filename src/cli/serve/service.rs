//! The running bot: a store, its platforms, their schedulers, and the workers.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::anyhow;
use axum::Router;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::monitoring::Monitored;
use super::settings::{Settings, Switch};
use super::{http, https, monitoring, open_files};
use crate::chat::{ChatObserver, Dispatcher, RateLimits};
use crate::cli::endgames::EndgameArgs;
use crate::engine::Endgames;
use crate::metrics::Metrics;
use crate::model::Platform;
use crate::outbox::{Downloads, RenderPool, Scheduler};
use crate::platform::{AdapterContext, browser, choose_tls, discord, telegram};
use crate::priority::lower_thread_priority;
use crate::service::GameService;
use crate::service::people::links::{BoardLinks, Signer};
use crate::store::{Store, Uptime};
use crate::web::{self, LiveBoard};
use crate::workers::{self, WorkerContext};

/// How long work in hand may take once the bot is told to stop. Nothing is lost if it takes longer.
const GRACE: Duration = Duration::from_secs(5);

/// The whole bot, running on the current Tokio runtime.
pub struct Service {
    context: AdapterContext,
    /// The listeners, the schedulers and the HTTP server, which finish their work in hand.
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
        let flags = flags.iter().map(ToString::to_string);
        Self::open(&Settings::from_flags(flags, |flag| flag.env(None))?, uptime).await
    }

    pub(super) async fn open(settings: &Settings, uptime: Uptime) -> anyhow::Result<Self> {
        choose_tls();
        let site = settings.public_url.site()?;
        let https = settings.https()?;
        let max_sockets = open_files::room_for_sockets(settings.max_sockets);
        let bot_pauses = !uptime.is_paused();
        let store = Store::open_with(
            settings.database.url(),
            uptime,
            &settings.database.backups(),
        )
        .await?;
        let socket = TcpListener::bind(&settings.http_addr).await.map_err(|error| {
            anyhow!("cannot listen on {}: {error}. Set HTTP_ADDR to a free address, such as 127.0.0.1:8081", settings.http_addr)
        })?;
        let https = match https {
            Some(config) => Some((https::listen(&config).await?, config)),
            None => None,
        };
        let paced = settings.rate_limits == Switch::On;
        let metrics = Arc::<Metrics>::default();
        let limits = paced.then(|| settings.limits());
        let service = GameService::new(store.clone(), ChatObserver, limits, Arc::clone(&metrics));
        service.review_in_background(settings.background_review_percent);
        let rate_limits = paced.then(|| RateLimits::new(settings.max_commands_per_second));
        let dispatcher = Arc::new(Dispatcher::new(
            service.clone(),
            rate_limits,
            Arc::clone(&metrics),
        ));
        let board_links = match site {
            Some(site) => Some(load_links(&service, site).await?),
            None => None,
        };
        let mut context = AdapterContext {
            dispatcher,
            board_links,
            store,
            health: Arc::default(),
            address: socket.local_addr()?,
            paced,
            stop: CancellationToken::new(),
        };

        let adapters = [
            telegram::adapter(&settings.telegram, &context)?,
            discord::adapter(&settings.discord, &context)?,
        ];
        let mut adapters: Vec<_> = adapters.into_iter().flatten().collect();
        if adapters.is_empty() {
            if context.board_links.is_none() {
                context.board_links = Some(load_links(&service, String::new()).await?);
            }
            adapters.push(browser::adapter(&context)?);
        }
        if let Some(links) = context.board_links.clone() {
            service.serve_at(links.with_guests(settings.guest_limits()));
        }
        let AdapterContext {
            dispatcher,
            store,
            health,
            stop,
            ..
        } = context.clone();
        let messengers = adapters
            .iter()
            .map(|adapter| Arc::clone(&adapter.messenger))
            .collect();
        let resolver = Arc::<https::Resolver>::default();
        // These ask for no password, so the HTTPS port never serves them.
        let mut private_routes = monitoring::routes(Monitored {
            store: store.clone(),
            health: Arc::clone(&health),
            metrics: Arc::clone(&metrics),
            resolver: Arc::clone(&resolver),
        });
        let mut public_routes = Router::new();
        let mut tasks = JoinSet::new();
        let render_pool = Arc::<RenderPool>::default();
        for adapter in adapters {
            let platform = adapter.messenger.platform().name();
            health.set_up(platform, false);
            metrics.add_platform(platform);
            match adapter.messenger.platform() {
                Platform::Telegram | Platform::Discord => {
                    public_routes = public_routes.merge(adapter.routes);
                }
                _ => private_routes = private_routes.merge(adapter.routes),
            }
            let scheduler = Scheduler::new(
                service.clone(),
                adapter.messenger,
                Arc::clone(&render_pool),
                Arc::clone(&metrics),
                paced,
            )
            .run(stop.clone());
            tasks.spawn(futures_util::FutureExt::map(scheduler, Ok));
            tasks.spawn(adapter.listener);
        }
        if let Some(links) = &context.board_links {
            let limits = web::Limits {
                sockets: max_sockets,
                paced,
            };
            let (signer, token) = (links.signer.clone(), settings.telegram.token()?);
            let board = LiveBoard::new(service.clone(), signer, token, limits, stop.clone());
            public_routes = public_routes.merge(board.routes());
            tasks.spawn(futures_util::FutureExt::map(board.run(), Ok));
        }
        if let Some((socket, config)) = https {
            let server = https::serve(
                socket,
                config,
                resolver,
                public_routes.clone(),
                stop.clone(),
            );
            tasks.spawn(futures_util::FutureExt::map(server, Ok));
        }
        let routes = private_routes.merge(public_routes);
        let server = http::serve(socket, None, routes, http::Timeouts::default(), stop);
        tasks.spawn(futures_util::FutureExt::map(server, Ok));
        tracing::info!("serving HTTP on http://{}", context.address);

        let stop_engine = Arc::<AtomicBool>::default();
        let endgames = Arc::clone(service.endgames());
        prepare_endgames(
            endgames,
            settings.endgames.clone(),
            Arc::clone(&stop_engine),
        );
        let (threads, stop) = (settings.threads(), Arc::clone(&stop_engine));
        let files = Arc::new(Downloads { store, messengers });
        let mut workers = workers::start(WorkerContext {
            service,
            health,
            metrics,
            files,
            threads,
            bot_pauses,
            stop,
        });
        workers.spawn(dispatcher.sweep_limits());
        Ok(Self {
            context,
            tasks,
            workers,
            stop_engine,
        })
    }

    /// Where HTTP is served.
    pub fn address(&self) -> SocketAddr {
        self.context.address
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
        self.context.stop.cancel();
        self.workers.shutdown().await;
        self.stop_engine.store(true, Ordering::Relaxed);
        let _ = tokio::time::timeout(GRACE, async {
            while self.tasks.join_next().await.is_some() {}
        })
        .await;
        self.tasks.shutdown().await;
        let _ = tokio::time::timeout(GRACE, self.context.store.close()).await;
        outcome.inspect(|()| tracing::info!("stopped"))
    }
}

async fn load_links(service: &GameService, site: String) -> anyhow::Result<BoardLinks> {
    let mut tx = service.begin().await?;
    let signer = Signer::load(&mut tx).await?;
    tx.commit().await?;
    Ok(BoardLinks {
        site,
        signer,
        telegram_bot: Arc::default(),
    })
}

/// Fills the endgame tables in the background, as they come to be used. The bot plays without them meanwhile.
fn prepare_endgames(endgames: Arc<Endgames>, args: EndgameArgs, stop: Arc<AtomicBool>) {
    std::thread::spawn(move || {
        lower_thread_priority();
        let warn = |error: std::io::Error| tracing::warn!(%error, "the endgame tables are not cached; set ENDGAME_DIR to a folder that this user may write");
        endgames.prepare_on_use(args.pieces(), &args.dir(), &stop, warn);
    });
}
