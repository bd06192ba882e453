//! The calls of the homework screens. The puzzles themselves are solved on the live board.

use serde::{Deserialize, Serialize};

use crate::i18n::homework::{score, sign};
use crate::i18n::{Language, say};
use crate::model::Homework;
use crate::priority::Priority;
use crate::service::actor::Actor;
use crate::service::clubs::homework::{self, Mark};
use crate::service::people::{invitations, players};
use crate::service::{Reader, Refusal, Transaction};
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

const LISTED_SETS: u32 = 30;
const PUPILS_A_PAGE: u32 = 50;

/// Lists what a person has set or begun.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct ListHomework {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct HomeworkSet {
    code: String,
    title: String,
    summary: String,
    /// The person's own mark for each exercise.
    marks: Vec<HomeworkMark>,
    solved: usize,
    is_finished: bool,
    is_coach: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct HomeworkMark {
    sign: &'static str,
    text: String,
}

async fn set(
    cx: &Context,
    tx: &mut Transaction,
    actor: &Actor,
    given: &Homework,
    language: Language,
) -> Result<HomeworkSet> {
    let coach = language.player(&players::get(tx, given.coach).await?);
    let marks = homework::marks(tx, given, actor.player).await?;
    let shown = |&mark: &Mark| HomeworkMark {
        sign: sign(mark),
        text: say!(language, "homework-mark", mark = <&str>::from(mark)),
    };
    Ok(HomeworkSet {
        code: cx.signer.code(given.id.into()),
        title: say!(language, "homework-set-by", coach = coach),
        summary: language.homework(given),
        marks: marks.iter().map(shown).collect(),
        solved: marks.iter().filter(|mark| mark.is_solved()).count(),
        is_finished: !marks.contains(&Mark::Unsolved),
        is_coach: homework::may_see_results(actor, given).is_ok(),
    })
}

async fn open(cx: &Context, tx: &mut Transaction, actor: &Actor, code: &str) -> Result<Homework> {
    let id = cx.signer.read_code(code).ok_or(Refusal::HomeworkGone)?;
    Ok(homework::open(tx, actor, id.as_id()).await?)
}

impl Call for ListHomework {
    const NAME: &str = "homework_sets";
    type Reply = Vec<HomeworkSet>;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Vec<HomeworkSet>> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let mut sets = Vec::new();
        for given in homework::of(&mut tx, actor.player, LISTED_SETS).await? {
            sets.push(set(cx, &mut tx, &actor, &given, viewer.language).await?);
        }
        Ok(sets)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct ReadHomework {
    code: String,
    /// Of the coach's list of pupils, from 0.
    page: u16,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct HomeworkPage {
    set: HomeworkSet,
    /// Only the coach gets it.
    class: Option<HomeworkClass>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct HomeworkClass {
    link: Option<String>,
    /// Each pupil's name and score.
    pupils: Vec<[String; 2]>,
    has_more: bool,
    legend: String,
}

impl Call for ReadHomework {
    const NAME: &str = "homework";
    type Reply = HomeworkPage;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<HomeworkPage> {
        let (language, (mut tx, actor)) = (viewer.language, viewer.read(cx).await?);
        let given = open(cx, &mut tx, &actor, &self.code).await?;
        let set = set(cx, &mut tx, &actor, &given, language).await?;
        if !set.is_coach {
            return Ok(HomeworkPage { set, class: None });
        }
        let skip = u32::from(self.page) * PUPILS_A_PAGE;
        let pupils =
            homework::results(&mut tx, Reader::of(&actor), &given, skip, PUPILS_A_PAGE + 1).await?;
        let class = Some(HomeworkClass {
            link: invitations::to_homework(&tx, given.id).map(|link| link.url),
            has_more: pupils.len() > PUPILS_A_PAGE as usize,
            pupils: (pupils.iter().take(PUPILS_A_PAGE as usize))
                .map(|(pupil, marks)| [language.player(pupil), score(marks)])
                .collect(),
            legend: say!(language, "homework-legend"),
        });
        Ok(HomeworkPage { set, class })
    }
}

/// Gives the code of the pupil's next puzzle, or none once they have finished.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct SolveHomework {
    code: String,
}

impl Call for SolveHomework {
    const NAME: &str = "solve_homework";
    type Reply = Option<String>;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Option<String>> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let given = open(cx, &mut tx, &actor, &self.code).await?;
        let puzzle = homework::solve_in_app(&mut tx, &actor, &given).await?;
        tx.commit().await?;
        Ok(puzzle.map(|puzzle| cx.signer.code(puzzle.id.into())))
    }
}
