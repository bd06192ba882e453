//! Who has which game open on the live board, in any process.

use crate::game::{GameId, Moment, PlayerId};
use crate::model::{Attendance, GameVersion, ProcessId};
use crate::store::database::handle::Backend;
use crate::store::{Result, Signal, StoreError, Tx, unix_millis};

/// A process through which a player is present.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub(crate) struct Server {
    pub process: ProcessId,
    /// Unix milliseconds.
    pub lease_until: i64,
    /// The game time at which it last renewed its lease.
    pub alive_at: Moment,
}

from_row!(Attendance: game, player);

query_group!(presence: Presence);

impl Presence<'_> {
    /// The players of a game who are on its live board. One may appear twice.
    pub(crate) async fn players(self, game: GameId) -> Result<Vec<PlayerId>> {
        if let Some(draft) = self.tx.draft_of(game.into()) {
            return Ok(draft.players.to_vec());
        }
        if (self.tx.prefetched_for(game)).is_some_and(|read| !read.is_attended) {
            return Ok(Vec::new());
        }
        let query = sqlx::query_scalar(
            "SELECT player FROM presence JOIN presence_leases USING (process)
             WHERE game = $1 AND lease_until > $2",
        );
        let query = query.bind(game).bind(unix_millis());
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// The games that a player has open on the live board, in the order in which to lock them.
    pub(crate) async fn games(self, player: PlayerId) -> Result<Vec<GameId>> {
        if self.tx.absent == Some(player) {
            return Ok(Vec::new());
        }
        let query = sqlx::query_scalar(
            "SELECT DISTINCT game FROM presence WHERE player = $1 ORDER BY game",
        );
        Ok(query.bind(player).fetch_all(self.tx.db()).await?)
    }

    /// Whether a player is signed in to the app, and so may have it open on any of its screens.
    pub(crate) async fn may_be_in_app(self, player: PlayerId) -> Result<bool> {
        let query = sqlx::query(
            "SELECT id FROM sign_ins WHERE player = $1 AND is_ended = 0 AND expires_at > $2 LIMIT 1",
        );
        let query = query.bind(player).bind(self.tx.wall_clock());
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    /// The processes that have recorded a player at a game, whether or not they still run.
    pub(crate) async fn servers(self, at: Attendance) -> Result<Vec<Server>> {
        let query = sqlx::query_as(
            "SELECT process, lease_until, alive_at FROM presence JOIN presence_leases USING (process)
             WHERE game = $1 AND player = $2",
        );
        let query = query.bind(at.game).bind(at.player);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn add(self, process: ProcessId, at: Attendance) -> Result<()> {
        (self.tx.prefetched, self.tx.absent) = (None, None);
        sqlx::query("INSERT INTO presence VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
            .bind(at.game)
            .bind(at.player)
            .bind(process)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn remove(self, process: ProcessId, at: Attendance) -> Result<()> {
        sqlx::query("DELETE FROM presence WHERE game = $1 AND player = $2 AND process = $3")
            .bind(at.game)
            .bind(at.player)
            .bind(process)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// Makes a game's messages due at once, if they were being held back for the live board. The
    /// caller has locked the game, so that no move can hold them back again meanwhile.
    pub(crate) async fn release_messages(self, game: GameId) -> Result<()> {
        let hasten = sqlx::query(match self.tx.store.backend {
            Backend::Sqlite { .. } => {
                "UPDATE posts SET due_at = $2 WHERE subject = $1 AND +due_at > $2"
            }
            Backend::Postgres(_) => {
                "UPDATE posts SET due_at = $2 WHERE id IN (
                     SELECT id FROM posts WHERE subject = $1 AND due_at > $2 ORDER BY id FOR UPDATE)"
            }
        });
        let hasten = hasten.bind(game).bind(unix_millis());
        if hasten.execute(self.tx.db()).await?.rows_affected() > 0 {
            self.tx.signal(Signal::OutboxChanged);
        }
        Ok(())
    }

    /// Extends a process's lease, and says whether it was still running. If not, the process's rows
    /// may have been removed.
    pub(crate) async fn renew(self, process: ProcessId, until: i64) -> Result<bool> {
        let old: Option<i64> =
            sqlx::query_scalar("SELECT lease_until FROM presence_leases WHERE process = $1")
                .bind(process)
                .fetch_optional(self.tx.db())
                .await?;
        sqlx::query(
            "INSERT INTO presence_leases VALUES ($1, $2, $3)
             ON CONFLICT (process) DO UPDATE SET lease_until = $2, alive_at = $3",
        )
        .bind(process)
        .bind(until)
        .bind(self.tx.now())
        .execute(self.tx.db())
        .await?;
        Ok(old.is_some_and(|old| old > unix_millis()))
    }

    pub(crate) async fn lapsed(self) -> Result<Vec<ProcessId>> {
        let query =
            sqlx::query_scalar("SELECT process FROM presence_leases WHERE lease_until <= $1");
        Ok(query.bind(unix_millis()).fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn through(self, process: ProcessId) -> Result<Vec<Attendance>> {
        let query = sqlx::query_as("SELECT game, player FROM presence WHERE process = $1");
        Ok(query.bind(process).fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn drop_lapsed_lease(self, process: ProcessId) -> Result<()> {
        sqlx::query("DELETE FROM presence_leases WHERE process = $1 AND lease_until <= $2")
            .bind(process)
            .bind(unix_millis())
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// The versions of the games that are played through a process. On SQLite there are none to
    /// check: with one process, no announcement is lost.
    pub(crate) async fn versions(self, process: ProcessId) -> Result<Vec<GameVersion>> {
        if matches!(self.tx.store.backend, Backend::Sqlite { .. }) {
            return Ok(Vec::new());
        }
        let query = sqlx::query_as(
            "SELECT id, version FROM games WHERE id IN (SELECT game FROM presence WHERE process = $1)",
        );
        let rows: Vec<(GameId, i64)> = query.bind(process).fetch_all(self.tx.db()).await?;
        let read = |(game, version): (GameId, i64)| {
            let version = version.try_into().map_err(StoreError::broken)?;
            Ok(GameVersion { game, version })
        };
        rows.into_iter().map(read).collect()
    }
}
