//! A room for each game that is open in this process. It holds the newest snapshot and no queue, so
//! a slow socket skips versions and costs no memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::watch;

use super::snapshot::Snapshot;
use crate::game::{Game, GameId};
use crate::model::Announcement;
use crate::model::{GameVersion, ProcessId};
use crate::service::GameService;
use crate::service::play::views;
use crate::store::Result;

/// A process may die between its commit and its `NOTIFY`, so versions are also compared this often.
const SWEEP: Duration = Duration::from_secs(3);
const RETRY: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_secs(1))
    .with_max_times(60);

pub(in crate::web) struct Room {
    id: GameId,
    service: GameService,
    pub latest: watch::Sender<Arc<Snapshot>>,
    /// Held from before a change is stored until it is published. By the time that the change's
    /// announcement is handled, the room is up to date, which saves loading the game again.
    pub updating: tokio::sync::Mutex<()>,
}

impl Room {
    pub(in crate::web) fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.latest.borrow())
    }

    /// Shows a committed game to the room. The caller holds `updating`.
    pub(in crate::web) async fn publish(&self, game: Game) -> Result<()> {
        let old = self.snapshot();
        if game.version > old.game.version {
            let new = old.followed_by(&self.service, game).await?;
            self.latest.send_replace(Arc::new(new));
        }
        Ok(())
    }

    /// Loads the game, unless the room has reached `version`.
    pub(in crate::web) async fn catch_up(&self, version: u32) -> Result<()> {
        let _updating = self.updating.lock().await;
        let old = self.snapshot();
        if old.game.version >= version {
            return Ok(());
        }
        let game = views::latest(&mut self.service.read().await?, &old.game).await?;
        match game {
            Some(game) => self.publish(game).await,
            None => Ok(()),
        }
    }

    /// Loads the game, even if the room seems up to date.
    pub(in crate::web) async fn resync(&self) -> Result<()> {
        self.catch_up(u32::MAX).await
    }

    fn catch_up_in_background(self: Arc<Self>, version: u32) {
        if self.snapshot().game.version >= version {
            return;
        }
        tokio::spawn(async move {
            if let Err(error) = (|| self.catch_up(version)).retry(RETRY).await {
                tracing::warn!(%error, game = %self.id, "a live board is behind its game");
            }
        });
    }
}

pub(in crate::web) struct Rooms {
    service: GameService,
    open: Mutex<HashMap<GameId, Weak<Room>>>,
}

impl Rooms {
    pub(in crate::web) fn new(service: GameService) -> Self {
        Self {
            service,
            open: Mutex::default(),
        }
    }

    /// The room of a game, if there is such a game. It lasts for as long as anybody holds it.
    pub(in crate::web) async fn join(&self, id: GameId) -> Result<Option<Arc<Room>>> {
        let room = match self.find(id) {
            Some(room) => room,
            None => match Snapshot::load(&self.service, id).await? {
                Some(snapshot) => self.insert(snapshot),
                None => return Ok(None),
            },
        };
        // A change may have been announced before the room was there to hear of it.
        room.resync().await?;
        Ok(Some(room))
    }

    fn insert(&self, snapshot: Snapshot) -> Arc<Room> {
        let (id, mut open) = (snapshot.game.id, self.open());
        let room = open.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            Arc::new(Room {
                id,
                service: self.service.clone(),
                latest: watch::Sender::new(Arc::new(snapshot)),
                updating: tokio::sync::Mutex::default(),
            })
        });
        open.insert(id, Arc::downgrade(&room));
        room
    }

    /// Keeps the rooms up to date with changes made anywhere.
    pub(in crate::web) async fn follow(&self, process: ProcessId) {
        let mut announcements = self.service.announcements();
        let listen = async {
            loop {
                match announcements.recv().await {
                    Ok(Announcement::Changed(change)) => self.changed(change),
                    Ok(Announcement::Gap) | Err(RecvError::Lagged(_)) => {
                        for room in self.open().values().filter_map(Weak::upgrade) {
                            room.catch_up_in_background(u32::MAX);
                        }
                    }
                    Err(RecvError::Closed) => return,
                }
            }
        };
        let sweep = async {
            loop {
                tokio::time::sleep(SWEEP).await;
                if let Err(error) = self.sweep(process).await {
                    tracing::debug!(%error, "the live boards were not compared with their games");
                }
            }
        };
        tokio::join!(listen, sweep);
    }

    async fn sweep(&self, process: ProcessId) -> Result<()> {
        self.open().retain(|_, room| room.strong_count() > 0);
        if !self.open().is_empty() {
            let versions = views::versions(&mut self.service.read().await?, process).await?;
            versions.into_iter().for_each(|stored| self.changed(stored));
        }
        Ok(())
    }

    fn changed(&self, GameVersion { game, version }: GameVersion) {
        if let Some(room) = self.find(game) {
            room.catch_up_in_background(version);
        }
    }

    fn find(&self, id: GameId) -> Option<Arc<Room>> {
        self.open().get(&id)?.upgrade()
    }

    fn open(&self) -> MutexGuard<'_, HashMap<GameId, Weak<Room>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
