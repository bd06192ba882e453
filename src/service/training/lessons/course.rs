//! The exercises of each lesson.

use super::basics;
use super::exercise::{Exercise, Goal};
use crate::model::Lesson;
use crate::notation::read_fen;
use crate::rules::Variant;

/// The second part. A combination depends on all of a variant's rules, so each variant has its own.
const IDEAS: &str = include_str!("../../../../assets/lessons.txt");

pub(super) fn exercises(variant: Variant, lesson: Lesson) -> Vec<Exercise> {
    if lesson.is_about_the_rules() {
        return basics::exercises(variant, lesson);
    }
    let goal = match lesson {
        Lesson::Breakthrough if !variant.is_giveaway() => Goal::Crown,
        _ => Goal::Win,
    };
    let read = |line: &'static str| {
        let [idea, moves, fen] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Exercise {
            idea,
            start: read_fen(variant, fen).ok()?,
            goal,
            moves: moves.parse().ok()?,
        })
    };
    let prefix = format!("{variant} {lesson} ");
    let lines = IDEAS.lines().filter_map(|line| line.strip_prefix(&prefix));
    lines
        .map(|line| read(line).expect("a tested exercise"))
        .collect()
}
