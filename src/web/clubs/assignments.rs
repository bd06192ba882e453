//! The calls by which a coach sets, changes and deletes homework.

use serde::{Deserialize, Serialize};

use super::homework::open;
use crate::game::{Day, Zone};
use crate::i18n::{Language, say, tidy};
use crate::model::HomeworkTask;
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::rules::Variant;
use crate::service::Refusal;
use crate::service::clubs::assignments::{self, Due, Heading, Material, Prepared};
use crate::service::clubs::books;
use crate::service::clubs::classes::{ClassView, LONGEST_NAME};
use crate::web::api::{Call, Error, Result, read_id};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

/// What homework can be made of.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetHomeworkForm {
    class: Option<String>,
    /// With none, the class's or else the person's usual one.
    #[cfg_attr(test, ts(type = "string | null"))]
    variant: Option<Variant>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct HomeworkForm {
    variant: &'static str,
    longest_name: usize,
    /// Each one's name and title.
    themes: Vec<(&'static str, String)>,
    lessons: Vec<String>,
    drills: Vec<String>,
    books: Vec<ListedBook>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedBook {
    code: String,
    title: String,
    positions: usize,
}

impl Call for GetHomeworkForm {
    const NAME: &str = "homework_form";
    type Reply = HomeworkForm;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<HomeworkForm> {
        let (language, (mut tx, actor)) = (viewer.language, viewer.read(cx).await?);
        let variant = match (self.variant, &self.class) {
            (Some(variant), _) => variant,
            (None, Some(code)) => {
                ClassView::open(&mut tx, &actor, read_id(cx, code)?)
                    .await?
                    .class
                    .settings
                    .variant
            }
            (None, None) => Preferences::load(&mut tx, actor.player).await?.variant,
        };
        let mut listed = Vec::new();
        for book in books::of(&mut tx, &actor).await? {
            let sent = || book.upload().made_at().strftime("%Y-%m-%d").to_string();
            let title = book
                .title(&mut tx)
                .await?
                .map_or_else(sent, |title| tidy(&title, LONGEST_NAME));
            listed.push(ListedBook {
                code: cx.signer.code(book.upload().into()),
                title: format!("{title} ({})", book.positions),
                positions: book.positions,
            });
        }
        let titles =
            |tasks: Vec<HomeworkTask>| tasks.iter().map(|task| language.task(task)).collect();
        let themes = assignments::themes(variant).into_iter();
        Ok(HomeworkForm {
            variant: variant.name(),
            longest_name: LONGEST_NAME,
            themes: themes
                .map(|theme| (theme.name(), language.theme(theme)))
                .collect(),
            lessons: titles(assignments::lessons(variant)),
            drills: titles(assignments::drills(variant)),
            books: listed,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetHomework {
    class: Option<String>,
    /// May be empty, as may `last_day`.
    name: String,
    last_day: String,
    /// The browser's. A class has its own.
    zone: String,
    material: HomeworkMaterial,
}

/// A `part` is its first and last numbers.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
enum HomeworkMaterial {
    Puzzles {
        #[cfg_attr(test, ts(type = "string"))]
        variant: Variant,
        theme: Option<String>,
        difficulty: u16,
        count: usize,
    },
    Lessons {
        #[cfg_attr(test, ts(type = "string"))]
        variant: Variant,
        part: (usize, usize),
    },
    Drills {
        #[cfg_attr(test, ts(type = "string"))]
        variant: Variant,
        part: (usize, usize),
    },
    Book {
        book: String,
        /// With none, as the file was read when it was sent.
        #[cfg_attr(test, ts(type = "string | null"))]
        variant: Option<Variant>,
        part: (usize, usize),
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NewHomework {
    code: String,
    /// If the engine must first look at its positions, what to ask `homework_is_ready` about.
    job: Option<String>,
}

fn name(text: &str) -> Option<String> {
    Some(tidy(text, usize::MAX)).filter(|name| !name.is_empty())
}

fn due(text: &str, language: Language) -> Result<Option<Due>> {
    let day = (!text.is_empty())
        .then(|| text.parse().map(Day::Date).map(Due::On))
        .transpose();
    day.map_err(|_| Error::Unreadable(say!(language, "homework-bad-date")))
}

impl HomeworkMaterial {
    async fn read(self, cx: &Context, viewer: &Viewer) -> Result<Material> {
        Ok(match self {
            Self::Puzzles {
                variant,
                theme,
                difficulty,
                count,
            } => Material::Puzzles {
                variant,
                theme: theme
                    .map(|name| name.parse().or(Err(Refusal::NotFound)))
                    .transpose()?,
                difficulty: difficulty.into(),
                count,
            },
            Self::Lessons {
                variant,
                part: (first, last),
            } => Material::Lessons(variant, Some(first..=last)),
            Self::Drills {
                variant,
                part: (first, last),
            } => Material::Drills(variant, Some(first..=last)),
            Self::Book {
                book,
                variant,
                part: (first, last),
            } => {
                let (mut tx, actor) = viewer.read(cx).await?;
                let book = books::find(&mut tx, &actor, Some(read_id(cx, &book)?)).await?;
                drop(tx);
                Material::Own(books::read(&cx.service, book, Some(first..=last), variant).await?)
            }
        })
    }
}

impl Call for SetHomework {
    const NAME: &str = "set_homework";
    type Reply = NewHomework;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<NewHomework> {
        let heading = Heading {
            class: self.class.map(|code| read_id(cx, &code)).transpose()?,
            name: name(&self.name),
            due: due(&self.last_day, viewer.language)?,
            zone: Zone::named(&self.zone),
        };
        let material = self.material.read(cx, viewer).await?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let (id, job) = match assignments::set(&mut tx, &actor, heading, material).await? {
            Prepared::Set(id) => (id, None),
            Prepared::Solving(job, id) => (id, Some(cx.signer.code(job.into()))),
        };
        tx.commit().await?;
        Ok(NewHomework {
            code: cx.signer.code(id.into()),
            job,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct HomeworkIsReady {
    code: String,
    job: String,
}

impl Call for HomeworkIsReady {
    const NAME: &str = "homework_is_ready";
    type Reply = bool;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<bool> {
        let (job, id) = (read_id(cx, &self.job)?, read_id(cx, &self.code)?);
        let (mut tx, actor) = viewer.read(cx).await?;
        Ok(assignments::is_ready(&mut tx, &actor, job, id).await?)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ChangeHomework {
    code: String,
    name: String,
    /// With none, it stays as it is, even if it has passed.
    last_day: Option<String>,
}

impl Call for ChangeHomework {
    const NAME: &str = "change_homework";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let due = self
            .last_day
            .map(|text| due(&text, viewer.language))
            .transpose()?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let given = open(cx, &mut tx, &actor, &self.code).await?;
        assignments::change(&mut tx, &actor, given, Some(name(&self.name)), due).await?;
        Ok(tx.commit().await?)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DeleteHomework {
    code: String,
}

impl Call for DeleteHomework {
    const NAME: &str = "delete_homework";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let given = open(cx, &mut tx, &actor, &self.code).await?;
        assignments::delete(&mut tx, &actor, &given).await?;
        Ok(tx.commit().await?)
    }
}
