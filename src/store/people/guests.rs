//! Guests: who invited each, their last visit, and how many each link has admitted.

use crate::game::{GameId, Moment, PlayerId, Subject};
use crate::model::Guest;
use crate::store::database::handle::Backend;
use crate::store::{Result, Tx};

from_row!(Guest: player, seen_at, transfer_code, transfer_to, transfer_ends);

macro_rules! guests {
    ($rest:literal) => {
        concat!(
            "SELECT player, seen_at, transfer_code, transfer_to, transfer_ends FROM guests ",
            $rest
        )
    };
}

/// How many guests there are.
#[derive(sqlx::FromRow)]
pub(crate) struct GuestCounts {
    /// Those who have since been erased count too.
    pub of_link: i64,
    pub of_inviter: i64,
    pub in_all: i64,
}

query_group!(guests: Guests);

impl Guests<'_> {
    pub(crate) async fn add(
        self,
        player: PlayerId,
        link: Subject,
        inviter: PlayerId,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO guest_links AS old (link, admitted) VALUES ($1, 1)
             ON CONFLICT (link) DO UPDATE SET admitted = old.admitted + 1",
        )
        .bind(link)
        .execute(self.tx.db())
        .await?;
        sqlx::query("INSERT INTO guests (player, inviter, seen_at) VALUES ($1, $2, $3)")
            .bind(player)
            .bind(inviter)
            .bind(self.tx.wall_clock())
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// Keeps other transactions from adding a guest until this one ends, so that what it counts
    /// stays true. SQLite has one writer at a time anyway.
    pub(crate) async fn lock_admission(self) -> Result<()> {
        if matches!(self.tx.store.backend, Backend::Postgres(_)) {
            let lock = sqlx::query(
                "DO $$ BEGIN PERFORM pg_advisory_xact_lock(hashtext('guests')); END $$",
            );
            lock.execute(self.tx.db()).await?;
        }
        Ok(())
    }

    pub(crate) async fn counts(self, link: Subject, inviter: PlayerId) -> Result<GuestCounts> {
        let query = sqlx::query_as(
            "SELECT COALESCE((SELECT admitted FROM guest_links WHERE link = $1), 0) AS of_link,
                    (SELECT COUNT(*) FROM guests WHERE inviter = $2) AS of_inviter,
                    (SELECT COUNT(*) FROM guests) AS in_all",
        );
        let query = query.bind(link).bind(inviter);
        Ok(query.fetch_one(self.tx.db()).await?)
    }

    pub(crate) async fn get(self, player: PlayerId) -> Result<Option<Guest>> {
        let query = sqlx::query_as(guests!("WHERE player = $1")).bind(player);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// The guest, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, player: PlayerId) -> Result<Option<Guest>> {
        let sql = locking!(self.tx, guests!("WHERE player = $1"), "FOR UPDATE");
        let query = sqlx::query_as(sql).bind(player);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// The guest whose transfer has this code, even if it has lapsed.
    pub(crate) async fn lock_by_code(self, code: &str) -> Result<Option<Guest>> {
        let sql = locking!(self.tx, guests!("WHERE transfer_code = $1"), "FOR UPDATE");
        let query = sqlx::query_as(sql).bind(code);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    pub(crate) async fn save(self, guest: &Guest) -> Result<()> {
        sqlx::query(
            "UPDATE guests SET seen_at = $2, transfer_code = $3, transfer_to = $4, transfer_ends = $5
             WHERE player = $1",
        )
        .bind(guest.player)
        .bind(guest.seen_at)
        .bind(guest.transfer_code.as_deref())
        .bind(guest.transfer_to)
        .bind(guest.transfer_ends)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// The guest who has been away for longest, if their last visit was before then.
    pub(crate) async fn unseen_since(self, then: Moment) -> Result<Option<PlayerId>> {
        let sql = "SELECT player FROM guests WHERE seen_at < $1 ORDER BY seen_at LIMIT 1";
        let query = sqlx::query_scalar(sql).bind(then);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// Whether either of two players is a guest.
    pub(crate) async fn include_either(self, players: [Option<PlayerId>; 2]) -> Result<bool> {
        let query = sqlx::query("SELECT player FROM guests WHERE player IN ($1, $2) LIMIT 1");
        let query = query.bind(players[0]).bind(players[1]);
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    /// The newest game between two players.
    pub(crate) async fn last_game(self, one: PlayerId, other: PlayerId) -> Result<Option<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE (white = $1 AND black = $2) OR (white = $2 AND black = $1)
             ORDER BY id DESC LIMIT 1",
        );
        let query = query.bind(one).bind(other);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }
}
