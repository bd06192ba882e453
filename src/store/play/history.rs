//! Searching one player's finished games.
//!
//! A search is split into ranges that an index holds in the order of the games: one for each
//! colour, variant and result that fits. So a page costs the same however many games there are, and
//! however few of them fit.

use std::cmp::Reverse;

use sqlx::{AssertSqlSafe, FromRow, Row as _};

use super::games::{self, game_columns};
use crate::game::{Game, GameId, PlayerId, Seat};
use crate::model::{Player, Tally};
use crate::rules::{Side, Variant};
use crate::store::people::players::player_columns;
use crate::store::{Result, StoreError, Tx};

/// How a game went for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fortune {
    Won,
    Drawn,
    Lost,
}

impl Fortune {
    const ALL: [Self; 3] = [Self::Won, Self::Drawn, Self::Lost];

    /// The `result` of a game that went so for `side`.
    fn result(self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Drawn, _) => "draw",
            (Self::Won, Side::White) | (Self::Lost, Side::Black) => "white",
            (Self::Won, Side::Black) | (Self::Lost, Side::White) => "black",
        }
    }
}

/// What is `None` may be anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    pub opponent: Option<Seat>,
    pub variant: Option<Variant>,
    pub fortune: Option<Fortune>,
}

/// Somebody whom a player has played.
pub(crate) struct Rival {
    pub seat: Seat,
    /// `None` for the bot.
    pub person: Option<Player>,
    pub tally: Tally,
    pub last_game: GameId,
}

/// The newest `$3` games before `$2` that `$1` has played with a colour, and that fit a condition.
macro_rules! range {
    ($side:expr, $as_white:literal, $as_black:literal) => {
        match $side {
            Side::White => range!("white = $1", $as_white),
            Side::Black => range!("black = $1", $as_black),
        }
    };
    ($seat:literal, $condition:literal) => {
        concat!(
            "SELECT id FROM games WHERE is_listed = 1 AND id < $2 AND ",
            $seat,
            $condition,
            " ORDER BY id DESC LIMIT $3"
        )
    };
}

fn range_sql(side: Side, filter: Filter) -> &'static str {
    match filter.opponent {
        _ if filter == Filter::default() => range!(side, "", ""),
        None => range!(
            side,
            " AND variant = $4 AND result = $5",
            " AND variant = $4 AND result = $5"
        ),
        Some(_) => range!(
            side,
            " AND variant = $4 AND result = $5 AND COALESCE(black, -level) = $6",
            " AND variant = $4 AND result = $5 AND COALESCE(white, -level) = $6"
        ),
    }
}

query_group!(history: History);

impl History<'_> {
    /// The newest `most` games that fit, among those that began before the game `before`.
    pub(crate) async fn search(
        self,
        player: PlayerId,
        filter: Filter,
        before: Option<GameId>,
        most: u32,
    ) -> Result<Vec<GameId>> {
        let (mut kinds, tx) = (Vec::new(), self.tx);
        if filter == Filter::default() {
            kinds.push(None);
        } else {
            let mut variants = tx.history().variants(player).await?;
            variants.retain(|&played| filter.variant.is_none_or(|asked| asked == played));
            for fortune in Fortune::ALL {
                if filter.fortune.is_none_or(|asked| asked == fortune) {
                    kinds.extend(variants.iter().map(|&variant| Some((variant, fortune))));
                }
            }
        }
        let mut found = Vec::<GameId>::new();
        for side in Side::BOTH {
            for &kind in &kinds {
                let mut query = sqlx::query_scalar::<_, GameId>(range_sql(side, filter))
                    .bind(player)
                    .bind(before.map_or(i64::MAX, GameId::get))
                    .bind(i64::from(most));
                if let Some((variant, fortune)) = kind {
                    query = query.bind(variant).bind(fortune.result(side));
                }
                if let Some(opponent) = filter.opponent {
                    query = query.bind(match opponent {
                        Seat::Player(player) => player.get(),
                        Seat::Bot { level } => -i64::from(level),
                    });
                }
                found.extend(query.fetch_all(tx.db()).await?);
            }
        }
        found.sort_unstable_by_key(|id| Reverse(id.get()));
        found.truncate(most as usize);
        Ok(found)
    }

    /// These games, newest first. The transaction must be a reader, because they are all replayed.
    pub(crate) async fn games(self, ids: &[GameId]) -> Result<Vec<Game>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let numbers: Vec<_> = ids.iter().map(|id| id.get().to_string()).collect();
        let sql = format!(
            "SELECT {} FROM games WHERE id IN ({}) ORDER BY id DESC",
            game_columns!(),
            numbers.join(",")
        );
        let query = sqlx::query_as(AssertSqlSafe(sql)).persistent(false);
        let rows = query.fetch_all(self.tx.db()).await?;
        games::replay_many(self.tx, rows).await
    }

    /// The variants in which a player has finished a game.
    pub(crate) async fn variants(self, player: PlayerId) -> Result<Vec<Variant>> {
        let sql = "SELECT DISTINCT variant FROM variant_tallies WHERE player = $1";
        let query = sqlx::query_scalar(sql).bind(player);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// The names of the ladders on which a player has a rating.
    pub(crate) async fn ladders(self, player: PlayerId) -> Result<Vec<String>> {
        let query = sqlx::query_scalar("SELECT ladder FROM ratings WHERE player = $1");
        Ok(query.bind(player).fetch_all(self.tx.db()).await?)
    }

    /// The opponents whom a player last met before the game `before`, the last played first.
    pub(crate) async fn rivals(
        self,
        player: PlayerId,
        before: Option<GameId>,
        most: u32,
    ) -> Result<Vec<Rival>> {
        let query = sqlx::query(concat!(
            "SELECT opponent, last_game, won, drawn, lost, unrated_won, unrated_drawn, unrated_lost, ",
            player_columns!(),
            " FROM opponent_tallies LEFT JOIN players ON id = opponent
             WHERE player = $1 AND last_game < $2 ORDER BY last_game DESC LIMIT $3"
        ));
        let query = query
            .bind(player)
            .bind(before.map_or(i64::MAX, GameId::get));
        let rows = query.bind(i64::from(most)).fetch_all(self.tx.db()).await?;
        let rival = |row| {
            let (seat, person) = match sqlx::any::AnyRow::try_get::<i64, _>(row, "opponent")? {
                level @ ..0 => {
                    let level = (-level).try_into().map_err(StoreError::broken)?;
                    (Seat::Bot { level }, None)
                }
                id => (
                    Seat::Player(PlayerId::new(id)),
                    Some(Player::from_row(row)?),
                ),
            };
            Ok(Rival {
                seat,
                person,
                tally: super::tallies::Counts::from_row(row)?.into(),
                last_game: row.try_get("last_game")?,
            })
        };
        rows.iter().map(rival).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::tests::Database;

    #[tokio::test]
    async fn every_range_is_read_in_order_from_an_index_that_holds_its_whole_condition() {
        let database = Database::sqlite();
        let mut tx = database.open().await.read().await.unwrap();
        let (any, bot) = (Filter::default(), Some(Seat::Bot { level: 1 }));
        let won = Filter {
            fortune: Some(Fortune::Won),
            ..any
        };
        for side in Side::BOTH {
            for (filter, keys) in [
                (any, 1),
                (won, 3),
                (
                    Filter {
                        opponent: bot,
                        ..any
                    },
                    4,
                ),
            ] {
                let sql = AssertSqlSafe(format!("EXPLAIN QUERY PLAN {}", range_sql(side, filter)));
                let query = (0..6).fold(sqlx::query(sql), |query, number| query.bind(number));
                let steps = query.fetch_all(tx.db()).await.unwrap();
                let steps: Vec<String> = steps.iter().map(|step| step.get("detail")).collect();
                assert_eq!(steps.len(), 1, "nothing is sorted: {steps:?}");
                assert_eq!(steps[0].matches("=?").count(), keys, "{steps:?}");
                assert!(steps[0].ends_with("id<?)"), "{steps:?}");
            }
        }
    }
}
