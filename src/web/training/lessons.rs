//! The list of lessons, and their exercises.

use serde::{Deserialize, Serialize};

use crate::blocking::off_thread;
use crate::game;
use crate::model::{Lesson, LessonStep};
use crate::notation::{MoveError, read_move};
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::rules::{Side, Variant};
use crate::service;
use crate::service::training::lessons::{self, Attempt, Course};
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::socket::position;
use crate::web::socket::protocol::{Layout, Ply};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetLessons {
    /// With none, their usual one.
    #[cfg_attr(test, ts(type = "string | null"))]
    variant: Option<Variant>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LessonList {
    #[cfg_attr(test, ts(type = "string"))]
    variant: Variant,
    is_begun: bool,
    lessons: Vec<ListedLesson>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedLesson {
    name: &'static str,
    title: String,
    is_about_the_rules: bool,
    is_finished: bool,
}

impl Call for GetLessons {
    const NAME: &str = "lessons";
    type Reply = LessonList;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<LessonList> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let usual = Preferences::load(&mut tx, actor.player).await?.variant;
        let variant = self.variant.unwrap_or(usual);
        let course = Course::of(&mut tx, actor.player, variant).await?;
        let listed = |&lesson: &Lesson| ListedLesson {
            name: lesson.name(),
            title: viewer.language.lesson(lesson, variant),
            is_about_the_rules: lesson.is_about_the_rules(),
            is_finished: course.has_finished(lesson),
        };
        Ok(LessonList {
            variant,
            is_begun: course.is_begun(),
            lessons: Lesson::ALL.iter().map(listed).collect(),
        })
    }
}

/// The exercise with which the person goes on.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OpenLesson {
    #[cfg_attr(test, ts(type = "string | null"))]
    variant: Option<Variant>,
    /// With none, the first that they have not finished.
    #[cfg_attr(test, ts(type = "string | null"))]
    lesson: Option<Lesson>,
}

impl Call for OpenLesson {
    const NAME: &str = "open_lesson";
    type Reply = LessonBoard;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<LessonBoard> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let usual = Preferences::load(&mut tx, actor.player).await?.variant;
        let variant = self.variant.unwrap_or(usual);
        let step = lessons::open(&mut tx, &actor, variant, self.lesson).await?;
        drop(tx);
        let (_, board) = replay(step, Vec::new(), None, viewer).await?;
        Ok(board)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PlayLesson {
    #[cfg_attr(test, ts(type = "{ variant: string, lesson: string, index: number }"))]
    step: LessonStep,
    /// The learner's moves from the start. Only the last may be wrong.
    moves: Vec<String>,
    /// Squares, joined by dashes, that they have touched since and that make no move.
    tried: Option<String>,
}

impl Call for PlayLesson {
    const NAME: &str = "play_lesson";
    type Reply = LessonBoard;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<LessonBoard> {
        viewer.signed_in()?;
        let (attempt, board) = replay(self.step, self.moves, self.tried, viewer).await?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        lessons::record(&mut tx, &actor, &attempt).await?;
        tx.commit().await?;
        Ok(board)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LessonBoard {
    #[cfg_attr(test, ts(type = "{ variant: string, lesson: string, index: number }"))]
    step: LessonStep,
    title: String,
    idea: String,
    task: String,
    remark: Option<String>,
    layout: Layout,
    side: Side,
    /// The right moves so far, and their replies.
    plies: Vec<Ply>,
    /// A wrong move after those, and its reply.
    mistake: Vec<Ply>,
    legal: Vec<Ply>,
    /// A right move. There is none once it is solved.
    advice: Option<Ply>,
    /// The exercise after this one, unless the course ends here.
    #[cfg_attr(
        test,
        ts(type = "{ variant: string, lesson: string, index: number } | null")
    )]
    next: Option<LessonStep>,
    ends_the_rules: bool,
}

async fn replay(
    step: LessonStep,
    moves: Vec<String>,
    tried: Option<String>,
    viewer: &Viewer,
) -> service::Result<(Attempt, LessonBoard)> {
    let (attempt, advice) = off_thread(move || {
        let mut attempt = Attempt::new(step)?;
        for text in moves {
            let mv = read_move(&attempt.line.position(), &text);
            attempt.play(mv.map_err(|_| game::Refusal::IllegalMove)?)?;
        }
        let advice = attempt.advice();
        service::Result::Ok((attempt, advice))
    })
    .await?;
    let (language, line, now) = (viewer.language, &attempt.line, attempt.line.position());
    let why_not = tried.map(|route| {
        // As text a capture may skip some of its squares, which on the board it may not.
        let error = read_move(&now, &route)
            .map_or_else(|error| error, |mv| MoveError::Unfinished(vec![mv]));
        language.lesson_bad_move(&error, &now)
    });
    let mistake = attempt.mistake.into_iter().flat_map(|(mv, reply)| {
        let reply = reply.map(|reply| position::spelled(&now.play(mv), reply));
        [position::spelled(&now, mv)].into_iter().chain(reply)
    });
    let board = LessonBoard {
        step,
        title: language.lesson_heading(&attempt),
        idea: language.lesson_idea(&attempt.exercise),
        task: language.lesson_task(&attempt),
        remark: why_not.or_else(|| language.lesson_remark(&attempt)),
        layout: position::layout(&line.start()),
        side: line.start().turn(),
        plies: position::played(line, 0..line.len()),
        mistake: mistake.collect(),
        legal: advice.map_or_else(Vec::new, |_| position::legal(&now)),
        advice: advice.map(|mv| position::spelled(&now, mv)),
        next: attempt.next(),
        ends_the_rules: attempt.ends_the_rules(),
    };
    Ok((attempt, board))
}
