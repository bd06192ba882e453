//! The service's handle, the transactions in which its functions run, and their observer.

use std::num::NonZeroU32;
use std::sync::{Arc, OnceLock};

use async_trait::async_trait;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::broadcast;

use super::people::site::Site;
use super::people::stream::{self, Stream};
use super::study::evaluator::Evaluator;
use super::{Change, Limits};
use crate::engine::Endgames;
use crate::game::{Game, Moment, PlayerId, Seat};
use crate::metrics::Metrics;
use crate::model::Announcement;
use crate::priority::Priority;
use crate::store::messages::{Chats, Outbox, Updates};
use crate::store::{Result, SignInId, Store, Tx};

/// Lines that one person may send to opponents.
const LINES_A_MINUTE: NonZeroU32 = NonZeroU32::new(5).unwrap();

/// Clones share it.
#[derive(Clone)]
pub(crate) struct GameService(Arc<Shared>);

struct Shared {
    store: Store,
    observer: Box<dyn Observer>,
    metrics: Arc<Metrics>,
    endgames: Arc<Endgames>,
    /// Its thread is started on first use.
    evaluator: OnceLock<Evaluator>,
    /// Never set if there is no live board.
    site: OnceLock<Site>,
    /// The share of a core for the reviews that nobody watches. There are none until it is set.
    background_review_percent: OnceLock<u8>,
    limits: Option<Limits>,
    job_rates: Option<DefaultKeyedRateLimiter<PlayerId>>,
    line_rates: Option<DefaultKeyedRateLimiter<PlayerId>>,
}

impl GameService {
    pub(crate) fn new(
        store: Store,
        observer: impl Observer + 'static,
        limits: Option<Limits>,
        metrics: Arc<Metrics>,
    ) -> Self {
        store.report_to(&metrics);
        let job_rates =
            limits.map(|limits| RateLimiter::keyed(Quota::per_hour(limits.jobs_per_hour)));
        Self(Arc::new(Shared {
            store,
            observer: Box::new(observer),
            metrics,
            endgames: Arc::new(Endgames::empty()),
            evaluator: OnceLock::new(),
            site: OnceLock::new(),
            background_review_percent: OnceLock::new(),
            limits,
            job_rates,
            line_rates: limits.map(|_| RateLimiter::keyed(Quota::per_minute(LINES_A_MINUTE))),
        }))
    }

    /// Says where the app is served. The links need a key from the store, so it cannot be given
    /// to [`Self::new`].
    pub(crate) fn serve_at(&self, site: Site) {
        self.0.site.get_or_init(|| site);
    }

    pub(crate) fn review_in_background(&self, percent: u8) {
        self.0.background_review_percent.get_or_init(|| percent);
    }

    pub(crate) fn store(&self) -> &Store {
        &self.0.store
    }

    /// Empty at first. Whoever starts the service has them filled.
    pub(crate) fn endgames(&self) -> &Arc<Endgames> {
        &self.0.endgames
    }

    pub(crate) fn evaluator(&self) -> &Evaluator {
        let start = || Evaluator::new(Arc::clone(self.endgames()), Arc::clone(&self.0.metrics));
        self.0.evaluator.get_or_init(start)
    }

    /// See [`Store::begin`].
    pub(crate) async fn begin(&self) -> Result<Transaction> {
        Ok(self.wrap(self.store().begin().await?))
    }

    /// See [`Store::begin_at`].
    pub(crate) async fn begin_at(&self, priority: Priority) -> Result<Transaction> {
        Ok(self.wrap(self.store().begin_at(priority).await?))
    }

    /// See [`Store::begin_unsynced`].
    pub(crate) async fn begin_unsynced(&self) -> Result<Transaction> {
        Ok(self.wrap(self.store().begin_unsynced().await?))
    }

    /// See [`Store::begin_unsynced_at`].
    pub(crate) async fn begin_unsynced_at(&self, priority: Priority) -> Result<Transaction> {
        Ok(self.wrap(self.store().begin_unsynced_at(priority).await?))
    }

    /// See [`Store::draft`].
    pub(super) fn draft(
        &self,
        seen: &Game,
        mover: PlayerId,
        sign_in: SignInId,
    ) -> Option<Transaction> {
        Some(self.wrap(self.store().draft(seen, mover, sign_in)?))
    }

    /// See [`Store::read`].
    pub(crate) async fn read(&self) -> Result<Transaction> {
        Ok(self.wrap(self.store().read().await?))
    }

    /// See [`Store::announcements`].
    pub(crate) fn announcements(&self) -> broadcast::Receiver<Announcement> {
        self.store().announcements()
    }

    /// What concerns a person from now on.
    pub(crate) fn stream_of(&self, player: PlayerId) -> Stream {
        Stream(self.store().events_of(player))
    }

    /// Game time. See [`Store::now`].
    pub(crate) fn now(&self) -> Moment {
        self.store().now()
    }

    /// See [`Tx::wall_clock`].
    pub(crate) fn wall_clock(&self) -> Moment {
        self.store().wall_clock()
    }

    /// Frees the memory that the limits hold for people who have left.
    pub(crate) fn sweep_limits(&self) {
        for rates in self.0.job_rates.iter().chain(&self.0.line_rates) {
            rates.retain_recent();
            rates.shrink_to_fit();
        }
    }

    fn wrap(&self, tx: Tx) -> Transaction {
        Transaction {
            db: tx,
            service: self.clone(),
            movers: Vec::new(),
        }
    }
}

/// A transaction of the store, in which the service's functions may be called. Dropping it undoes them.
pub(crate) struct Transaction {
    /// Only the service has the whole store. Others get the chat's own message tables.
    pub(super) db: Tx,
    service: GameService,
    /// Who has made a move. It counts in the metrics only once it is committed.
    movers: Vec<Seat>,
}

impl Transaction {
    pub(crate) async fn commit(self) -> Result<()> {
        self.db.commit().await?;
        for mover in self.movers {
            let by = mover.player().map_or("bot", |_| "person");
            self.service.0.metrics.move_played(by);
        }
        Ok(())
    }

    pub(super) fn endgames(&self) -> &Arc<Endgames> {
        self.service.endgames()
    }

    pub(super) fn site(&self) -> Option<&Site> {
        self.service.0.site.get()
    }

    pub(super) fn background_review_percent(&self) -> u8 {
        let percent = self.service.0.background_review_percent.get();
        percent.copied().unwrap_or_default()
    }

    pub(super) fn limits(&self) -> Option<Limits> {
        self.service.0.limits
    }

    /// Counts a piece of heavy work against the hourly limit, and says whether it is within it.
    pub(super) fn admits_job(&self, player: PlayerId) -> bool {
        let rates = self.service.0.job_rates.as_ref();
        rates.is_none_or(|rates| rates.check_key(&player).is_ok())
    }

    pub(super) fn admits_line(&self, player: PlayerId) -> bool {
        let rates = self.service.0.line_rates.as_ref();
        rates.is_none_or(|rates| rates.check_key(&player).is_ok())
    }

    pub(super) fn count_move(&mut self, by: Seat) {
        self.movers.push(by);
    }

    pub(super) async fn notify(&mut self, change: Change<'_>) -> Result<()> {
        for event in stream::of_change(&change) {
            self.db.tell(event);
        }
        let service = self.service.clone();
        service.0.observer.changed(self, change).await
    }

    pub(super) async fn can_reach(&mut self, player: PlayerId) -> Result<bool> {
        let service = self.service.clone();
        service.0.observer.can_reach(self, player).await
    }

    pub(super) async fn has_board(&mut self, game: &Game, player: PlayerId) -> Result<bool> {
        let service = self.service.clone();
        service.0.observer.has_board(self, game, player).await
    }

    pub(super) async fn is_shut_out(&mut self, game: &Game) -> Result<bool> {
        let service = self.service.clone();
        service.0.observer.is_shut_out(self, game).await
    }

    pub(crate) fn outbox(&mut self) -> Outbox<'_> {
        self.db.outbox()
    }

    pub(crate) fn chats(&mut self) -> Chats<'_> {
        self.db.chats()
    }

    pub(crate) fn updates(&mut self) -> Updates<'_> {
        self.db.updates()
    }

    /// See [`Tx::now`].
    pub(crate) fn now(&self) -> Moment {
        self.db.now()
    }

    /// See [`Tx::wall_clock`].
    pub(crate) fn wall_clock(&self) -> Moment {
        self.db.wall_clock()
    }
}

/// Whoever shows the service's games, which the service need not know.
///
/// It runs inside the transaction that makes a change, so that the change and the record of how to
/// show it are kept together or not at all.
#[async_trait]
pub(crate) trait Observer: Send + Sync {
    async fn changed(&self, tx: &mut Transaction, change: Change<'_>) -> Result<()>;

    /// Whether the side to move cannot get at their game, and their opponent may be the cause.
    async fn is_shut_out(&self, tx: &mut Transaction, game: &Game) -> Result<bool>;

    /// Whether a player is sent this game's positions anywhere but on the live board.
    async fn has_board(
        &self,
        _tx: &mut Transaction,
        _game: &Game,
        _player: PlayerId,
    ) -> Result<bool> {
        Ok(true)
    }

    /// Whether a player would learn of a game that they did not ask for just now.
    async fn can_reach(&self, _tx: &mut Transaction, _player: PlayerId) -> Result<bool> {
        Ok(true)
    }
}

#[cfg(test)]
impl AsRef<Tx> for Transaction {
    fn as_ref(&self) -> &Tx {
        &self.db
    }
}

#[cfg(test)]
impl AsMut<Tx> for Transaction {
    fn as_mut(&mut self) -> &mut Tx {
        &mut self.db
    }
}
