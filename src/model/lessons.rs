//! The lessons of the course, and how far a person has got with them.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::game::Moment;
use crate::rules::Variant;

/// In the order of the course, which is the same in every variant. The names are stored.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Lesson {
    Move,
    Capture,
    MustCapture,
    Chains,
    Crowning,
    King,
    TwoForOne,
    Breakthrough,
    Opposition,
    Endings,
}

impl Lesson {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;
    /// The first part teaches the rules, and a first game follows it.
    pub(crate) const LAST_OF_THE_RULES: Self = Self::King;

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Its place in the course, from 1.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    pub(crate) fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub(crate) fn is_about_the_rules(self) -> bool {
        self.number() <= Self::LAST_OF_THE_RULES.number()
    }
}

/// A lesson that a person has begun.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LessonProgress {
    pub variant: Variant,
    pub lesson: Lesson,
    /// How many of its exercises they have solved, in order. Finishing it sets this back to none.
    pub solved: usize,
    /// When they last finished it, by the wall clock.
    pub finished: Option<Moment>,
}

/// Where an exercise stands in the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LessonStep {
    pub variant: Variant,
    pub lesson: Lesson,
    /// Its place in the lesson, from 0.
    pub index: usize,
}
