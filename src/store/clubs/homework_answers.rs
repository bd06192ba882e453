//! How pupils have done with homework. Each query serves any number of pupils.

use std::collections::HashMap;
use std::ops::Range;

use sqlx::AssertSqlSafe;

use crate::game::{HomeworkId, Id, Moment, PlayerId};
use crate::model::{Answer, ClassId, Homework, HomeworkTask, Mark, Player, Progress, WrongMove};
use crate::store::people::players::player_columns;
use crate::store::{Result, Tx, from_json};

/// Everybody whom the homework `$1` of the class `$2` is for. With no class, `$2` is 0, and they
/// are those who have begun it.
macro_rules! pupils {
    () => {
        "(SELECT player FROM class_pupils WHERE class = $2
          UNION SELECT pupil FROM homework_attempts WHERE $2 = 0 AND homework = $1 AND number = 0
          UNION SELECT pupil FROM homework_tasks WHERE $2 = 0 AND homework = $1)"
    };
}

#[derive(sqlx::FromRow)]
struct AttemptRow {
    pupil: PlayerId,
    number: i64,
    progress: String,
    moves: String,
    tried_at: Option<Moment>,
    wrong_move: Option<String>,
    wrong_ply: Option<i64>,
}

#[derive(sqlx::FromRow)]
struct TaskRow {
    pupil: PlayerId,
    task: String,
    failures: i64,
    done_at: Option<Moment>,
    wrong_move: Option<String>,
    wrong_ply: Option<i64>,
}

#[derive(sqlx::FromRow)]
struct LastRow {
    homework: HomeworkId,
    pupil: PlayerId,
    number: i64,
    progress: String,
    moves: String,
}

#[derive(sqlx::FromRow)]
struct FirstTryRow {
    exercise: Option<i64>,
    task: Option<String>,
    missed: i64,
    wrong_move: Option<String>,
    wrong_ply: Option<i64>,
    pupils: i64,
}

/// The pupils whose first try at one exercise or task went the same way.
pub(crate) struct FirstTries {
    pub index: usize,
    pub is_missed: bool,
    pub wrong_move: Option<WrongMove>,
    pub pupils: usize,
}

/// How many exercises of a set a pupil has finished, or how many tasks.
#[derive(sqlx::FromRow)]
pub(crate) struct Finished {
    pub homework: HomeworkId,
    pub pupil: PlayerId,
    pub count: i64,
}

fn mark(progress: &str, solution: &str) -> Result<Mark> {
    Ok(match from_json::<Progress>(progress)? {
        progress if progress.revealed => Mark::AnswerSeen,
        progress if progress.plies < solution.split_ascii_whitespace().count() => Mark::Unsolved,
        progress if progress.failed.is_empty() => Mark::Solved,
        _ => Mark::SolvedAfterMistake,
    })
}

fn wrong_move(text: Option<String>, ply: Option<i64>) -> Option<WrongMove> {
    Some(WrongMove {
        ply: ply? as usize,
        text: text?,
    })
}

/// By the key under which a task's rows are stored.
fn task_indices(homework: &Homework) -> HashMap<String, usize> {
    let keys = homework.details.tasks.iter().map(ToString::to_string);
    keys.zip(homework.exercises.len()..).collect()
}

/// For `IN (…)`, which neither database can be given as one value.
fn listed<T>(ids: impl IntoIterator<Item = Id<T>>) -> String {
    let numbers = ids.into_iter().map(|id| format!(", {}", id.get()));
    numbers.fold("NULL".to_owned(), |list, number| list + &number)
}

query_group!(homework_answers: HomeworkAnswers);

impl HomeworkAnswers<'_> {
    /// A slice of those whom it is for, by name.
    pub(crate) async fn pupils(
        self,
        homework: &Homework,
        slice: Range<u32>,
    ) -> Result<Vec<Player>> {
        let query = sqlx::query_as(concat!(
            "SELECT ",
            player_columns!(),
            " FROM players WHERE id IN ",
            pupils!(),
            " ORDER BY LOWER(name), id LIMIT $3 OFFSET $4"
        ));
        let query = query
            .bind(homework.id)
            .bind(homework.class.map_or(0, Id::get));
        let query = query.bind(slice.len() as i64).bind(i64::from(slice.start));
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn count_pupils(self, homework: &Homework) -> Result<i64> {
        let query = sqlx::query_scalar(concat!("SELECT COUNT(*) FROM ", pupils!(), " AS pupils"));
        let query = query
            .bind(homework.id)
            .bind(homework.class.map_or(0, Id::get));
        Ok(query.fetch_one(self.tx.db()).await?)
    }

    /// An answer for each exercise and task, from those of the `pupils` who have begun.
    pub(crate) async fn of(
        self,
        homework: &Homework,
        pupils: &[PlayerId],
    ) -> Result<HashMap<PlayerId, Vec<Answer>>> {
        let (pupils, mut found) = (listed(pupils.iter().copied()), HashMap::new());
        let mut put = |pupil, index: Option<usize>, answer| {
            let blank = || vec![Answer::default(); homework.size()];
            let answers: &mut Vec<_> = found.entry(pupil).or_insert_with(blank);
            if let Some(slot) = index.and_then(|index| answers.get_mut(index)) {
                *slot = answer;
            }
        };
        if !homework.exercises.is_empty() {
            let sql = format!(
                "SELECT pupil, number, progress, moves, tried_at, wrong_move, wrong_ply
                 FROM homework_attempts AS attempts JOIN puzzles ON puzzles.id = attempts.puzzle
                 LEFT JOIN puzzle_tries AS tries ON tries.puzzle = attempts.puzzle AND player = pupil
                 WHERE attempts.homework = $1 AND pupil IN ({pupils})"
            );
            let query = sqlx::query_as::<_, AttemptRow>(AssertSqlSafe(sql)).persistent(false);
            for row in query.bind(homework.id).fetch_all(self.tx.db()).await? {
                let answer = Answer {
                    mark: mark(&row.progress, &row.moves)?,
                    wrong_move: wrong_move(row.wrong_move, row.wrong_ply),
                    at: row.tried_at,
                };
                put(row.pupil, Some(row.number as usize), answer);
            }
        }
        if !homework.details.tasks.is_empty() {
            let indices = task_indices(homework);
            let sql = format!(
                "SELECT pupil, task, failures, done_at, wrong_move, wrong_ply FROM homework_tasks
                 WHERE homework = $1 AND pupil IN ({pupils})"
            );
            let query = sqlx::query_as::<_, TaskRow>(AssertSqlSafe(sql)).persistent(false);
            for row in query.bind(homework.id).fetch_all(self.tx.db()).await? {
                let answer = Answer {
                    mark: match (row.done_at, row.failures) {
                        (None, _) => Mark::Unsolved,
                        (_, 0) => Mark::Solved,
                        _ => Mark::SolvedAfterMistake,
                    },
                    wrong_move: wrong_move(row.wrong_move, row.wrong_ply),
                    at: row.done_at,
                };
                put(row.pupil, indices.get(&row.task).copied(), answer);
            }
        }
        Ok(found)
    }

    /// The most common first.
    pub(crate) async fn first_tries(self, homework: &Homework) -> Result<Vec<FirstTries>> {
        let query = sqlx::query_as(concat!(
            "SELECT exercise, task, missed, wrong_move, wrong_ply, COUNT(*) AS pupils FROM (
                 SELECT pupil, number AS exercise, NULL AS task, 1 - solved AS missed, wrong_move, wrong_ply
                 FROM homework_attempts AS attempts
                 JOIN puzzle_tries AS tries ON tries.puzzle = attempts.puzzle AND player = pupil
                 WHERE attempts.homework = $1
                 UNION ALL
                 SELECT pupil, NULL, task, CASE WHEN failures > 0 THEN 1 ELSE 0 END, wrong_move, wrong_ply
                 FROM homework_tasks WHERE homework = $1 AND (failures > 0 OR done_at IS NOT NULL)
             ) AS tries WHERE pupil IN ",
            pupils!(),
            " GROUP BY exercise, task, missed, wrong_move, wrong_ply ORDER BY pupils DESC, wrong_move"
        ));
        let query = query
            .bind(homework.id)
            .bind(homework.class.map_or(0, Id::get));
        let rows: Vec<FirstTryRow> = query.fetch_all(self.tx.db()).await?;
        let indices = task_indices(homework);
        let read = |row: FirstTryRow| {
            Some(FirstTries {
                index: match &row.task {
                    Some(key) => *indices.get(key)?,
                    None => row.exercise? as usize,
                },
                is_missed: row.missed > 0,
                wrong_move: wrong_move(row.wrong_move, row.wrong_ply),
                pupils: row.pupils as usize,
            })
        };
        Ok(rows.into_iter().filter_map(read).collect())
    }

    /// For each of these sets and each pupil who has begun it. It reads only the last attempt,
    /// since a pupil takes the exercises in order.
    pub(crate) async fn finished(self, sets: &[HomeworkId]) -> Result<Vec<Finished>> {
        let sets = listed(sets.iter().copied());
        let sql = format!(
            "SELECT homework, pupil, number, progress, moves
             FROM (SELECT homework, pupil, MAX(number) AS number FROM homework_attempts
                   WHERE homework IN ({sets}) GROUP BY homework, pupil) AS latest
             JOIN homework_attempts USING (homework, pupil, number) JOIN puzzles ON id = puzzle"
        );
        let query = sqlx::query_as::<_, LastRow>(AssertSqlSafe(sql)).persistent(false);
        let mut finished = Vec::new();
        for row in query.fetch_all(self.tx.db()).await? {
            let is_over = mark(&row.progress, &row.moves)? != Mark::Unsolved;
            finished.push(Finished {
                homework: row.homework,
                pupil: row.pupil,
                count: row.number + i64::from(is_over),
            });
        }
        let sql = format!(
            "SELECT homework, pupil, COUNT(done_at) AS count FROM homework_tasks
             WHERE homework IN ({sets}) GROUP BY homework, pupil"
        );
        let query = sqlx::query_as::<_, Finished>(AssertSqlSafe(sql)).persistent(false);
        finished.extend(query.fetch_all(self.tx.db()).await?);
        Ok(finished)
    }

    /// From now on, the pupil's work on the task counts for the homework.
    pub(crate) async fn begin_task(
        self,
        homework: HomeworkId,
        pupil: PlayerId,
        task: &HomeworkTask,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO homework_tasks (homework, pupil, task) VALUES ($1, $2, $3)
             ON CONFLICT DO NOTHING",
        );
        let query = query.bind(homework).bind(pupil).bind(task.to_string());
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// In every set in which the pupil has it still to do.
    pub(crate) async fn pass(
        self,
        pupil: PlayerId,
        task: &HomeworkTask,
        now: Moment,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE homework_tasks SET done_at = $3 WHERE pupil = $1 AND task = $2 AND done_at IS NULL",
        );
        query
            .bind(pupil)
            .bind(task.to_string())
            .bind(now)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// The same, for a failed try.
    pub(crate) async fn fail(
        self,
        pupil: PlayerId,
        task: &HomeworkTask,
        by: Option<WrongMove>,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE homework_tasks SET failures = failures + 1,
                 wrong_move = COALESCE(wrong_move, $3), wrong_ply = COALESCE(wrong_ply, $4)
             WHERE pupil = $1 AND task = $2 AND done_at IS NULL",
        )
        .bind(pupil)
        .bind(task.to_string())
        .bind(by.as_ref().map(|by| by.text.clone()))
        .bind(by.map(|by| by.ply as i64))
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Stops counting a pupil's lessons and drills for a class that they are no longer in.
    pub(crate) async fn drop_open_tasks(self, class: ClassId, pupil: PlayerId) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM homework_tasks WHERE pupil = $2 AND done_at IS NULL
             AND homework IN (SELECT id FROM homework WHERE class = $1)",
        );
        query.bind(class).bind(pupil).execute(self.tx.db()).await?;
        Ok(())
    }
}
