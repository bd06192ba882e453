//! People who wait for an opponent.

use crate::game::{Id, Moment, Origin, PlayerId};
use crate::model::Seek;
use crate::rules::Variant;
use crate::store::database::columns::Flag;
use crate::store::{Result, Tx, from_json, to_json};

#[derive(sqlx::FromRow)]
struct Row {
    id: Id<Seek>,
    player: PlayerId,
    chat: Option<Origin>,
    variant: Variant,
    clock: String,
    #[sqlx(try_from = "Flag")]
    is_casual: bool,
    rating: i64,
    since: Moment,
    due: Moment,
}

fn seek(row: Row) -> Result<Seek> {
    let Row {
        id,
        player,
        chat: origin,
        variant,
        clock,
        is_casual,
        rating,
        since,
        due,
    } = row;
    Ok(Seek {
        id,
        player,
        origin,
        variant,
        clock: from_json(&clock)?,
        is_casual,
        rating,
        since,
        due,
    })
}

macro_rules! seeks {
    ($rest:expr) => {
        concat!(
            "SELECT id, player, chat, variant, clock, is_casual, rating, since, due FROM seeks ",
            $rest
        )
    };
}

/// The seeks that player `$1` may be paired with: other people's, if neither has blocked the other.
macro_rules! open_to_player {
    ($rest:literal) => {
        seeks!(concat!(
            "WHERE player <> $1 AND NOT EXISTS (SELECT 1 FROM blocks WHERE kind = 'blocked'
                 AND (blocks.player = $1 AND other = seeks.player
                      OR blocks.player = seeks.player AND other = $1)) ",
            $rest
        ))
    };
}

query_group!(seeks: Seeks);

impl Seeks<'_> {
    /// A player's seek, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, player: PlayerId) -> Result<Option<Seek>> {
        let sql = locking!(self.tx, seeks!("WHERE player = $1"), "FOR UPDATE");
        let row = sqlx::query_as(sql)
            .bind(player)
            .fetch_optional(self.tx.db())
            .await?;
        row.map(seek).transpose()
    }

    /// Locks other people's seeks on the same terms, nearest in rating first. It leaves out a seek
    /// if either player has blocked the other, or if another transaction has locked it.
    pub(crate) async fn lock_partners(self, own: &Seek, most: u32) -> Result<Vec<Seek>> {
        let sql = locking!(
            self.tx,
            open_to_player!(
                "AND variant = $2 AND clock = $3 AND is_casual = $6 ORDER BY ABS(rating - $4), id LIMIT $5"
            ),
            "FOR UPDATE SKIP LOCKED"
        );
        let query = sqlx::query_as(sql)
            .bind(own.player)
            .bind(own.variant)
            .bind(to_json(&own.clock));
        let rows = query
            .bind(own.rating)
            .bind(i64::from(most))
            .bind(Flag(own.is_casual))
            .fetch_all(self.tx.db())
            .await?;
        rows.into_iter().map(seek).collect()
    }

    /// Locks a seek, if `player` may be paired with its owner and no other transaction has locked it.
    pub(crate) async fn lock_for(self, player: PlayerId, id: Id<Seek>) -> Result<Option<Seek>> {
        let sql = locking!(
            self.tx,
            open_to_player!("AND id = $2"),
            "FOR UPDATE SKIP LOCKED"
        );
        let query = sqlx::query_as(sql).bind(player).bind(id);
        query
            .fetch_optional(self.tx.db())
            .await?
            .map(seek)
            .transpose()
    }

    /// The newest seeks whose owners `player` may be paired with.
    pub(crate) async fn newest_for(self, player: PlayerId, most: u32) -> Result<Vec<Seek>> {
        let query = sqlx::query_as(open_to_player!("ORDER BY since DESC LIMIT $2"));
        let query = query.bind(player).bind(i64::from(most));
        let rows = query.fetch_all(self.tx.db()).await?;
        rows.into_iter().map(seek).collect()
    }

    /// Adds a seek, or changes when it is due.
    pub(crate) async fn save(self, seek: &Seek) -> Result<()> {
        sqlx::query(
            "INSERT INTO seeks (id, player, chat, variant, clock, rating, since, due, is_casual)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (id) DO UPDATE SET due = $8",
        )
        .bind(seek.id)
        .bind(seek.player)
        .bind(seek.origin)
        .bind(seek.variant)
        .bind(to_json(&seek.clock))
        .bind(seek.rating)
        .bind(seek.since)
        .bind(seek.due)
        .bind(Flag(seek.is_casual))
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn remove(self, id: Id<Seek>) -> Result<()> {
        let query = sqlx::query("DELETE FROM seeks WHERE id = $1");
        query.bind(id).execute(self.tx.db()).await?;
        Ok(())
    }

    /// The players whose seeks are to be looked at.
    pub(crate) async fn due(self, most: u32) -> Result<Vec<PlayerId>> {
        let query =
            sqlx::query_scalar("SELECT player FROM seeks WHERE due <= $1 ORDER BY due LIMIT $2");
        Ok(query
            .bind(self.tx.wall_clock())
            .bind(i64::from(most))
            .fetch_all(self.tx.db())
            .await?)
    }
}
