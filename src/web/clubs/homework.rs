//! The calls of the homework screens. The puzzles themselves are solved on the live board.

use serde::{Deserialize, Serialize};

use crate::blocking::off_thread;
use crate::game::HomeworkId;
use crate::i18n::homework::{last_day, sign, solved};
use crate::i18n::{Document, Language, say};
use crate::model::{Homework, HomeworkTask, Mark};
use crate::priority::Priority;
use crate::rules::{Line, Side};
use crate::service::actor::Actor;
use crate::service::clubs::homework_results::{self, Miss, Results};
use crate::service::clubs::{homework, play_outs};
use crate::service::people::{invitations, players};
use crate::service::{self, Reader, Refusal, Transaction};
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::socket::diagram::Diagram;

pub(super) const LISTED_SETS: u32 = 30;
const PUPILS_A_PAGE: u32 = 50;

/// Lists the sets in which a person has a part.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct ListHomework {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct HomeworkSet {
    code: String,
    title: String,
    summary: String,
    deadline: Option<String>,
    /// How many exercises and tasks it has, and how many of them the person has solved.
    size: usize,
    solved: usize,
    is_finished: bool,
    is_coach: bool,
    /// For the coach of a class: how many have finished it.
    pub finishers: Option<String>,
}

impl HomeworkSet {
    fn new(
        cx: &Context,
        actor: &Actor,
        given: &Homework,
        marks: &[Mark],
        language: Language,
    ) -> Self {
        Self {
            code: cx.signer.code(given.id.into()),
            title: language.homework_name(given),
            summary: language.homework(given),
            deadline: language.deadline(given),
            size: given.size(),
            solved: solved(marks),
            is_finished: !marks.contains(&Mark::Unsolved),
            is_coach: homework::may_see_results(actor, given).is_ok(),
            finishers: None,
        }
    }

    pub(super) async fn list(
        cx: &Context,
        tx: &mut Transaction,
        actor: &Actor,
        sets: &[Homework],
        language: Language,
    ) -> Result<Vec<Self>> {
        let mut list = Vec::new();
        for given in sets {
            let marks = homework::marks(tx, given, actor.player).await?;
            list.push(Self::new(cx, actor, given, &marks, language));
        }
        Ok(list)
    }
}

pub(super) async fn open(
    cx: &Context,
    tx: &mut Transaction,
    actor: &Actor,
    code: &str,
) -> Result<Homework> {
    let id = cx.signer.read_code(code).ok_or(Refusal::HomeworkGone)?;
    Ok(homework::open(tx, actor, id.as_id()).await?)
}

impl Call for ListHomework {
    const NAME: &str = "homework_sets";
    type Reply = Vec<HomeworkSet>;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Vec<HomeworkSet>> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let sets = homework::of(&mut tx, actor.player, LISTED_SETS).await?;
        HomeworkSet::list(cx, &mut tx, &actor, &sets, viewer.language).await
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
    set_by: String,
    /// The person's own, for each exercise and task.
    marks: Vec<HomeworkMark>,
    /// Only the coach gets it.
    class: Option<HomeworkClass>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct HomeworkMark {
    number: usize,
    sign: &'static str,
    text: String,
    is_done: bool,
    /// Whether it is a position to play out.
    is_played: bool,
    task: Option<ShownTask>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct ShownTask {
    title: String,
    is_drill: bool,
    variant: &'static str,
    name: String,
}

impl ShownTask {
    /// A position to play out has none.
    fn new(task: &HomeworkTask, language: Language) -> Option<Self> {
        Some(Self {
            title: language.task(task),
            is_drill: matches!(task, HomeworkTask::Drill(..)),
            variant: task.variant().name(),
            name: match task {
                HomeworkTask::Lesson(_, lesson) => lesson.name().to_owned(),
                HomeworkTask::Drill(_, kind) => kind.clone(),
                HomeworkTask::Position(_) => return None,
            },
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct HomeworkClass {
    link: Option<String>,
    /// As the coach gave them.
    name: Option<String>,
    last_day: Option<String>,
    remarks: Vec<String>,
    pupils: Vec<HomeworkPupil>,
    has_more: bool,
    legend: String,
    most_missed: Vec<MissedPosition>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct HomeworkPupil {
    name: String,
    score: String,
    wrong_moves: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct MissedPosition {
    title: String,
    lines: Vec<String>,
    /// With the side to move. A lesson or a drill has none.
    board: Option<(Diagram, Side)>,
}

impl MissedPosition {
    fn new(given: &Homework, miss: &Miss, language: Language) -> Result<Self> {
        let (title, tried) = language.miss(given, miss);
        Ok(Self {
            title,
            lines: tried
                .into_iter()
                .chain(language.homework_solution(given, miss.index)?)
                .collect(),
            board: (given.start(miss.index)?)
                .map(|start| (Diagram::of(&Line::new(start)), start.turn())),
        })
    }
}

impl HomeworkClass {
    fn new(
        tx: &Transaction,
        given: &Homework,
        results: &Results,
        skip: u32,
        language: Language,
    ) -> Result<Self> {
        let pupils = results.pupils.iter().map(|result| HomeworkPupil {
            name: language.player(&result.pupil),
            score: language.pupils_score(given, result),
            wrong_moves: language.wrong_moves(given, result),
        });
        let missed = results
            .most_missed
            .iter()
            .map(|miss| MissedPosition::new(given, miss, language));
        Ok(Self {
            link: invitations::to_homework(tx, given).map(|link| link.url),
            name: given.details.name.clone(),
            last_day: last_day(given).map(|day| day.to_string()),
            remarks: language.homework_remarks(given, usize::MAX),
            pupils: pupils.collect(),
            has_more: ((skip + PUPILS_A_PAGE) as usize) < results.count,
            legend: format!(
                "{} · {}",
                say!(language, "homework-legend"),
                say!(language, "homework-legend-coach")
            ),
            most_missed: missed.collect::<Result<_>>()?,
        })
    }
}

impl Call for ReadHomework {
    const NAME: &str = "homework";
    type Reply = HomeworkPage;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<HomeworkPage> {
        let (language, (mut tx, actor)) = (viewer.language, viewer.read(cx).await?);
        let given = open(cx, &mut tx, &actor, &self.code).await?;
        let marks = homework::marks(&mut tx, &given, actor.player).await?;
        let coach = language.player(&players::get(&mut tx, given.coach).await?);
        let skip = u32::from(self.page) * PUPILS_A_PAGE;
        let results = homework_results::read(
            &mut tx,
            Reader::of(&actor),
            &given,
            skip..skip + PUPILS_A_PAGE,
        )
        .await?;
        let shown = |index: usize| HomeworkMark {
            number: given.number(index),
            sign: sign(marks[index]),
            text: language.mark(marks[index]),
            is_done: marks[index] != Mark::Unsolved,
            is_played: given.task(index).and_then(HomeworkTask::play_out).is_some(),
            task: given
                .task(index)
                .and_then(|task| ShownTask::new(task, language)),
        };
        Ok(HomeworkPage {
            set: HomeworkSet::new(cx, &actor, &given, &marks, language),
            set_by: say!(language, "homework-set-by", coach = coach),
            marks: given.in_order().into_iter().map(shown).collect(),
            class: results
                .map(|results| HomeworkClass::new(&tx, &given, &results, skip, language))
                .transpose()?,
        })
    }
}

/// Begins a homework. Gives the code of the pupil's next puzzle, if one is left.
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

/// Plays one of a homework's positions out. Gives the game's code.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct PlayHomework {
    code: String,
    number: usize,
}

impl Call for PlayHomework {
    const NAME: &str = "play_homework";
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let given = open(cx, &mut tx, &actor, &self.code).await?;
        let game = play_outs::play(&mut tx, &actor, &given, self.number).await?;
        tx.commit().await?;
        Ok(cx.signer.code(game.id.into()))
    }
}

/// The results as a CSV file.
pub(in crate::web) async fn file(
    tx: &mut Transaction,
    actor: &Actor,
    id: HomeworkId,
    language: Language,
) -> service::Result<Document> {
    let given = homework::open(tx, actor, id).await?;
    let results = homework_results::read(tx, Reader::of(actor), &given, 0..u32::MAX).await?;
    let results = results.ok_or(Refusal::NotTheCoach)?;
    Ok(off_thread(move || language.homework_file(&given, &results.pupils)).await)
}
