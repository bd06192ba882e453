//! Where pictures are drawn: off the async threads, the most urgent first.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Message;
use crate::chat::{Art, View};
use crate::game::Id;
use crate::priority::ThreadPool;
use crate::store::{Due, OutboxMessage};

/// Enough for every replay that may be on its way at once.
const REPLAYS_KEPT: usize = 32;

/// All platforms share one.
pub(crate) struct RenderPool {
    pictures: ThreadPool,
    /// A replay takes as long as a hundred boards, which must not wait behind it.
    replays: ThreadPool,
    /// Replays that have been drawn and have not arrived yet, oldest first.
    unsent: Mutex<VecDeque<Drawn>>,
}

struct Drawn {
    id: Id<OutboxMessage>,
    /// A tap may turn a review to another replay before the first has arrived.
    spec: String,
    message: Message,
}

impl Default for RenderPool {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self {
            pictures: ThreadPool::new("pictures", cores),
            replays: ThreadPool::in_background("replays"),
            unsent: Mutex::default(),
        }
    }
}

impl RenderPool {
    /// Gives nothing if the drawing panics.
    pub(super) async fn draw(&self, view: View, due: &Due) -> Option<Message> {
        let (id, kind) = (due.message.id, due.chat.kind);
        match view.art {
            None => Some(Message::draw(view, kind)),
            Some(Art::Replay { .. }) => {
                let spec = &due.message.spec;
                let is_same = |drawn: &&Drawn| drawn.id == id && drawn.spec == *spec;
                if let Some(drawn) = self.unsent().iter().find(is_same) {
                    return Some(drawn.message.clone());
                }
                let draw = move || Message::draw(view, kind);
                let drawn = self.replays.run(due.priority, draw).await?;
                let mut unsent = self.unsent();
                if unsent.len() == REPLAYS_KEPT {
                    unsent.pop_front();
                }
                unsent.push_back(Drawn {
                    id,
                    spec: spec.clone(),
                    message: drawn.clone(),
                });
                Some(drawn)
            }
            Some(_) => {
                let draw = move || Message::draw(view, kind);
                self.pictures.run(due.priority, draw).await
            }
        }
    }

    /// Frees what was kept for another try at sending a message.
    pub(super) fn forget(&self, message: Id<OutboxMessage>) {
        self.unsent().retain(|drawn| drawn.id != message);
    }

    fn unsent(&self) -> MutexGuard<'_, VecDeque<Drawn>> {
        self.unsent.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
