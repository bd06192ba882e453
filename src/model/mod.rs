//! The plain data of each feature, which the store keeps, the service changes, and the chat and the
//! live board show. It stands below all of them, so that none has to import another for a type.
//!
//! Games and tournaments have rules of their own, and so have their own modules.

mod classes;
mod clubs;
mod explorer;
mod homework;
mod jobs;
mod lessons;
mod moderation;
mod people;
mod play;
mod puzzles;
mod study;
mod training;

pub(crate) use self::classes::{Class, ClassId, ClassSettings, Pupil};
pub(crate) use self::clubs::{Club, ClubClock, ClubId, ClubSettings, Field, GamesPlace};
pub(crate) use self::explorer::{GameAddress, GameSource, Results};
pub(crate) use self::homework::{
    Answer, Assignment, Checked, Exercise, Homework, HomeworkDetails, HomeworkTask, Mark, PlayOut,
    WrongMove,
};
pub(crate) use self::jobs::Job;
pub(crate) use self::lessons::{Lesson, LessonProgress, LessonStep};
pub(crate) use self::moderation::{Ban, Report};
pub(crate) use self::people::{Block, Guest, PersonalEvent, Platform, Player, Topic};
pub(crate) use self::play::{
    Announcement, Attendance, GameVersion, Ladder, LineStatus, Phrase, ProcessId, RatingChange,
    Seek, Standing, TalkLine, Tally,
};
pub(crate) use self::puzzles::{
    Hint, OwnGame, OwnMistake, Progress, Purpose, Puzzle, PuzzleTry, Refutation, Refuted,
    Repetition, Run, Streak,
};
pub(crate) use self::study::{
    Analysis, AnalysisState, AnalysisSummary, Entry, Evaluation, Fault, Import, ImportDetails,
    UploadHeader, Variation,
};
pub(crate) use self::training::DrillResult;
