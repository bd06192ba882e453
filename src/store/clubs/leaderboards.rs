//! Who may be on a leaderboard, and what their ratings rest on.

use crate::game::PlayerId;
use crate::model::{Field, Standing};
use crate::rules::Variant;
use crate::store::database::columns::Flag;
use crate::store::play::ratings::Row;
use crate::store::{Result, Tx};

/// One rated game between people, from one player's side.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub(crate) struct RatedGame {
    pub opponent: PlayerId,
    #[sqlx(try_from = "Flag")]
    pub is_opponent_erased: bool,
    pub gain: i64,
}

macro_rules! best_of {
    ($players:literal) => {
        concat!(
            "SELECT player, rating, deviation, volatility, rated_at FROM ratings
             WHERE ladder = $1 AND deviation <= $2 AND player IN (",
            $players,
            ") AND EXISTS (SELECT 1 FROM variant_tallies AS tally WHERE tally.player = ratings.player
                 AND variant = $1 AND against_bot = 0 AND won + drawn + lost > 0)
             ORDER BY rating DESC, player LIMIT $3"
        )
    };
}

query_group!(leaderboards: Leaderboards);

impl Leaderboards<'_> {
    /// The highest ratings of a field, among those who have played a rated game against a person,
    /// and whose rating was within a deviation when it last changed.
    pub(crate) async fn best(
        self,
        field: Field,
        variant: Variant,
        deviation: f64,
        most: u32,
    ) -> Result<Vec<Standing>> {
        let sql = match field {
            Field::Listed => best_of!("SELECT player FROM listed_players"),
            Field::Around(_) => best_of!(
                "SELECT player FROM members WHERE chat = $4 UNION
                 SELECT player FROM members WHERE chat IN (
                     SELECT chat FROM club_chats WHERE club = (SELECT club FROM club_chats WHERE chat = $4))"
            ),
        };
        let query = sqlx::query_as(sql).bind(variant).bind(deviation);
        let query = match field {
            Field::Listed => query.bind(i64::from(most)),
            Field::Around(chat) => query.bind(i64::from(most)).bind(chat),
        };
        let rows: Vec<Row> = query.fetch_all(self.tx.db()).await?;
        let standing = |row: Row| Standing {
            player: row.player,
            rating: row.at(self.tx.now()),
        };
        Ok(rows.into_iter().map(standing).collect())
    }

    /// A player's latest rated games against people.
    pub(crate) async fn record(
        self,
        player: PlayerId,
        variant: Variant,
        most: u32,
    ) -> Result<Vec<RatedGame>> {
        let games = sqlx::query_as(
            "SELECT players.id AS opponent, new_points - old_points AS gain,
                 CASE WHEN account IS NULL THEN 1 ELSE 0 END AS is_opponent_erased
             FROM rating_changes JOIN games ON games.id = subject
             JOIN players ON players.id = CASE WHEN white = $1 THEN black ELSE white END
             WHERE player = $1 AND ladder = $2 ORDER BY changed_at DESC, subject DESC LIMIT $3",
        )
        .bind(player)
        .bind(variant)
        .bind(i64::from(most))
        .fetch_all(self.tx.db())
        .await?;
        Ok(games)
    }

    pub(crate) async fn lists(self, player: PlayerId) -> Result<bool> {
        let query = sqlx::query("SELECT player FROM listed_players WHERE player = $1");
        Ok(query
            .bind(player)
            .fetch_optional(self.tx.db())
            .await?
            .is_some())
    }

    pub(crate) async fn set_listed(self, player: PlayerId, is_listed: bool) -> Result<()> {
        let query = sqlx::query(if is_listed {
            "INSERT INTO listed_players (player) VALUES ($1) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM listed_players WHERE player = $1"
        });
        query.bind(player).execute(self.tx.db()).await?;
        Ok(())
    }
}
