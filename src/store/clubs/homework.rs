//! Sets of puzzles that a coach has given out, and the pupils' attempts at them.

use crate::game::{Goal, HomeworkId, Origin, PlayerId, PuzzleId, UploadId};
use crate::model::{Attempt, Exercise, Homework};
use crate::notation::write_fen;
use crate::rules::Line;
use crate::store::database::columns::{read_line, write_moves};
use crate::store::{Result, Tx, from_json, to_json};

impl Exercise {
    pub(crate) fn new(line: &Line, goal: Goal, alternatives: &[Line]) -> Self {
        Self {
            variant: line.variant(),
            start: write_fen(&line.start()),
            moves: write_moves(line),
            goal,
            alternatives: alternatives.iter().map(write_moves).collect(),
        }
    }

    pub(crate) fn line(&self) -> Result<Line> {
        read_line(self.variant, &self.start, &self.moves)
    }

    pub(crate) fn alternative_lines(&self) -> Result<Vec<Line>> {
        let read = |moves: &String| read_line(self.variant, &self.start, moves);
        self.alternatives.iter().map(read).collect()
    }

    pub(crate) fn fen(&self) -> &str {
        &self.start
    }

    pub(crate) fn plies(&self) -> usize {
        self.moves.split_ascii_whitespace().count()
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    id: HomeworkId,
    coach: PlayerId,
    code: String,
    exercises: String,
}

#[derive(sqlx::FromRow)]
struct AttemptRow {
    puzzle: PuzzleId,
    progress: String,
    moves: String,
}

fn homework(row: Row) -> Result<Homework> {
    Ok(Homework {
        id: row.id,
        coach: row.coach,
        code: row.code,
        exercises: from_json(&row.exercises)?,
    })
}

macro_rules! homework {
    ($rest:literal) => {
        concat!("SELECT id, coach, code, exercises FROM homework ", $rest)
    };
}

query_group!(homework: HomeworkSets);

impl HomeworkSets<'_> {
    pub(crate) async fn add(self, homework: &Homework) -> Result<()> {
        sqlx::query("INSERT INTO homework (id, coach, code, exercises) VALUES ($1, $2, $3, $4)")
            .bind(homework.id)
            .bind(homework.coach)
            .bind(&homework.code)
            .bind(to_json(&homework.exercises))
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn get(self, id: HomeworkId) -> Result<Option<Homework>> {
        let query = sqlx::query_as(homework!("WHERE id = $1")).bind(id);
        let row = query.fetch_optional(self.tx.db()).await?;
        row.map(homework).transpose()
    }

    pub(crate) async fn with_code(self, code: &str) -> Result<Option<Homework>> {
        let query = sqlx::query_as(homework!("WHERE code = $1")).bind(code);
        let row = query.fetch_optional(self.tx.db()).await?;
        row.map(homework).transpose()
    }

    /// What a person has set or begun, newest first.
    pub(crate) async fn of(self, player: PlayerId, most: u32) -> Result<Vec<Homework>> {
        let sql = homework!(
            "WHERE id IN (SELECT id FROM homework WHERE coach = $1
                          UNION SELECT homework FROM homework_attempts WHERE pupil = $1)
             ORDER BY id DESC LIMIT $2"
        );
        let query = sqlx::query_as(sql).bind(player).bind(i64::from(most));
        let rows = query.fetch_all(self.tx.db()).await?;
        rows.into_iter().map(homework).collect()
    }

    pub(crate) async fn add_attempt(
        self,
        homework: HomeworkId,
        pupil: PlayerId,
        number: usize,
        puzzle: PuzzleId,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO homework_attempts (homework, pupil, number, puzzle) VALUES ($1, $2, $3, $4)",
        )
        .bind(homework)
        .bind(pupil)
        .bind(number as i64)
        .bind(puzzle)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Moves an attempt's puzzle to where its pupil goes on with it.
    pub(crate) async fn move_attempt(self, puzzle: PuzzleId, to: Origin) -> Result<()> {
        let query = sqlx::query("UPDATE puzzles SET chat = $2 WHERE id = $1");
        query.bind(puzzle).bind(to).execute(self.tx.db()).await?;
        Ok(())
    }

    /// In the order of the exercises, as far as the pupil has come.
    pub(crate) async fn attempts(
        self,
        homework: HomeworkId,
        pupil: PlayerId,
    ) -> Result<Vec<Attempt>> {
        let rows: Vec<AttemptRow> = sqlx::query_as(
            "SELECT puzzle, progress, moves FROM homework_attempts JOIN puzzles ON puzzles.id = puzzle
             WHERE homework = $1 AND pupil = $2 ORDER BY number",
        )
        .bind(homework)
        .bind(pupil)
        .fetch_all(self.tx.db())
        .await?;
        let attempt = |row: AttemptRow| {
            Ok(Attempt {
                puzzle: row.puzzle,
                progress: from_json(&row.progress)?,
                plies: row.moves.split_ascii_whitespace().count(),
            })
        };
        rows.into_iter().map(attempt).collect()
    }

    /// In the order in which they began.
    pub(crate) async fn pupils(
        self,
        homework: HomeworkId,
        skip: u32,
        take: u32,
    ) -> Result<Vec<PlayerId>> {
        let pupils = sqlx::query_scalar(
            "SELECT pupil FROM homework_attempts WHERE homework = $1 AND number = 0
             ORDER BY puzzle LIMIT $2 OFFSET $3",
        )
        .bind(homework)
        .bind(i64::from(take))
        .bind(i64::from(skip))
        .fetch_all(self.tx.db())
        .await?;
        Ok(pupils)
    }

    /// The last file or paste that a coach has sent, in any chat.
    pub(crate) async fn latest_upload(self, coach: PlayerId) -> Result<Option<UploadId>> {
        let sql = "SELECT id FROM uploads WHERE owner = $1 ORDER BY id DESC LIMIT 1";
        let query = sqlx::query_scalar(sql).bind(coach);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }
}
