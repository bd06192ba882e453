//! The messages of `/homework` that pupils see: its menu, a set's card, and their own marks.

use super::daily::DIFFICULTIES;
use super::homework_order::USUAL_COUNT;
use super::homework_sheet;
use crate::chat::input::callback_data::{CallbackData, HomeworkKey};
use crate::chat::input::keywords::Keyword;
use crate::chat::output::view_context::ViewContext;
use crate::chat::people::guests;
use crate::chat::{Button, Command, Language, Span, Text, View, say};
use crate::game::{HomeworkId, PlayerId};
use crate::i18n::homework::{score, sign};
use crate::model::{Homework, HomeworkTask, Mark};
use crate::rules::Variant;
use crate::service::clubs::{assignments, homework};
use crate::service::people::{invitations, players};
use crate::store::Result;

const LISTED_SETS: u32 = 6;
/// Discord has room for this many buttons, and a row more.
const MOST_TASKS: usize = 20;
/// Of the positions that a remark is about, this many are named. The app names them all.
const MOST_NAMED: usize = 30;

pub(super) fn button(label: impl Into<String>, given: &Homework, key: HomeworkKey) -> Button {
    Button::new(label, &CallbackData::Homework(given.code.clone(), key))
}

/// Adds a set to a numbered list.
pub(super) fn listed(text: Text, number: usize, given: &Homework, language: Language) -> Text {
    text.paragraph(format!("{number}. {}", language.homework_name(given)))
        .line(language.homework(given))
        .lines(language.deadline(given))
}

/// How to set homework and, in a private chat, the sets in which its owner has a part.
pub(in crate::chat) async fn menu(
    cx: &mut ViewContext<'_>,
    variant: Variant,
) -> Result<Option<View>> {
    let language = cx.language;
    let how = say!(
        language,
        "homework-how",
        count = USUAL_COUNT,
        game = language.game(variant)
    );
    let mut text = Text::titled(say!(language, "homework-title")).line(how);
    let mut buttons = Vec::new();
    if let Some(owner) = cx.chat.owner {
        let sets = homework::of(cx.tx, owner, LISTED_SETS).await?;
        for (given, number) in sets.iter().zip(1..) {
            text = listed(text, number, given, language);
            let (label, key) = if given.coach == owner {
                (
                    say!(language, "button-homework-results"),
                    HomeworkKey::Results,
                )
            } else {
                text = text.line(score(given, &homework::marks(cx.tx, given, owner).await?));
                (say!(language, "button-homework-solve"), HomeworkKey::Solve)
            };
            buttons.push(button(format!("{number} · {label}"), given, key));
        }
    }
    let set = |label, words: &str| Button::run(label, Command::Homework, words);
    let from_book = DIFFICULTIES.map(|rating| {
        let label = say!(language, "difficulty", rating = rating);
        set(label, &format!("{} {rating}", variant.name()))
    });
    let others = [
        set(say!(language, "button-homework-file"), Keyword::File.name()),
        homework_sheet::opener(say!(language, "button-more"), String::new()),
        Button::run(say!(language, "button-classes"), Command::Class, ""),
    ];
    Ok(Some(
        View::new(text).row(from_book).row(others).rows(2, buttons),
    ))
}

pub(in crate::chat) async fn card(
    cx: &mut ViewContext<'_>,
    id: HomeworkId,
) -> Result<Option<View>> {
    let Some(given) = homework::get(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, class) = (cx.language, homework::class_of(cx.tx, &given).await?);
    let coach = language.player(&players::get(cx.tx, given.coach).await?);
    let mut text = Text::titled(say!(language, "homework-from", coach = coach))
        .lines(class.as_ref().map(|class| class.settings.name.clone()))
        .line(language.homework_name(&given))
        .line(language.homework(&given))
        .lines(language.deadline(&given));
    let solve = button(
        say!(language, "button-homework-solve"),
        &given,
        HomeworkKey::Solve,
    );
    if cx.chat.owner.is_some_and(|owner| owner != given.coach) {
        return Ok(Some(View::new(text).row([solve])));
    }
    text = text.lines(language.homework_remarks(&given, MOST_NAMED));
    text = match class {
        Some(_) => text.paragraph(say!(language, "homework-for-the-class")),
        None => {
            let text = text.paragraph(say!(language, "homework-invitation"));
            let text = text.line(Span::Invitation(given.code.clone()));
            guests::with_link(text, invitations::to_homework(cx.tx, &given), language)
        }
    };
    if cx.chat.owner.is_some() {
        text = text
            .paragraph(say!(language, "homework-to-a-group") + " ")
            .then(Span::Code(format!("/homework {}", given.code)));
    }
    let results = button(
        say!(language, "button-homework-results"),
        &given,
        HomeworkKey::Results,
    );
    Ok(Some(View::new(text).row([solve, results])))
}

/// A pupil's marks once no puzzle is left, with a button for each task that is.
pub(in crate::chat) async fn done(
    cx: &mut ViewContext<'_>,
    id: HomeworkId,
    pupil: PlayerId,
) -> Result<Option<View>> {
    let Some(given) = homework::get(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, marks) = (cx.language, homework::marks(cx.tx, &given, pupil).await?);
    if !marks.contains(&Mark::Unsolved) {
        let text = Text::titled(say!(language, "homework-done"))
            .line(score(&given, &marks))
            .paragraph(say!(language, "homework-legend"));
        let more = Button::run(say!(language, "button-puzzle"), Command::Puzzle, "");
        return Ok(Some(View::new(text).row([more])));
    }
    let mut text = Text::titled(language.homework_name(&given)).lines(language.deadline(&given));
    let tasks = (0..given.size()).filter_map(|index| Some((index, given.task(index)?)));
    let is_open = |&(index, _): &(usize, _)| marks[index] == Mark::Unsolved;
    if given.positions().next().is_some() {
        text =
            (text.line(score(&given, &marks))).paragraph(say!(language, "live-homework-play-how"));
    } else {
        text = text.line(say!(language, "homework-tasks-how")).then("\n");
        for (index, task) in tasks.clone() {
            let (sign, number) = (sign(marks[index]), given.number(index));
            text = text.line(format!("{sign} {number}. {}", language.task(task)));
        }
    }
    let buttons = tasks.filter(is_open).take(MOST_TASKS).map(|(index, task)| {
        let label = say!(language, "button-number", number = given.number(index));
        opener(label, &given, task)
    });
    let refresh = button(say!(language, "button-refresh"), &given, HomeworkKey::Solve);
    Ok(Some(View::new(text).rows(5, buttons).row([refresh])))
}

fn opener(label: String, given: &Homework, task: &HomeworkTask) -> Button {
    let variant = task.variant();
    let (command, all) = match task {
        HomeworkTask::Lesson(..) => (Command::Learn, assignments::lessons(variant)),
        HomeworkTask::Drill(..) => (Command::Drill, assignments::drills(variant)),
        HomeworkTask::Position(one) => return button(label, given, HomeworkKey::Play(one.number)),
    };
    let number = all.iter().take_while(|&other| other != task).count() + 1;
    Button::run(label, command, &format!("{variant} {number}"))
}
