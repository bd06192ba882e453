//! Where every event comes in: once, in order, and all or nothing.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU32;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::context::Context;
use super::error::{Handled, Prepared, Stop};
use super::permissions::with_directions;
use super::play::{inline, moves};
use super::reading::Reading;
use super::{Answer, Event, InlineOffer, Person, Place, RateLimits, router};
use crate::game::Subject;
use crate::i18n::say;
use crate::metrics::Metrics;
use crate::model::Platform;
use crate::priority::Priority;
use crate::service::GameService;
use crate::service::clubs::membership;
use crate::service::people::players;
use crate::service::play::presence;
use crate::service::study::analyses;
use crate::store::{Result, StoreError};

/// Chats share this many locks: enough that a move seldom waits for one that a crowd holds.
const CHAT_LOCKS: usize = 16_384;
/// The last is kept for the apology, since a conflict that never clears is a fault.
const TRIES: usize = 5;
/// No handler needs this many, unless what it works on keeps changing.
const MOST_PREPARATIONS: usize = 4;
/// Most prepared work is done sooner, and then waiting for it costs less than the inbox would.
const QUICK_WORK: Duration = Duration::from_millis(5);
const TALK_COUNTED_A_MINUTE: NonZeroU32 = NonZeroU32::new(6).unwrap();

pub(crate) type OnSlow<'a> = &'a (dyn Fn() + Sync);

pub(crate) struct Dispatcher {
    service: GameService,
    limits: Option<RateLimits>,
    metrics: Arc<Metrics>,
    chat_locks: Vec<Mutex<()>>,
    hasher: RandomState,
    talk: DefaultKeyedRateLimiter<u64>,
}

impl Dispatcher {
    pub(crate) fn new(
        service: GameService,
        limits: Option<RateLimits>,
        metrics: Arc<Metrics>,
    ) -> Self {
        let chat_locks = (0..CHAT_LOCKS).map(|_| Mutex::default()).collect();
        Self {
            service,
            limits,
            metrics,
            chat_locks,
            hasher: RandomState::new(),
            talk: RateLimiter::keyed(Quota::per_minute(TALK_COUNTED_A_MINUTE)),
        }
    }

    /// How urgent an event is. None for people's talk among themselves, which must not be stored.
    pub(crate) fn priority(event: &Event) -> Option<Priority> {
        Reading::of(event).map(|reading| reading.priority)
    }

    /// Handles an event. After `Ok` it is durable, and may be confirmed to the platform.
    ///
    /// # Errors
    ///
    /// Only when the database is unavailable. Nothing has changed, and the same event may be
    /// handed in again. An event that breaks its handler gets an apology, not an error.
    pub(crate) async fn handle(&self, event: &Event) -> Result<Answer> {
        self.handle_with(event, &|| {}).await
    }

    /// The same. It calls `on_slow` if the event has to wait for slow work, such as a search, so
    /// that other events need not.
    pub(crate) async fn handle_with(&self, event: &Event, on_slow: OnSlow<'_>) -> Result<Answer> {
        let Some(reading) = Reading::of(event) else {
            self.count_talk(&event.place).await;
            return Ok(Answer::Nothing);
        };
        let started = Instant::now();
        let lock = self.hasher.hash_one(&event.place.address) as usize % CHAT_LOCKS;
        let _in_order = self.chat_locks[lock].lock().await;

        let (mut stop, mut meant, mut prepared) = (None, None, Vec::new());
        for tries_left in (0..TRIES).rev() {
            let attempt = AssertUnwindSafe(self.prepare_and_attempt(
                &reading,
                on_slow,
                stop.as_ref(),
                &mut meant,
                &mut prepared,
            ))
            .catch_unwind()
            .await;
            match attempt.unwrap_or(Err(Stop::Fault)) {
                Ok(answer) => {
                    self.metrics
                        .event_handled(event.place.platform.name(), started.elapsed());
                    return Ok(answer);
                }
                Err(Stop::RoleNeeded) => return Ok(Answer::RoleNeeded),
                Err(Stop::Store(StoreError::Conflict)) if tries_left > 1 => {}
                Err(Stop::Store(error @ StoreError::Unavailable(_))) => return Err(error),
                Err(Stop::Store(error)) => {
                    tracing::error!(%error, event = event.key, "an event could not be handled");
                    stop = Some(Stop::Fault);
                }
                Err(other) => stop = Some(other),
            }
        }
        // Not even the apology can be stored. Holding the event back would stall all others.
        Ok(Answer::Nothing)
    }

    /// Attempts an event, and between attempts does the slow work that its handler asks for. See
    /// [`Context::prepare`].
    async fn prepare_and_attempt(
        &self,
        reading: &Reading<'_>,
        on_slow: OnSlow<'_>,
        stopped: Option<&Stop>,
        meant: &mut Option<Subject>,
        prepared: &mut Vec<Prepared>,
    ) -> Handled<Answer> {
        let mut parses = 0..MOST_PREPARATIONS;
        loop {
            match self.attempt(reading, stopped, meant, prepared).await {
                Err(Stop::Unprepared(work)) if prepared.len() < MOST_PREPARATIONS => {
                    prepared.push(watch(work(self.service.clone()), on_slow).await?);
                }
                Err(Stop::Store(StoreError::NotParsed(id))) if parses.next().is_some() => {
                    watch(analyses::parse(&self.service, id), on_slow).await?;
                }
                attempted => return attempted,
            }
        }
    }

    /// One transaction: the event's work or, once that has been stopped and undone, the reason.
    async fn attempt(
        &self,
        reading: &Reading<'_>,
        stopped: Option<&Stop>,
        meant: &mut Option<Subject>,
        prepared: &[Prepared],
    ) -> Handled<Answer> {
        let event = reading.event;
        let mut tx = self.service.begin_at(reading.priority).await?;
        if !tx
            .updates()
            .record(event.place.platform, &event.key)
            .await?
        {
            // The first may still be on its way to the disk, and a repeat must not be confirmed sooner.
            tx.commit().await?;
            return Ok(Answer::Nothing);
        }
        // An onlooker, or somebody just forgotten, is not stored only to be turned away.
        if let Some(answer) = stopped.and_then(|stop| stop.private_answer(event))
            && players::find(&mut tx, event.place.platform, &event.from.account)
                .await?
                .is_none()
        {
            tx.commit().await?;
            return Ok(answer);
        }
        let mut cx = Context::open(tx, event, self.limits.as_ref()).await?;
        let player = cx.player.id;
        presence::acts_in_chat(&mut cx.tx, player).await?;
        // A move is spared the statement.
        if reading.priority != Priority::TimedBoard && !event.from.is_anonymous {
            membership::note(&mut cx.tx, &cx.actor).await?;
        }
        (cx.meant, cx.prepared) = (*meant, prepared);
        match stopped {
            // An event that has been prepared for was counted at its first attempt.
            None if prepared.is_empty()
                && self
                    .limits
                    .as_ref()
                    .is_some_and(|limits| !limits.admits_event(player)) =>
            {
                cx.tell_once(say!(cx.language, "too-fast")).await?;
            }
            None => {
                let routed = router::event(&mut cx, reading).await;
                *meant = cx.meant;
                routed.map_err(|stop| {
                    with_directions(stop, &cx.actor, cx.language).worded(cx.language)
                })?
            }
            Some(Stop::Refused(reason)) => cx.tell(reason.clone()).await?,
            Some(Stop::Limited(reason)) => cx.tell_once(reason.clone()).await?,
            Some(Stop::Unclear(question)) => cx.post(question).await?,
            Some(Stop::Ignored) => {}
            Some(
                Stop::Fault
                | Stop::RoleNeeded
                | Stop::Unprepared(_)
                | Stop::Service(_)
                | Stop::Store(_),
            ) => cx.tell(say!(cx.language, "fault")).await?,
        }
        Ok(cx.close().await?)
    }

    /// Notes that talk has pushed a group's boards up the screen. It is only a hint, so a busy
    /// group's talk is sampled, and a failure passes.
    async fn count_talk(&self, place: &Place) {
        if self
            .talk
            .check_key(&self.hasher.hash_one(&place.address))
            .is_err()
        {
            return;
        }
        let count = async {
            let mut tx = self.service.begin_unsynced().await?;
            tx.chats()
                .count_talk(place.platform, &place.address)
                .await?;
            tx.commit().await
        };
        if let Err(error) = count.await {
            tracing::debug!(%error, "a group's talk was not counted");
        }
    }

    /// What to tell a person whose event cannot wait for the database.
    pub(crate) fn try_again(person: &Person) -> String {
        say!(person.language(), "try-again")
    }

    /// Follows a group to a new address.
    pub(crate) async fn chat_moved(&self, platform: Platform, from: &str, to: &str) -> Result<()> {
        let mut tx = self.service.begin().await?;
        tx.chats().change_address(platform, from, to).await?;
        tx.commit().await
    }

    /// The challenges that a person can post in any chat, for what they have typed so far.
    pub(crate) async fn inline_offers(
        &self,
        platform: Platform,
        person: &Person,
        query: &str,
    ) -> Result<Vec<InlineOffer>> {
        let mut tx = self.service.begin().await?;
        let offers = inline::offers(&mut tx, self.limits.as_ref(), platform, person, query).await?;
        tx.commit().await?;
        Ok(offers)
    }

    /// The moves that a person could type here now, and that begin with what they have typed.
    pub(crate) async fn complete_move(
        &self,
        place: &Place,
        person: &Person,
        typed: &str,
    ) -> Result<Vec<String>> {
        moves::complete(&mut self.service.read().await?, place, person, typed).await
    }

    /// Frees, for as long as it runs, the memory that the limits hold for people who have left.
    pub(crate) async fn sweep_limits(self: Arc<Self>) {
        loop {
            self.limits.iter().for_each(RateLimits::sweep);
            self.talk.retain_recent();
            tokio::time::sleep(Duration::from_mins(1)).await;
        }
    }
}

/// Awaits `work`, and calls `on_slow` if it is not quick.
async fn watch<T>(work: impl Future<Output = T>, on_slow: OnSlow<'_>) -> T {
    let mut work = pin!(work);
    if let Ok(done) = timeout(QUICK_WORK, &mut work).await {
        return done;
    }
    on_slow();
    work.await
}
