//! What a button under a lesson's board carries.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::model::LessonStep;

/// All that the board is to show after the tap. It is written as `russian:chains:1:m:0:2`, with `h`
/// in place of `m` for a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::chat) struct LessonTap {
    pub step: LessonStep,
    /// The learner's moves, each by its place in `ordered_moves`.
    pub moves: Vec<usize>,
    pub shows_hint: bool,
}

impl LessonTap {
    /// The start of an exercise.
    pub(in crate::chat) fn at(step: LessonStep) -> Self {
        Self {
            step,
            moves: Vec::new(),
            shows_hint: false,
        }
    }

    fn read(data: &str) -> Option<Self> {
        let mut parts = data.split(':');
        let step = LessonStep {
            variant: parts.next()?.parse().ok()?,
            lesson: parts.next()?.parse().ok()?,
            index: parts.next()?.parse().ok()?,
        };
        let shows_hint = parts.next().filter(|&kind| matches!(kind, "h" | "m"))? == "h";
        let moves = parts
            .map(|index| index.parse().ok())
            .collect::<Option<_>>()?;
        Some(Self {
            step,
            moves,
            shows_hint,
        })
    }
}

impl fmt::Display for LessonTap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let LessonStep {
            variant,
            lesson,
            index,
        } = self.step;
        let kind = if self.shows_hint { 'h' } else { 'm' };
        write!(f, "{variant}:{lesson}:{index}:{kind}")?;
        self.moves.iter().try_for_each(|mv| write!(f, ":{mv}"))
    }
}

impl FromStr for LessonTap {
    type Err = ();

    fn from_str(data: &str) -> Result<Self, ()> {
        Self::read(data).ok_or(())
    }
}
