//! The homework that coaches have set, and the puzzles in which pupils work on it.

use crate::game::{Goal, HomeworkId, Id, Origin, PlayerId, PuzzleId, UploadId};
use crate::model::{ClassId, Exercise, Homework, Job};
use crate::notation::write_fen;
use crate::rules::{Line, Position};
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
            number: None,
            stated: None,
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

impl Homework {
    /// Where the exercise or task at an index begins. A lesson or a drill has no one position.
    pub(crate) fn start(&self, index: usize) -> Result<Option<Position>> {
        let position = self.task(index).and_then(|task| task.play_out());
        let line = match (self.exercises.get(index), position) {
            (Some(exercise), _) => exercise.line()?,
            (_, Some(position)) => read_line(position.variant, &position.start, "")?,
            _ => return Ok(None),
        };
        Ok(Some(line.start()))
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    id: HomeworkId,
    coach: PlayerId,
    class: Option<ClassId>,
    code: String,
    exercises: String,
    details: String,
}

#[derive(sqlx::FromRow)]
pub(crate) struct LastAttempt {
    pub puzzle: PuzzleId,
    /// The index of its exercise.
    pub number: i64,
}

fn homework(row: Row) -> Result<Homework> {
    Ok(Homework {
        id: row.id,
        coach: row.coach,
        class: row.class,
        code: row.code,
        details: from_json(&row.details)?,
        exercises: from_json(&row.exercises)?,
    })
}

macro_rules! homework {
    ($rest:literal) => {
        concat!(
            "SELECT id, coach, class, code, exercises, details FROM homework ",
            $rest
        )
    };
}

query_group!(homework: HomeworkSets);

impl HomeworkSets<'_> {
    /// Adds a set, or changes its details.
    pub(crate) async fn save(self, homework: &Homework) -> Result<()> {
        sqlx::query(
            "INSERT INTO homework (id, coach, class, code, exercises, details)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (id) DO UPDATE SET details = $6",
        )
        .bind(homework.id)
        .bind(homework.coach)
        .bind(homework.class)
        .bind(&homework.code)
        .bind(to_json(&homework.exercises))
        .bind(to_json(&homework.details))
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn remove(self, id: HomeworkId) -> Result<()> {
        for sql in [
            "DELETE FROM homework_attempts WHERE homework = $1",
            "DELETE FROM homework_tasks WHERE homework = $1",
            "DELETE FROM homework WHERE id = $1",
        ] {
            sqlx::query(sql).bind(id).execute(self.tx.db()).await?;
        }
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

    /// What a person has set, been set in a class, or begun outside one. Newest first.
    pub(crate) async fn of(self, player: PlayerId, most: u32) -> Result<Vec<Homework>> {
        let sql = homework!(
            "WHERE id IN (
                 SELECT id FROM homework WHERE coach = $1
                 UNION SELECT id FROM homework JOIN class_pupils USING (class) WHERE player = $1
                 UNION SELECT id FROM homework WHERE class IS NULL AND id IN (
                     SELECT homework FROM homework_attempts WHERE pupil = $1
                     UNION SELECT homework FROM homework_tasks WHERE pupil = $1))
             ORDER BY id DESC LIMIT $2"
        );
        let query = sqlx::query_as(sql).bind(player).bind(i64::from(most));
        let rows = query.fetch_all(self.tx.db()).await?;
        rows.into_iter().map(homework).collect()
    }

    /// Newest first.
    pub(crate) async fn of_class(
        self,
        class: ClassId,
        skip: u32,
        take: u32,
    ) -> Result<Vec<Homework>> {
        let sql = homework!("WHERE class = $1 ORDER BY id DESC LIMIT $2 OFFSET $3");
        let query = sqlx::query_as(sql)
            .bind(class)
            .bind(i64::from(take))
            .bind(i64::from(skip));
        let rows = query.fetch_all(self.tx.db()).await?;
        rows.into_iter().map(homework).collect()
    }

    /// A coach's newest sets for a class, or with `None` for no class.
    pub(crate) async fn set_by(
        self,
        coach: PlayerId,
        class: Option<ClassId>,
        most: u32,
    ) -> Result<Vec<Homework>> {
        let sql =
            homework!("WHERE coach = $1 AND COALESCE(class, 0) = $2 ORDER BY id DESC LIMIT $3");
        let query = sqlx::query_as(sql)
            .bind(coach)
            .bind(class.map_or(0, Id::get));
        let rows = query.bind(i64::from(most)).fetch_all(self.tx.db()).await?;
        rows.into_iter().map(homework).collect()
    }

    /// Whether the engine is still at work on a coach's positions.
    pub(crate) async fn has_job(self, coach: PlayerId, job: Id<Job>) -> Result<bool> {
        let query = sqlx::query("SELECT id FROM jobs WHERE id = $1 AND player = $2");
        Ok(query
            .bind(job)
            .bind(coach)
            .fetch_optional(self.tx.db())
            .await?
            .is_some())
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

    /// A pupil takes the exercises in order, so all before this one are done.
    pub(crate) async fn last_attempt(
        self,
        homework: HomeworkId,
        pupil: PlayerId,
    ) -> Result<Option<LastAttempt>> {
        let query = sqlx::query_as(
            "SELECT puzzle, number FROM homework_attempts WHERE homework = $1 AND pupil = $2
             ORDER BY number DESC LIMIT 1",
        );
        Ok(query
            .bind(homework)
            .bind(pupil)
            .fetch_optional(self.tx.db())
            .await?)
    }

    /// The last files and pastes that a coach has sent, in any chat. Newest first.
    pub(crate) async fn uploads(self, coach: PlayerId, most: u32) -> Result<Vec<UploadId>> {
        let sql = "SELECT id FROM uploads WHERE owner = $1 ORDER BY id DESC LIMIT $2";
        let query = sqlx::query_scalar(sql).bind(coach).bind(i64::from(most));
        Ok(query.fetch_all(self.tx.db()).await?)
    }
}
