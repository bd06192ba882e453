//! Each room's latest messages. To the scheduler, this is the platform.

use async_trait::async_trait;
use tokio::sync::broadcast;

use super::entry::Entry;
use super::room::Room;
use crate::chat::Platform;
use crate::game::Id;
use crate::outbox::{Budgets, Destination, Failure, Message, Messenger};
use crate::store::{
    self, BrowserFile, BrowserMessage, EncodedFile, Store, StoreError, from_json, to_json,
};

const MOST_MESSAGES: i64 = 200;
const MOST_FILE_BYTES: i64 = 32 << 20;

pub(super) type MessageId = Id<BrowserMessage>;

pub(super) struct History {
    store: Store,
    changes: broadcast::Sender<Room>,
}

impl History {
    pub(super) fn new(store: Store) -> Self {
        Self {
            store,
            changes: broadcast::Sender::new(256),
        }
    }

    /// The rooms that change from now on.
    pub(super) fn changes(&self) -> broadcast::Receiver<Room> {
        self.changes.subscribe()
    }

    pub(super) async fn find(
        &self,
        room: Room,
        id: &str,
    ) -> store::Result<Option<(MessageId, Entry)>> {
        let Ok(id) = id.parse() else { return Ok(None) };
        let mut tx = self.store.read().await?;
        let found = tx.browser().message(room.address(), id).await?;
        found
            .map(|message| Ok((id, from_json(&message.content)?)))
            .transpose()
    }

    /// Adds a message or replaces it, and gives the id of its new file.
    pub(super) async fn save(
        &self,
        room: Room,
        id: MessageId,
        entry: &Entry,
        file: Option<Vec<u8>>,
    ) -> store::Result<Option<Id<BrowserFile>>> {
        let file = match file {
            Some(bytes) => Some(EncodedFile::new(bytes).await?),
            None => None,
        };
        let mut tx = self.store.begin().await?;
        tx.browser()
            .save(room.address(), id, &to_json(entry))
            .await?;
        let file = match file {
            Some(file) => Some(tx.browser().attach_file(id, file).await?),
            None => None,
        };
        tx.browser()
            .trim(room.address(), MOST_MESSAGES, MOST_FILE_BYTES)
            .await?;
        tx.commit().await?;
        self.announce(room);
        Ok(file)
    }

    pub(super) async fn remove(&self, room: Room, id: MessageId) -> store::Result<()> {
        let mut tx = self.store.begin().await?;
        tx.browser().remove(id).await?;
        tx.commit().await?;
        self.announce(room);
        Ok(())
    }

    fn announce(&self, room: Room) {
        // Fails only when no page is open.
        let _ = self.changes.send(room);
    }

    /// Changes one of the bot's messages. `change` gives its new file, if it has one.
    async fn rewrite(
        &self,
        to: Destination<'_>,
        id: &str,
        change: impl FnOnce(&mut Entry) -> Option<Vec<u8>>,
    ) -> Result<(), Failure> {
        let room = room_of(to)?;
        let found = self.find(room, id).await.map_err(failure)?;
        let (id, mut entry) = found
            .filter(|(_, entry)| entry.author.is_none())
            .ok_or(Failure::MessageGone)?;
        let file = change(&mut entry);
        let saved = self.save(room, id, &entry, file).await;
        saved.map(drop).map_err(failure)
    }
}

fn room_of(to: Destination<'_>) -> Result<Room, Failure> {
    Room::at(to.address).ok_or(Failure::ChatClosed)
}

fn failure(error: StoreError) -> Failure {
    match error {
        StoreError::Broken(_) => Failure::Refused(error.to_string()),
        _ => Failure::Unavailable(error.to_string()),
    }
}

#[async_trait]
impl Messenger for History {
    fn platform(&self) -> Platform {
        Platform::Browser
    }

    fn budgets(&self) -> Option<Budgets> {
        None
    }

    async fn post(&self, to: Destination<'_>, message: Message) -> Result<String, Failure> {
        let mut entry = Entry {
            reply_to: to.reply_to.map(str::to_owned),
            ..Entry::default()
        };
        let (id, file) = (store::new_id(), entry.show(message));
        let saved = self.save(room_of(to)?, id, &entry, file).await;
        saved.map(|_| id.to_string()).map_err(failure)
    }

    async fn edit(&self, to: Destination<'_>, id: &str, message: Message) -> Result<(), Failure> {
        self.rewrite(to, id, |entry| entry.show(message)).await
    }

    async fn strip(&self, to: Destination<'_>, id: &str) -> Result<(), Failure> {
        let strip = |entry: &mut Entry| {
            entry.buttons.clear();
            None
        };
        self.rewrite(to, id, strip).await
    }

    /// An upload past the limit is never kept, so there is nothing to cut short.
    async fn fetch(&self, handle: &str, _most: usize) -> Result<Vec<u8>, Failure> {
        let id = handle.parse().map_err(|_| Failure::MessageGone)?;
        let mut tx = self.store.read().await.map_err(failure)?;
        let file = tx.browser().file(id).await.map_err(failure)?;
        file.map(|file| file.bytes).ok_or(Failure::MessageGone)
    }
}
