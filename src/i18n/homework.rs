//! Homework and its marks, as the chat and the app both show them.

use jiff::civil::Date;

use super::names::numbered;
use super::spreadsheet::{self, Cell};
use super::{Document, Language, say};
use crate::game::Moment;
use crate::model::{Homework, HomeworkTask, Mark};
use crate::rules::Variant;
use crate::service::clubs::books::MOST_EXERCISES;
use crate::service::clubs::homework_results::{Miss, PupilResult};
use crate::store;

/// Of the wrong moves in one position, this many are named.
const MOST_WRONG_MOVES: usize = 3;

impl Language {
    /// Its coach's name for it, or `Homework 3`.
    pub(crate) fn homework_name(self, given: &Homework) -> String {
        match (&given.details.name, given.details.serial) {
            (Some(name), _) => name.clone(),
            (None, Some(number)) => say!(self, "homework-numbered", number = number),
            (None, None) => say!(self, "homework-title"),
        }
    }

    /// `Sun 1 Mar · 5 puzzles · Russian · Sacrifice`.
    pub(crate) fn homework(self, given: &Homework) -> String {
        let (details, count) = (&given.details, given.size());
        let set_at = details
            .set_at
            .unwrap_or(Moment(given.id.made_at().as_millisecond()));
        let count = match details.tasks.first() {
            None | Some(HomeworkTask::Position(_)) => say!(self, "homework-count", count = count),
            Some(HomeworkTask::Lesson(..)) => say!(self, "homework-lessons", count = count),
            Some(HomeworkTask::Drill(..)) => say!(self, "homework-drills", count = count),
        };
        let has = |&variant: &Variant| {
            given.exercises.iter().any(|one| one.variant == variant)
                || details.tasks.iter().any(|task| task.variant() == variant)
        };
        let mut parts = vec![self.short_day(details.zone.at(set_at).date()), count];
        parts.extend(
            Variant::ALL
                .into_iter()
                .filter(has)
                .map(|variant| self.variant(variant)),
        );
        parts.extend(
            details
                .theme
                .iter()
                .flat_map(|name| name.parse())
                .map(|theme| self.theme(theme)),
        );
        let mut in_book = (given.in_order().into_iter()).filter_map(|at| given.number_in_book(at));
        parts.extend(in_book.next().map(|first| match in_book.next_back() {
            Some(last) => format!("{}–{last}", self.numeral(first)),
            None => self.numeral(first),
        }));
        parts.join(" · ")
    }

    pub(crate) fn deadline(self, given: &Homework) -> Option<String> {
        let (date, zone) = (self.day(last_day(given)?), given.details.zone.to_string());
        Some(say!(self, "homework-due", date = date, zone = zone))
    }

    /// What its coach should know of the positions that did not become puzzles. Each list names at
    /// most `most` of them.
    pub(crate) fn homework_remarks(self, given: &Homework, most: usize) -> Vec<String> {
        let list = |all: &[usize]| {
            let named = all.iter().take(most).map(usize::to_string);
            let more = (all.len() > most).then(|| "…".to_owned());
            (!all.is_empty()).then(|| (all.len(), named.chain(more).collect::<Vec<_>>().join(", ")))
        };
        let count = given.positions().count();
        let remarks = [
            (count > 0).then(|| say!(self, "homework-played-out", count = count)),
            list(&given.details.disproved).map(|(count, numbers)| {
                say!(self, "homework-disproved", count = count, numbers = numbers)
            }),
            list(&given.details.left_out).map(|(count, numbers)| {
                say!(self, "homework-left-out", count = count, numbers = numbers)
            }),
        ];
        remarks.into_iter().flatten().collect()
    }

    pub(crate) fn task(self, task: &HomeworkTask) -> String {
        match task {
            &HomeworkTask::Lesson(variant, lesson) => self.lesson(lesson, variant),
            HomeworkTask::Drill(_, kind) => self.drill_kind(kind),
            HomeworkTask::Position(position) => self.numeral(position.number),
        }
    }

    /// `#21`, or the title of a lesson or a drill.
    pub(crate) fn homework_item(self, given: &Homework, index: usize) -> String {
        match given.task(index) {
            Some(task) => self.task(task),
            None => self.numeral(given.number(index)),
        }
    }

    fn numeral(self, number: usize) -> String {
        say!(self, "button-number", number = number)
    }

    pub(crate) fn mark(self, mark: Mark) -> String {
        say!(self, "homework-mark", mark = <&str>::from(mark))
    }

    /// `✅☑️❌⬜ 2/4 ⏰`, or that they have not begun.
    pub(crate) fn pupils_score(self, given: &Homework, result: &PupilResult) -> String {
        match (result.has_begun, result.is_late) {
            (false, _) => say!(self, "homework-not-begun"),
            (_, false) => score(given, &result.marks()),
            (_, true) => score(given, &result.marks()) + " ⏰",
        }
    }

    /// Each as `#2: 1. f4-e5`.
    pub(crate) fn wrong_moves(self, given: &Homework, result: &PupilResult) -> Vec<String> {
        let wrong = (given.in_order().into_iter())
            .filter_map(|index| Some((index, result.answers[index].wrong_move.as_ref()?)));
        wrong
            .map(|(index, wrong)| format!("{}: {wrong}", self.numeral(given.number(index))))
            .collect()
    }

    /// `#2: missed by 7 of 12`, and then `1. f4-e5 ×5, 1. g3-h4 ×2` if any wrong move is known.
    pub(crate) fn miss(self, given: &Homework, miss: &Miss) -> (String, Option<String>) {
        let item = self.homework_item(given, miss.index);
        let moves = miss.wrong_moves.iter().take(MOST_WRONG_MOVES);
        let moves: Vec<_> = moves
            .map(|(wrong, pupils)| format!("{wrong} ×{pupils}"))
            .collect();
        let (missed, tried) = (miss.missed, miss.tried);
        (
            say!(
                self,
                "homework-missed",
                item = item,
                missed = missed,
                tried = tried
            ),
            (!moves.is_empty()).then(|| say!(self, "homework-tried", moves = moves.join(", "))),
        )
    }

    /// None for a task.
    pub(crate) fn homework_solution(
        self,
        given: &Homework,
        index: usize,
    ) -> store::Result<Option<String>> {
        let line = given
            .exercises
            .get(index)
            .map(|one| one.line())
            .transpose()?;
        Ok(line.map(|line| {
            say!(
                self,
                "homework-solution",
                moves = numbered(&line, 0..line.len())
            )
        }))
    }

    /// A CSV file with a row for each pupil.
    pub(crate) fn homework_file(self, given: &Homework, results: &[PupilResult]) -> Document {
        let columns = ["pupil", "solved", "of", "late"];
        let mut heading = Vec::from(
            columns.map(|column| Cell::Text(say!(self, "homework-column", column = column))),
        );
        let order = given.in_order();
        for item in order.iter().map(|&index| self.homework_item(given, index)) {
            let wrong = say!(self, "homework-column-wrong-move", item = item.clone());
            heading.extend([item, wrong].map(Cell::Text));
        }
        let players: Vec<_> = results.iter().map(|result| result.pupil.clone()).collect();
        let row = |(result, name): (&PupilResult, String)| {
            let mut row = vec![Cell::Text(name)];
            row.extend(
                [solved(&result.marks()), given.size(), result.is_late.into()].map(Cell::from),
            );
            for answer in order.iter().map(|&index| &result.answers[index]) {
                let wrong = answer.wrong_move.as_ref().map(ToString::to_string);
                row.extend([self.mark(answer.mark), wrong.unwrap_or_default()].map(Cell::Plain));
            }
            row
        };
        let rows = results.iter().zip(self.entrants(&players)).map(row);
        Document {
            name: given
                .id
                .made_at()
                .strftime("damka-homework-%Y-%m-%d-%H%M.csv")
                .to_string(),
            text: spreadsheet::write([heading].into_iter().chain(rows)),
        }
    }
}

pub(crate) fn last_day(given: &Homework) -> Option<Date> {
    Some(
        given
            .details
            .zone
            .at(Moment(given.details.due?.0 - 1))
            .date(),
    )
}

pub(crate) fn sign(mark: Mark) -> &'static str {
    match mark {
        Mark::Solved => "✅",
        Mark::SolvedAfterMistake => "☑️",
        Mark::AnswerSeen => "❌",
        Mark::Unsolved => "⬜",
    }
}

pub(crate) fn solved(marks: &[Mark]) -> usize {
    marks.iter().filter(|mark| mark.is_solved()).count()
}

/// `✅☑️❌⬜ 2/4`. A book's marks are counted: `✅30 ☑️7 ❌2 ⬜223 · 37/262`.
pub(crate) fn score(given: &Homework, marks: &[Mark]) -> String {
    let counted = |kind| {
        format!(
            "{}{} ",
            sign(kind),
            marks.iter().filter(|&&mark| mark == kind).count()
        )
    };
    let kinds = [
        Mark::Solved,
        Mark::SolvedAfterMistake,
        Mark::AnswerSeen,
        Mark::Unsolved,
    ];
    let signs: String = match marks.len() > MOST_EXERCISES {
        true => kinds.map(counted).concat() + "·",
        false => given.in_order().iter().map(|&at| sign(marks[at])).collect(),
    };
    format!("{signs} {}/{}", solved(marks), marks.len())
}
