//! The puzzles that come back to each person.

use crate::game::{Moment, PlayerId};
use crate::model::Repetition;
use crate::notation::write_fen;
use crate::rules::{Position, Variant};
use crate::store::database::columns::{read_line, write_moves};
use crate::store::{Result, Tx, from_json, to_json};

#[derive(sqlx::FromRow)]
struct Row {
    variant: Variant,
    start: String,
    moves: String,
    source: Option<String>,
    solves: i64,
    due_at: Option<Moment>,
}

fn repetition(row: Row) -> Result<Repetition> {
    Ok(Repetition {
        solution: read_line(row.variant, &row.start, &row.moves)?,
        source: row.source.as_deref().map(from_json).transpose()?,
        solves: row.solves,
        due_at: row.due_at,
    })
}

macro_rules! repetitions {
    ($rest:literal) => {
        concat!(
            "SELECT variant, start, moves, source, solves, due_at FROM repetitions WHERE player = $1 ",
            $rest
        )
    };
}

query_group!(repetitions: Repetitions);

impl Repetitions<'_> {
    pub(crate) async fn get(
        self,
        player: PlayerId,
        start: &Position,
    ) -> Result<Option<Repetition>> {
        let query = sqlx::query_as(repetitions!("AND variant = $2 AND start = $3"));
        let query = query
            .bind(player)
            .bind(start.variant())
            .bind(write_fen(start));
        let row = query.fetch_optional(self.tx.db()).await?;
        row.map(repetition).transpose()
    }

    /// Those that are due at `now`, the longest overdue first.
    pub(crate) async fn due(
        self,
        player: PlayerId,
        variant: Option<Variant>,
        now: Moment,
        most: u32,
    ) -> Result<Vec<Repetition>> {
        let query = sqlx::query_as(repetitions!(
            "AND variant = COALESCE($2, variant) AND due_at <= $3 ORDER BY due_at LIMIT $4"
        ));
        let query = query.bind(player).bind(variant).bind(now);
        let rows = query.bind(i64::from(most)).fetch_all(self.tx.db()).await?;
        rows.into_iter().map(repetition).collect()
    }

    pub(crate) async fn count_due(self, player: PlayerId, now: Moment) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM repetitions WHERE player = $1 AND due_at <= $2";
        let query = sqlx::query_scalar(sql).bind(player).bind(now);
        Ok(query.fetch_one(self.tx.db()).await?)
    }

    /// Adds one, or changes when it is due.
    pub(crate) async fn save(self, player: PlayerId, repetition: &Repetition) -> Result<()> {
        let solution = &repetition.solution;
        sqlx::query(
            "INSERT INTO repetitions (player, variant, start, moves, source, solves, due_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (player, variant, start) DO UPDATE SET solves = $6, due_at = $7",
        )
        .bind(player)
        .bind(solution.variant())
        .bind(write_fen(&solution.start()))
        .bind(write_moves(solution))
        .bind(repetition.source.as_ref().map(to_json))
        .bind(repetition.solves)
        .bind(repetition.due_at)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }
}
