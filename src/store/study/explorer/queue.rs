//! How finished games and uploads come to wait in segments, and how segments leave.

use std::collections::BTreeMap;

use sqlx::AssertSqlSafe;

use super::records::MOST_GAMES;
use super::{Explorer, joined, write_ids};
use crate::game::{GameId, PlayerId, Subject, UploadId};
use crate::store::{Result, Signal, new_id};

/// Taken by one transaction, which then holds up a move for no longer than another move would.
pub(super) const GAMES_AT_ONCE: usize = 64;
const PAGES_SWEPT_AT_ONCE: i64 = 16;

/// One of each kind of work that is to be done.
#[derive(Debug, sqlx::FromRow)]
pub(crate) struct Work {
    pub game: Option<GameId>,
    pub upload: Option<UploadId>,
    /// The owner of the newest segment that waits, so that fresh games pass a backlog.
    pub waiting: Option<Subject>,
    pub dropped: Option<Subject>,
}

impl Work {
    pub(crate) fn is_done(&self) -> bool {
        let (game, upload) = (self.game.map(Subject::from), self.upload.map(Subject::from));
        [game, upload, self.waiting, self.dropped] == [None; 4]
    }
}

#[derive(sqlx::FromRow)]
struct Ownership {
    owner: i64,
    game: i64,
}

impl Explorer<'_> {
    pub(crate) async fn work(self) -> Result<Work> {
        let query = sqlx::query_as(
            "SELECT (SELECT MAX(id) FROM games WHERE is_listed = 1 AND is_indexed = 0) AS game,
                 (SELECT MAX(id) FROM uploads WHERE is_indexed = 0 AND +owner IS NOT NULL) AS upload,
                 (SELECT owner FROM explorer_segments WHERE state = 'waiting'
                  ORDER BY id DESC LIMIT 1) AS waiting,
                 (SELECT MAX(id) FROM explorer_segments WHERE state = 'dropped') AS dropped",
        );
        Ok(query.fetch_one(self.tx.db()).await?)
    }

    /// Gives some finished games to their players and their groups, and says whether more are left.
    pub(crate) async fn queue_games(self) -> Result<bool> {
        let taken = sqlx::query_scalar(
            "UPDATE games SET is_indexed = 1 WHERE is_indexed = 0 AND id IN (
                 SELECT id FROM games WHERE is_listed = 1 AND is_indexed = 0
                 ORDER BY id DESC LIMIT $1 + 0)
             RETURNING id",
        );
        let taken = taken.bind(GAMES_AT_ONCE as i64);
        let taken: Vec<i64> = taken.fetch_all(self.tx.db()).await?;
        if taken.is_empty() {
            return Ok(false);
        }
        // A game with two places in one club is given to one of them, or it would count twice.
        let ids = joined(&taken);
        let owners = sqlx::query_as::<_, Ownership>(AssertSqlSafe(format!(
            "SELECT players.id AS owner, games.id AS game
             FROM games JOIN players ON players.id IN (white, black)
             WHERE games.id IN ({ids}) AND account IS NOT NULL
             UNION ALL
             SELECT COALESCE(MIN(CASE WHEN is_public = 1 THEN places.chat END), MIN(places.chat)), subject
             FROM places LEFT JOIN club_chats ON club_chats.chat = places.chat
             WHERE subject IN ({ids}) GROUP BY subject, COALESCE(club, places.chat)
             ORDER BY game"
        )));
        let mut owned = BTreeMap::<i64, Vec<i64>>::new();
        for Ownership { owner, game } in owners.persistent(false).fetch_all(self.tx.db()).await? {
            owned.entry(owner).or_default().push(game);
        }
        let row = |(owner, games): (i64, Vec<i64>)| {
            let (id, size, list) = (new_id::<()>().get(), games.len(), write_ids(&games));
            let (first, last) = (games[0], games[size - 1]);
            format!("({id}, {owner}, 0, 'waiting', {size}, {first}, {last}, '{list}')")
        };
        self.add(owned.into_iter().map(row).collect()).await?;
        Ok(taken.len() == GAMES_AT_ONCE)
    }

    pub(crate) async fn queue_upload(self, upload: UploadId) -> Result<()> {
        let taken = sqlx::query_scalar(
            "UPDATE uploads SET is_indexed = 1 WHERE id = $1 AND is_indexed = 0 AND owner IS NOT NULL
             RETURNING games",
        );
        let games: Option<i64> = taken.bind(upload).fetch_optional(self.tx.db()).await?;
        let games = games.unwrap_or(0);
        let row = |first: i64| {
            let (id, owner) = (new_id::<()>().get(), upload.get());
            let size = (games - first + 1).min(MOST_GAMES as i64);
            let last = first + size - 1;
            format!("({id}, {owner}, 1, 'waiting', {size}, {first}, {last}, '')")
        };
        let rows = (1..=games).step_by(MOST_GAMES).map(row).collect();
        self.add(rows).await
    }

    async fn add(self, rows: Vec<String>) -> Result<()> {
        if !rows.is_empty() {
            let insert = sqlx::query(AssertSqlSafe(format!(
                "INSERT INTO explorer_segments
                     (id, owner, is_upload, state, size, first_game, last_game, games) VALUES {}",
                rows.join(",")
            )));
            insert.persistent(false).execute(self.tx.db()).await?;
        }
        Ok(())
    }

    /// Drops a player's segments, and has those of groups rebuilt that hold their games against the
    /// bot. Call it while those games still have their places, and erase them afterwards.
    pub(crate) async fn forget(self, player: PlayerId) -> Result<()> {
        self.tx.signal(Signal::Unindexed);
        for statement in [
            "UPDATE explorer_segments SET state = 'dropped', owner = 0, version = version + 1
             WHERE owner = $1",
            "UPDATE explorer_segments SET version = version + 1,
                 state = CASE state WHEN 'building' THEN 'dropped' ELSE 'waiting' END
             WHERE state <> 'dropped' AND id IN (
                 SELECT held.id FROM games JOIN places ON subject = games.id
                 JOIN explorer_segments AS held
                     ON held.owner = places.chat AND games.id BETWEEN first_game AND last_game
                 WHERE (white = $1 OR black = $1) AND level IS NOT NULL)",
        ] {
            let query = sqlx::query(statement).bind(player);
            query.execute(self.tx.db()).await?;
        }
        Ok(())
    }

    /// Removes some rows of the segments that have been dropped.
    pub(crate) async fn sweep(self) -> Result<()> {
        macro_rules! dropped {
            () => {
                "(SELECT id FROM explorer_segments WHERE state = 'dropped' ORDER BY id LIMIT 128)"
            };
        }
        let pages = sqlx::query(concat!(
            "DELETE FROM explorer_pages WHERE (segment, first_key) IN (
                 SELECT segment, first_key FROM explorer_pages WHERE segment IN ",
            dropped!(),
            " LIMIT $1 + 0)"
        ));
        let pages = pages.bind(PAGES_SWEPT_AT_ONCE);
        pages.execute(self.tx.db()).await?;
        let emptied = sqlx::query(concat!(
            "DELETE FROM explorer_segments WHERE id IN ",
            dropped!(),
            " AND NOT EXISTS (SELECT 1 FROM explorer_pages WHERE segment = explorer_segments.id)"
        ));
        emptied.execute(self.tx.db()).await?;
        Ok(())
    }
}
