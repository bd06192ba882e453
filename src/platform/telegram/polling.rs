//! Long polling that confirms an update only once it is stored.
//!
//! teloxide's own listener confirms first, so a crash would lose moves.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::convert::Infallible;
use std::time::Duration;

use serde::Deserialize;
use serde_json::value::RawValue;
use teloxide::requests::Requester;
use teloxide::types::Me;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::reception::Reception;
use super::update::Incoming;
use crate::platform::back_off;

/// Below the client's time-out of 17 seconds.
const LONG_POLL: Duration = Duration::from_secs(10);
/// How long a batch's slowest chat may keep the next batch waiting.
const PATIENCE: Duration = Duration::from_millis(250);

pub(super) async fn run(reception: &Reception) -> anyhow::Result<Infallible> {
    let api = &reception.api;
    let me = reception.insist(|| api.me()).await?;
    // Only for the log: teloxide cannot read it if it names a kind of update that is too new.
    let webhook = api.bot.get_webhook_info().await.ok();
    let remove = || api.bot.delete_webhook().into_future();
    reception.insist(remove).await?;
    if let Some(url) = webhook.and_then(|info| info.url) {
        let host = url.host_str();
        tracing::warn!(host, "removed the webhook: TELEGRAM_WEBHOOK_URL is not set");
    }
    tracing::info!("playing on Telegram at {}", me.tme_url());

    let mut hand = Hand {
        reception,
        me,
        stored: BTreeMap::new(),
        waiting: HashMap::new(),
        working: JoinSet::new(),
    };
    loop {
        let (offset, is_idle) = (hand.offset(), hand.working.is_empty());
        let wait = if is_idle { LONG_POLL } else { Duration::ZERO };
        let asked = Instant::now();
        let batch = reception.insist(|| api.updates(offset, wait)).await?;
        hand.deal(offset, &batch);
        if hand.stored.is_empty() {
            // A server that answers at once with nothing to confirm must not be asked without end.
            sleep_until(asked + PATIENCE).await;
        }
        hand.work_until(Instant::now() + PATIENCE).await?;
    }
}

/// The updates that Telegram has given and not yet seen confirmed: a hundred at most.
struct Hand<'a> {
    reception: &'a Reception,
    me: &'a Me,
    stored: BTreeMap<i32, bool>,
    /// For each chat that is being worked on, the updates that come next.
    waiting: HashMap<String, VecDeque<(i32, Incoming)>>,
    working: JoinSet<(i32, Incoming)>,
}

#[derive(Deserialize)]
struct Numbered {
    update_id: i32,
}

impl Hand<'_> {
    /// With nothing to confirm there is none, as ids may start again lower after a quiet week.
    fn offset(&self) -> Option<i32> {
        let unstored = self.stored.iter().find(|&(_, &stored)| !stored);
        let after_all = self.stored.keys().last().map(|id| id.saturating_add(1));
        unstored.map(|(&id, _)| id).or(after_all)
    }

    fn deal(&mut self, confirmed_before: Option<i32>, batch: &[Box<RawValue>]) {
        self.stored.retain(|&id, _| Some(id) >= confirmed_before);
        for json in batch.iter().map(|update| update.get().as_bytes()) {
            let id = serde_json::from_slice::<Numbered>(json).map(|numbered| numbered.update_id);
            let Some(id) = id.ok().filter(|id| !self.stored.contains_key(id)) else {
                continue;
            };
            let incoming = Reception::read(json, self.me);
            self.stored.insert(id, incoming.is_none());
            let Some(incoming) = incoming else { continue };
            match self.waiting.entry(incoming.chat().to_owned()) {
                Entry::Occupied(mut queue) => queue.get_mut().push_back((id, incoming)),
                Entry::Vacant(idle) => {
                    idle.insert(VecDeque::new());
                    self.start(id, incoming);
                }
            }
        }
    }

    fn start(&mut self, id: i32, incoming: Incoming) {
        let (reception, me) = (self.reception.clone(), self.me.clone());
        self.working.spawn(async move {
            let mut failures = 0;
            while let Err(error) = reception.take(&incoming, &me).await {
                if failures == 0 {
                    tracing::warn!(%error, "a Telegram update waits for the database");
                }
                failures += 1;
                sleep(back_off(failures.min(3))).await;
            }
            (id, incoming)
        });
    }

    async fn work_until(&mut self, deadline: Instant) -> anyhow::Result<()> {
        while let Ok(Some(done)) = timeout_at(deadline, self.working.join_next()).await {
            let (id, incoming) = done?;
            self.stored.insert(id, true);
            let queue = self.waiting.get_mut(incoming.chat());
            match queue.and_then(VecDeque::pop_front) {
                Some((id, next)) => self.start(id, next),
                None => drop(self.waiting.remove(incoming.chat())),
            }
        }
        Ok(())
    }
}
