//! A room for each tournament whose page is open in this process.
//!
//! However many sockets follow a tournament, it is looked at once a second. That takes two
//! statements, one more for each game that has changed, and a reading of the table if that has.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tokio::time::Instant;

use crate::game::{Game, TournamentId};
use crate::service::events::tournaments::{self, Table};
use crate::service::{GameService, Result};
use crate::web::socket::diagram::Diagram;

const TICK: Duration = Duration::from_secs(1);
/// A table is also read anew at this age, because names and rights change without it.
const OLDEST_TABLE: Duration = Duration::from_mins(1);
/// How long a room is kept for the next call.
const LINGER: Duration = Duration::from_secs(5);

pub(super) struct RunningBoard {
    pub game: Game,
    pub diagram: Diagram,
}

#[derive(Clone)]
pub(super) struct Glimpse {
    tick: u32,
    /// It is never older than the boards, so it has all their players under their present numbers.
    pub table: Arc<Table>,
    pub boards: Arc<[Arc<RunningBoard>]>,
}

pub(super) struct Room {
    id: TournamentId,
    opened: Instant,
    /// Held while the next is read, so that one socket reads it for all.
    latest: tokio::sync::Mutex<Option<Glimpse>>,
    /// The table, and when it was read.
    table: tokio::sync::Mutex<Option<(Arc<Table>, Instant)>>,
}

impl Room {
    fn tick(&self) -> u32 {
        self.opened.elapsed().div_duration_f64(TICK) as u32
    }

    /// When there will be a newer glimpse than this.
    pub(super) fn next_after(&self, glimpse: &Glimpse) -> Instant {
        self.opened + TICK * (glimpse.tick + 1)
    }

    /// The table as it is now. While it has not changed, that takes one statement.
    async fn table(&self, service: &GameService) -> Result<Arc<Table>> {
        let mut known = self.table.lock().await;
        let mut tx = service.read().await?;
        let version = tournaments::version(&mut tx, self.id).await?;
        if let Some((table, read_at)) = &*known
            && Some(table.version) == version
            && read_at.elapsed() < OLDEST_TABLE
        {
            return Ok(Arc::clone(table));
        }
        let table = Arc::new(Table::load(&mut tx, self.id).await?);
        *known = Some((Arc::clone(&table), Instant::now()));
        Ok(table)
    }

    pub(super) async fn glimpse(&self, service: &GameService) -> Result<Glimpse> {
        let (mut latest, tick) = (self.latest.lock().await, self.tick());
        if let Some(fresh) = latest.as_ref().filter(|latest| latest.tick == tick) {
            return Ok(fresh.clone());
        }
        let mut tx = service.read().await?;
        let known = latest.iter().flat_map(|old| old.boards.iter());
        let mut known: HashMap<_, _> = known.map(|old| (old.game.id, Arc::clone(old))).collect();
        let mut boards = Vec::new();
        for stored in tournaments::running_games(&mut tx, self.id).await? {
            boards.push(match known.remove(&stored.game) {
                Some(same) if same.game.version >= stored.version => same,
                _ => {
                    let game = tournaments::game_to_watch(&mut tx, self.id, stored.game).await?;
                    let diagram = Diagram::of(&game.line);
                    Arc::new(RunningBoard { game, diagram })
                }
            });
        }
        drop(tx);
        let table = self.table(service).await?;
        let glimpse = Glimpse {
            tick,
            table,
            boards: boards.into(),
        };
        Ok(latest.insert(glimpse).clone())
    }
}

#[derive(Default)]
pub(in crate::web) struct TournamentRooms(Mutex<HashMap<TournamentId, Weak<Room>>>);

impl TournamentRooms {
    /// A tournament's table for a call, which shares it with the sockets and with other calls.
    pub(super) async fn table(
        &self,
        service: &GameService,
        id: TournamentId,
    ) -> Result<Arc<Table>> {
        let room = self.join(id);
        let table = room.table(service).await?;
        tokio::spawn(async move {
            tokio::time::sleep(LINGER).await;
            drop(room);
        });
        Ok(table)
    }

    /// The room lasts for as long as anybody holds it.
    pub(super) fn join(&self, id: TournamentId) -> Arc<Room> {
        let mut open = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        open.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room {
                id,
                opened: Instant::now(),
                latest: tokio::sync::Mutex::default(),
                table: tokio::sync::Mutex::default(),
            });
            open.retain(|_, room| room.strong_count() > 0);
            open.insert(id, Arc::downgrade(&room));
            room
        })
    }
}
