//! The ratings that puzzles have learnt from people's tries. A puzzle goes by its FEN.

use std::collections::HashMap;

use skillratings::glicko2::Glicko2Rating;

use crate::game::Rating;
use crate::rules::Variant;
use crate::store::{Result, Tx};

query_group!(puzzle_ratings: PuzzleRatings);

impl PuzzleRatings<'_> {
    pub(crate) async fn points(self, variant: Variant) -> Result<HashMap<String, i64>> {
        let query = sqlx::query_as("SELECT start, rating FROM puzzle_ratings WHERE variant = $1");
        let rows: Vec<(String, f64)> = query.bind(variant).fetch_all(self.tx.db()).await?;
        let rounded = |(start, rating): (String, f64)| (start, rating.round() as i64);
        Ok(rows.into_iter().map(rounded).collect())
    }

    /// The rating, or else `first`, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, variant: Variant, start: &str, first: Rating) -> Result<Rating> {
        sqlx::query(
            "INSERT INTO puzzle_ratings VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        )
        .bind(variant)
        .bind(start)
        .bind(first.0.rating)
        .bind(first.0.deviation)
        .bind(first.0.volatility)
        .execute(self.tx.db())
        .await?;
        let sql = locking!(
            self.tx,
            "SELECT rating, deviation, volatility FROM puzzle_ratings WHERE variant = $1 AND start = $2",
            "FOR UPDATE"
        );
        let query = sqlx::query_as(sql).bind(variant).bind(start);
        let (rating, deviation, volatility) = query.fetch_one(self.tx.db()).await?;
        Ok(Rating(Glicko2Rating {
            rating,
            deviation,
            volatility,
        }))
    }

    /// Changes a locked rating.
    pub(crate) async fn set(self, variant: Variant, start: &str, new: Rating) -> Result<()> {
        sqlx::query(
            "UPDATE puzzle_ratings SET rating = $3, deviation = $4, volatility = $5
             WHERE variant = $1 AND start = $2",
        )
        .bind(variant)
        .bind(start)
        .bind(new.0.rating)
        .bind(new.0.deviation)
        .bind(new.0.volatility)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }
}
