//! Classes and homework, for a store that has a row in every table.

use crate::game::{GameId, Goal, HomeworkId, PlayerId, TimeControl, Zone};
use crate::model::{
    Assignment, Class, ClassSettings, Exercise, Homework, HomeworkDetails, HomeworkTask, Lesson,
};
use crate::rules::Line;
use crate::store::{Tx, new_id, to_json};

impl Tx {
    pub(super) async fn teach(
        &mut self,
        coach: PlayerId,
        game: GameId,
        solution: &Line,
    ) -> HomeworkId {
        let (variant, now) = (solution.variant(), self.wall_clock());
        let class = Class {
            id: new_id(),
            coach,
            code: "class".to_owned(),
            settings: ClassSettings {
                name: "Juniors".to_owned(),
                variant,
                clock: TimeControl::live(5, 3).unwrap(),
                zone: Zone::default(),
                is_open: true,
            },
        };
        self.classes().save(&class).await.unwrap();
        self.classes()
            .add_pupil(class.id, coach, now)
            .await
            .unwrap();
        self.class_games().add(class.id, game, now).await.unwrap();
        let homework = Homework {
            id: new_id(),
            coach,
            class: Some(class.id),
            code: "code".to_owned(),
            exercises: vec![Exercise::new(solution, Goal::Win, &[])],
            details: HomeworkDetails {
                tasks: vec![HomeworkTask::Lesson(variant, Lesson::Move)],
                ..HomeworkDetails::default()
            },
        };
        self.homework().save(&homework).await.unwrap();
        self.homework_answers()
            .begin_task(homework.id, coach, &homework.details.tasks[0])
            .await
            .unwrap();
        homework.id
    }
}

#[test]
fn a_job_that_holds_only_exercises_is_still_read() {
    let read = |json: &str| {
        Assignment::read_stored(&mut serde_json::Deserializer::from_str(json)).unwrap()
    };
    let mut assignment = read(r#"[{"variant":"russian","start":"W:Wc3:Bd4","moves":""}]"#);
    assert_eq!(assignment.exercises[0].start, "W:Wc3:Bd4");
    assignment.class = Some(new_id());
    assert_eq!(read(&to_json(&assignment)).class, assignment.class);
}
