//! The calls of a class's screen: its page, its roster and its boards.

use serde::{Deserialize, Serialize};

use super::homework::{HomeworkSet, LISTED_SETS};
use crate::game::{Game, Zone};
use crate::i18n::classes::{BoardNames, in_brief};
use crate::i18n::{say, tidy};
use crate::model::{Class, ClassSettings};
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::rules::{Side, Variant};
use crate::service::clubs::classes::{self, ClassView, LONGEST_NAME};
use crate::service::clubs::{class_games, homework, homework_results, roster};
use crate::service::people::invitations;
use crate::web::api::{Call, Error, Result, read_id};
use crate::web::clock_choice::{self, ClockChoice};
use crate::web::context::Context;
use crate::web::events::tournament_session::TournamentBoard;
use crate::web::people::auth::Viewer;
use crate::web::socket::diagram::Diagram;

/// Of those who wait for a game, this many are named.
const MOST_WAITING: usize = 30;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListClasses {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClassList {
    classes: Vec<ListedClass>,
    is_guest: bool,
    longest_name: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedClass {
    code: String,
    name: String,
    is_coach: bool,
}

impl Call for ListClasses {
    const NAME: &str = "classes";
    type Reply = ClassList;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<ClassList> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let listed = |class: Class| ListedClass {
            code: cx.signer.code(class.id.into()),
            name: class.settings.name,
            is_coach: class.coach == actor.player,
        };
        Ok(ClassList {
            classes: classes::of(&mut tx, actor.player)
                .await?
                .into_iter()
                .map(listed)
                .collect(),
            is_guest: actor.is_guest(),
            longest_name: LONGEST_NAME,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CreateClass {
    name: String,
    /// The browser's.
    zone: String,
}

impl Call for CreateClass {
    const NAME: &str = "create_class";
    /// Its code.
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let variant = Preferences::load(&mut tx, actor.player).await?.variant;
        let (name, zone) = (tidy(&self.name, usize::MAX), Zone::named(&self.zone));
        let class = classes::create(&mut tx, &actor, name, variant, zone).await?;
        tx.commit().await?;
        Ok(cx.signer.code(class.id.into()))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReadClass {
    code: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClassPage {
    name: String,
    summary: String,
    /// What the coach sees of a pupil.
    notice: String,
    homework: Vec<HomeworkSet>,
    /// The reader is one or the other.
    pupil: Option<PupilsPart>,
    coach: Option<CoachsPart>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PupilsPart {
    code: String,
    shares: bool,
    is_present: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CoachsPart {
    has_pupils: bool,
    link: Option<String>,
    variant: &'static str,
    clock: String,
    clocks: Vec<(String, String)>,
    zone: String,
    is_open: bool,
    longest_name: usize,
}

impl Call for ReadClass {
    const NAME: &str = "class";
    type Reply = ClassPage;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<ClassPage> {
        let (language, (mut tx, actor)) = (viewer.language, viewer.read(cx).await?);
        let view = ClassView::open(&mut tx, &actor, read_id(cx, &self.code)?).await?;
        let sets = homework::of_class(&mut tx, &view, 0, LISTED_SETS).await?;
        let mut listed = HomeworkSet::list(cx, &mut tx, &actor, &sets, language).await?;
        let (settings, of) = (&view.class.settings, view.headcount.pupils);
        if let Some(taught) = view.taught() {
            let counts = homework_results::count_finishers(&mut tx, taught, &sets).await?;
            for (set, count) in listed.iter_mut().zip(counts) {
                set.finishers = Some(say!(language, "homework-finishers", count = count, of = of));
            }
        }
        let mut clocks = clock_choice::offered(Some(settings.clock), language);
        clocks.retain(|(clock, _)| clock.contains('+'));
        Ok(ClassPage {
            name: settings.name.clone(),
            summary: language.class_summary(&view),
            notice: say!(language, "class-notice"),
            homework: listed,
            pupil: view.own.as_ref().map(|own| PupilsPart {
                code: cx.signer.code(own.player.id.into()),
                shares: own.shares,
                is_present: own.is_present(tx.wall_clock()),
            }),
            coach: view.is_coach.then(|| CoachsPart {
                has_pupils: of > 0,
                link: invitations::to_class(&tx, &view.class).map(|link| link.url),
                variant: settings.variant.name(),
                clock: settings.clock.to_string(),
                clocks,
                zone: settings.zone.to_string(),
                is_open: settings.is_open,
                longest_name: LONGEST_NAME,
            }),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ActInClass {
    code: String,
    action: ClassAction,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum ClassAction {
    Share {
        shares: bool,
    },
    Present {
        pupil: String,
        is_present: bool,
    },
    Remove {
        pupil: String,
    },
    Pair,
    Change {
        name: String,
        #[cfg_attr(test, ts(type = "string"))]
        variant: Variant,
        #[cfg_attr(test, ts(type = "string"))]
        clock: ClockChoice,
        /// With none, it stays as it is.
        zone: Option<String>,
        is_open: bool,
    },
    Delete,
}

impl Call for ActInClass {
    const NAME: &str = "act_in_class";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let id = read_id(cx, &self.code)?;
        let (mut transaction, actor) = viewer.begin(cx, Priority::Answer).await?;
        let (tx, actor) = (&mut transaction, &actor);
        match self.action {
            ClassAction::Share { shares } => classes::set_shares(tx, actor, id, shares).await,
            ClassAction::Present { pupil, is_present } => {
                classes::set_present(tx, actor, id, read_id(cx, &pupil)?, is_present).await
            }
            ClassAction::Remove { pupil } => {
                classes::remove_pupil(tx, actor, id, read_id(cx, &pupil)?).await
            }
            ClassAction::Pair => class_games::pair(tx, actor, id).await,
            ClassAction::Change {
                name,
                variant,
                clock,
                zone,
                is_open,
            } => {
                let unknown = || Error::Unreadable(say!(viewer.language, "class-bad-zone"));
                let zone = zone
                    .map(|name| Zone::named(name.trim()).ok_or_else(unknown))
                    .transpose()?;
                let edit = |settings: &mut ClassSettings| {
                    *settings = ClassSettings {
                        name: tidy(&name, usize::MAX),
                        variant,
                        clock: clock.0,
                        zone: zone.unwrap_or(settings.zone.clone()),
                        is_open,
                    }
                };
                classes::change(tx, actor, id, edit).await
            }
            ClassAction::Delete => classes::delete(tx, actor, id).await,
        }?;
        Ok(transaction.commit().await?)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReadRoster {
    code: String,
    weeks_ago: u8,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RosterPage {
    week: String,
    has_earlier: bool,
    pupils: Vec<RosterRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RosterRow {
    code: String,
    name: String,
    is_present: bool,
    /// Their week in one line, and in full.
    brief: String,
    lines: Vec<String>,
}

impl Call for ReadRoster {
    const NAME: &str = "roster";
    type Reply = RosterPage;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<RosterPage> {
        let (language, (mut tx, actor)) = (viewer.language, viewer.read(cx).await?);
        let view = ClassView::open(&mut tx, &actor, read_id(cx, &self.code)?).await?;
        let roster = roster::of_week(&mut tx, view.must_teach()?, self.weeks_ago).await?;
        let names = language.pupils(roster.rows.iter().map(|(pupil, _)| pupil));
        let rows = roster
            .rows
            .iter()
            .zip(names)
            .map(|((pupil, work), name)| RosterRow {
                code: cx.signer.code(pupil.player.id.into()),
                name,
                is_present: pupil.is_present(tx.wall_clock()),
                brief: in_brief(work),
                lines: language.work(pupil, work),
            });
        Ok(RosterPage {
            week: language.week(&roster),
            has_earlier: roster.has_earlier,
            pupils: rows.collect(),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReadClassBoards {
    code: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClassBoards {
    running: Vec<TournamentBoard>,
    /// Each game's code, and its players with the result.
    finished: Vec<[String; 2]>,
    waiting: Option<String>,
}

impl Call for ReadClassBoards {
    const NAME: &str = "class_boards";
    type Reply = ClassBoards;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<ClassBoards> {
        let (language, (mut tx, actor)) = (viewer.language, viewer.read(cx).await?);
        let view = ClassView::open(&mut tx, &actor, read_id(cx, &self.code)?).await?;
        let boards = class_games::boards(&mut tx, view.must_teach()?).await?;
        let names = BoardNames::new(&boards, language);
        let (finished, running): (Vec<_>, _) = boards.games.iter().partition(|game| game.is_over());
        let board = |game: &Game| {
            TournamentBoard::new(
                cx,
                game,
                Diagram::of(&game.line),
                Side::BOTH.map(|side| names.at(game, side)),
            )
        };
        let result = |game: &Game| [cx.signer.code(game.id.into()), names.pairing(game)];
        Ok(ClassBoards {
            running: running.into_iter().map(board).collect(),
            finished: finished.into_iter().map(result).collect(),
            waiting: names.waiting(MOST_WAITING),
        })
    }
}
