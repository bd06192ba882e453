//! The updates that polling has brought, until each is both handled and confirmed.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::pin::pin;
use std::time::Duration;

use backon::Retryable;
use serde::Deserialize;
use serde_json::value::RawValue;
use teloxide::types::Me;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::handler::UpdateHandler;
use super::inbox;
use super::update::Incoming;
use crate::platform::BACKOFF;
use crate::priority::Priority;
use crate::store;

/// A batch goes to the inbox if this many of its updates are less urgent than a move.
const CROWD: usize = 8;
/// With more than this many in hand, further updates wait at Telegram.
const MOST_UNHANDLED: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Only in memory so far. The priority is `None` for an update that a crash may lose, such as
    /// an inline query.
    Received(Option<Priority>),
    /// Handled, or in the inbox.
    Stored,
}

/// The updates of a chat that is being worked on.
struct ChatQueue {
    current: i32,
    /// Whether the current update waits for slow work, and with it all that come next.
    is_slow: bool,
    next: VecDeque<(i32, Incoming)>,
}

impl ChatQueue {
    fn ids(&self) -> impl Iterator<Item = i32> {
        std::iter::once(self.current).chain(self.next.iter().map(|&(id, _)| id))
    }
}

pub(super) struct Pending<'a> {
    handler: &'a UpdateHandler,
    me: &'a Me,
    /// What Telegram has given and not yet seen confirmed: a hundred at most.
    unconfirmed: BTreeMap<i32, State>,
    unhandled: BTreeSet<i32>,
    /// The last update that the inbox may hold.
    last_saved: Option<i32>,
    chats: HashMap<String, ChatQueue>,
    working: JoinSet<(i32, Incoming)>,
    /// The ids of updates that have turned out to be slow.
    slow: (UnboundedSender<i32>, UnboundedReceiver<i32>),
    /// For each poll that emptied Telegram's queue: when it began, and the last update known by then.
    complete_polls: VecDeque<(i64, Option<i32>)>,
}

fn id_of(update: &RawValue) -> Option<i32> {
    #[derive(Deserialize)]
    struct Numbered {
        update_id: i32,
    }
    let numbered = serde_json::from_str::<Numbered>(update.get()).ok()?;
    Some(numbered.update_id)
}

impl<'a> Pending<'a> {
    pub(super) fn new(handler: &'a UpdateHandler, me: &'a Me) -> Self {
        Self {
            handler,
            me,
            unconfirmed: BTreeMap::new(),
            unhandled: BTreeSet::new(),
            last_saved: None,
            chats: HashMap::new(),
            working: JoinSet::new(),
            slow: unbounded_channel(),
            complete_polls: VecDeque::new(),
        }
    }

    /// The offset for the next poll. `None` if there is nothing to confirm: after a quiet week,
    /// Telegram may restart its ids lower, and an old offset would skip them.
    pub(super) fn offset(&self) -> Option<i32> {
        let after_all = self
            .unconfirmed
            .keys()
            .last()
            .map(|id| id.saturating_add(1));
        self.first_unstored().or(after_all)
    }

    pub(super) fn are_all_stored(&self) -> bool {
        self.first_unstored().is_none()
    }

    fn first_unstored(&self) -> Option<i32> {
        let unstored = (self.unconfirmed.iter()).find(|&(_, &state)| state != State::Stored);
        unstored.map(|(&id, _)| id)
    }

    fn is_handled_up_to(&self, last: Option<i32>) -> bool {
        (self.unhandled.first()).is_none_or(|&first| Some(first) > last)
    }

    /// Reports the polls whose updates are now all handled.
    fn report_heard(&mut self) {
        while let Some(&(asked_at, last)) = self.complete_polls.front()
            && self.is_handled_up_to(last)
        {
            self.complete_polls.pop_front();
            self.handler.heard(asked_at);
        }
    }

    pub(super) fn add_batch(&mut self, confirmed_before: Option<i32>, batch: &[Box<RawValue>]) {
        (self.unconfirmed).retain(|&id, _| Some(id) >= confirmed_before);
        for update in batch {
            let Some(id) = id_of(update).filter(|id| !self.unconfirmed.contains_key(id)) else {
                continue;
            };
            let Some(incoming) = UpdateHandler::read(update.get().as_bytes(), self.me) else {
                self.unconfirmed.insert(id, State::Stored);
                continue;
            };
            let state = State::Received(incoming.priority());
            self.unconfirmed.insert(id, state);
            self.unhandled.insert(id);
            match self.chats.entry(incoming.chat().to_owned()) {
                Entry::Occupied(mut queue) => queue.get_mut().next.push_back((id, incoming)),
                Entry::Vacant(idle) => {
                    idle.insert(ChatQueue {
                        current: id,
                        is_slow: false,
                        next: VecDeque::new(),
                    });
                    self.start(id, incoming);
                }
            }
        }
    }

    pub(super) fn note_complete_poll(&mut self, asked_at: i64) {
        let last = self.unhandled.last().copied();
        self.complete_polls.push_back((asked_at, last));
        self.report_heard();
    }

    /// Saves a batch with a slow update or many that are not moves, or empties the inbox once its updates are handled.
    pub(super) async fn update_inbox(&mut self, batch: &[Box<RawValue>]) -> store::Result<()> {
        let may_wait =
            |state: &&State| matches!(state, State::Received(Some(class)) if !class.is_board());
        let is_crowd = self.unconfirmed.values().filter(may_wait).count() >= CROWD;
        let slow_chats = self.chats.values().filter(|queue| queue.is_slow);
        let has_slow = (slow_chats.flat_map(ChatQueue::ids))
            .any(|id| matches!(self.unconfirmed.get(&id), Some(State::Received(_))));
        if (is_crowd || has_slow) && self.unhandled.len() <= MOST_UNHANDLED {
            self.save(batch).await?;
        } else if self.last_saved.is_some() && self.is_handled_up_to(self.last_saved) {
            inbox::clear(self.handler.store()).await?;
            self.last_saved = None;
        }
        Ok(())
    }

    /// The batch's moves are saved too, so that a replay keeps each chat's order.
    async fn save(&mut self, batch: &[Box<RawValue>]) -> store::Result<()> {
        let (mut last, mut kept) = (None, Vec::new());
        for update in batch {
            if let Some(id) = id_of(update)
                && let Some(&state) = self.unconfirmed.get(&id)
                && state != State::Stored
            {
                last = Some(id);
                kept.extend((state != State::Received(None)).then_some(&**update));
            }
        }
        let Some((last, &first_unhandled)) = last.zip(self.unhandled.first()) else {
            return Ok(());
        };
        self.last_saved = self.last_saved.max(Some(last));
        inbox::save(self.handler.store(), &kept, last, first_unhandled).await?;
        for (_, state) in self.unconfirmed.range_mut(..=last) {
            *state = State::Stored;
        }
        Ok(())
    }

    fn start(&mut self, id: i32, incoming: Incoming) {
        let (handler, me) = (self.handler.clone(), self.me.clone());
        let slow = self.slow.0.clone();
        self.working.spawn(async move {
            let on_slow = || _ = slow.send(id);
            let mut has_warned = false;
            // The backoff never gives up, so this ends only once the update is handled.
            let _ = (|| handler.handle(&incoming, &me, &on_slow))
                .retry(BACKOFF.with_max_delay(Duration::from_secs(1)))
                .notify(|error, _| {
                    if !std::mem::replace(&mut has_warned, true) {
                        tracing::warn!(%error, "a Telegram update waits for the database");
                    }
                })
                .await;
            (id, incoming)
        });
    }

    /// Waits for an update to be handled, or to turn out slow. False at the deadline, or if none is
    /// being worked on.
    pub(super) async fn advance(&mut self, deadline: Instant) -> anyhow::Result<bool> {
        tokio::select! {
            biased;
            Some(id) = self.slow.1.recv() => {
                if let Some(queue) = self.chats.values_mut().find(|queue| queue.current == id) {
                    queue.is_slow = true;
                }
            }
            done = self.working.join_next() => match done {
                Some(done) => self.finish(done?),
                None => return Ok(false),
            },
            () = sleep_until(deadline) => return Ok(false),
        }
        Ok(true)
    }

    /// Keeps the chats' queues moving while it waits for `future`.
    pub(super) async fn work_during<T>(
        &mut self,
        future: impl Future<Output = T>,
    ) -> anyhow::Result<T> {
        let mut future = pin!(future);
        loop {
            tokio::select! {
                output = &mut future => return Ok(output),
                Some(done) = self.working.join_next() => self.finish(done?),
            }
        }
    }

    /// Starts the next update of the same chat.
    fn finish(&mut self, (id, incoming): (i32, Incoming)) {
        self.unhandled.remove(&id);
        if let Some(state) = self.unconfirmed.get_mut(&id) {
            *state = State::Stored;
        }
        if let Some(queue) = self.chats.get_mut(incoming.chat())
            && let Some((id, next)) = queue.next.pop_front()
        {
            (queue.current, queue.is_slow) = (id, false);
            self.start(id, next);
        } else {
            self.chats.remove(incoming.chat());
        }
        self.report_heard();
    }
}
