//! What a class's pupils have practised, added up for the whole class at once.
//!
//! The class's own homework always counts. Anything else counts only while its pupil shares it, and
//! only from when they joined.

use std::ops::Range;

use crate::game::{Moment, PlayerId};
use crate::model::ClassId;
use crate::store::{Result, Tx};

/// A pupil's puzzles that have the same themes.
#[derive(sqlx::FromRow)]
pub(crate) struct PuzzleCount {
    pub player: PlayerId,
    /// Names, with spaces between.
    pub themes: String,
    pub tried: i64,
    pub solved: i64,
}

#[derive(sqlx::FromRow)]
pub(crate) struct LessonCount {
    pub player: PlayerId,
    pub finished: i64,
}

query_group!(roster: Roster);

impl Roster<'_> {
    pub(crate) async fn puzzles(
        self,
        class: ClassId,
        span: Range<Moment>,
    ) -> Result<Vec<PuzzleCount>> {
        let query = sqlx::query_as(
            "SELECT pupils.player, themes, COUNT(*) AS tried, COUNT(*) FILTER (WHERE solved = 1) AS solved
             FROM class_pupils AS pupils JOIN puzzle_tries AS tries ON tries.player = pupils.player
             WHERE pupils.class = $1 AND tried_at >= $2 AND tried_at < $3
             AND (shares = 1 AND tried_at >= joined_at
                  OR +tries.homework IN (SELECT id FROM homework WHERE homework.class = $1))
             GROUP BY pupils.player, themes",
        );
        let query = query.bind(class).bind(span.start).bind(span.end);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn lessons(
        self,
        class: ClassId,
        span: Range<Moment>,
    ) -> Result<Vec<LessonCount>> {
        let query = sqlx::query_as(
            "SELECT player, COUNT(*) AS finished FROM (
                 SELECT pupil AS player, task FROM homework_tasks
                 WHERE homework IN (SELECT id FROM homework WHERE class = $1)
                 AND task LIKE 'lesson %' AND done_at >= $2 AND done_at < $3
                 UNION
                 SELECT pupils.player, 'lesson ' || variant || ' ' || lesson
                 FROM class_pupils AS pupils JOIN lesson_progress AS own ON own.player = pupils.player
                 WHERE class = $1 AND shares = 1 AND finished >= joined_at
                 AND finished >= $2 AND finished < $3
             ) AS lessons GROUP BY player",
        );
        let query = query.bind(class).bind(span.start).bind(span.end);
        Ok(query.fetch_all(self.tx.db()).await?)
    }
}
