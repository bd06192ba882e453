//! Hands the messages that are behind to deliveries, and records how each went.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::capacity::Capacity;
use super::delivery::Delivery;
use super::selection::{Selection, Selector};
use super::{Messenger, RenderPool};
use crate::metrics::Metrics;
use crate::priority::Priority;
use crate::service::GameService;
use crate::store::{Due, Lease, Result, Settlement, Signal, StoreError, unix_millis};

/// Milliseconds between looks when no signal comes.
const POLL: i64 = 1000;
/// How long the record of an edited board waits for another round to share.
const WAIT_TO_SETTLE: Duration = Duration::from_millis(10);
/// How long deliveries under way may take once the bot is stopping.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

type Finished = (Due, Lease, Settlement);

pub(crate) struct Scheduler {
    delivery: Arc<Delivery>,
    selector: Selector,
    capacity: Capacity,
    /// Has one permit, which the delivery that is drawing a replay holds.
    replay_turn: Arc<Semaphore>,
    in_flight: JoinSet<Finished>,
    /// Deliveries whose result the store does not have yet.
    finished: Vec<Finished>,
}

impl Scheduler {
    pub(crate) fn new(
        service: GameService,
        messenger: Arc<dyn Messenger>,
        render_pool: Arc<RenderPool>,
        metrics: Arc<Metrics>,
        paced: bool,
    ) -> Self {
        let selector = Selector {
            messenger: Arc::clone(&messenger),
            budgets: messenger.budgets().filter(|_| paced),
            rng: fastrand::Rng::new(),
        };
        let delivery = Arc::new(Delivery {
            service,
            messenger,
            metrics,
            render_pool,
        });
        Self {
            delivery,
            selector,
            capacity: Capacity::default(),
            replay_turn: Semaphore::new(1).into(),
            in_flight: JoinSet::new(),
            finished: Vec::new(),
        }
    }

    pub(crate) async fn run(mut self, stop: CancellationToken) {
        let mut wake = self
            .delivery
            .service
            .store()
            .subscribe(Signal::OutboxChanged);
        while !stop.is_cancelled() {
            wake.mark_unchanged();
            self.capacity.is_drawing_replay = self.replay_turn.available_permits() == 0;
            let pause = match self.round(true).await {
                Ok(next) => next.map_or(POLL, |next| (next - unix_millis()).clamp(0, POLL)),
                Err(StoreError::Conflict) => 1,
                Err(error) => {
                    tracing::warn!(%error, "messages wait for the database");
                    POLL / 2
                }
            };
            if pause > 0 {
                let until = Instant::now() + Duration::from_millis(pause.unsigned_abs());
                stop.run_until_cancelled(self.wait(until, &mut wake)).await;
            }
            while let Some(Ok(finished)) = self.in_flight.try_join_next() {
                self.finish(finished);
            }
        }
        let deadline = Instant::now() + SHUTDOWN_GRACE;
        while let Ok(Some(finished)) =
            tokio::time::timeout_at(deadline, self.in_flight.join_next()).await
        {
            self.finished.extend(finished);
        }
        if let Err(error) = self.round(false).await {
            tracing::warn!(%error, "some messages may be sent again after the next start");
        }
    }

    /// Returns when there is a reason for another round.
    async fn wait(&mut self, mut until: Instant, wake: &mut watch::Receiver<()>) {
        loop {
            let finished = tokio::select! {
                _ = wake.changed() => return,
                Some(Ok(finished)) = self.in_flight.join_next() => finished,
                _ = Arc::clone(&self.replay_turn).acquire_owned(), if self.capacity.is_drawing_replay => return,
                () = tokio::time::sleep_until(until) => return,
            };
            let (due, _, settlement) = &finished;
            let is_edit = due.priority.is_board() && matches!(settlement, Settlement::Done(None));
            let is_crowded = self.capacity.lowest() != Some(Priority::LOWEST);
            self.finish(finished);
            if !is_edit || is_crowded {
                return;
            }
            until = until.min(Instant::now() + WAIT_TO_SETTLE);
        }
    }

    fn finish(&mut self, finished: Finished) {
        self.capacity.give_back(finished.0.priority);
        self.finished.push(finished);
    }

    /// One transaction that settles what has finished and may start more deliveries.
    /// Gives the time at which to look again.
    async fn round(&mut self, starts_more: bool) -> Result<Option<i64>> {
        // If a power cut loses this record, the send is repeated. A repeated edit is invisible, so
        // only the record of a new message waits for the disk.
        let has_posted = |(.., settlement): &Finished| {
            matches!(
                settlement,
                Settlement::Done(Some(_)) | Settlement::Again(Some(_))
            )
        };
        let mut tx = if self.finished.iter().any(has_posted) {
            self.delivery.service.store().begin().await?
        } else {
            self.delivery.service.store().begin_unsynced().await?
        };
        self.finished.sort_by_key(|(due, ..)| due.message.id.get());
        let now = unix_millis();
        for (index, (due, lease, settlement)) in self.finished.iter().enumerate() {
            if let Err(error) = tx.deliveries().settle(due, *lease, settlement, now).await {
                if matches!(error, StoreError::Broken(_)) {
                    self.finished.swap_remove(index);
                }
                return Err(error);
            }
        }
        let Selection { claimed, next } = if starts_more {
            self.selector.claim(&mut tx, now, self.capacity).await?
        } else {
            Selection::default()
        };
        tx.commit().await?;
        self.finished.clear();
        for (due, lease) in claimed {
            self.capacity.take(due.priority);
            let replay_turn = (due.priority == Priority::Replay)
                .then(|| Arc::clone(&self.replay_turn).try_acquire_owned().ok())
                .flatten();
            let delivery = Arc::clone(&self.delivery);
            self.in_flight.spawn(async move {
                let settlement = delivery.deliver(&due, replay_turn).await;
                (due, lease, settlement)
            });
        }
        Ok(next)
    }
}
