//! What is said of a puzzle, in the chat and in the app alike.

use super::names::{colour, numbered};
use super::{Language, say, why};
use crate::engine::{Facts, Theme};
use crate::game::Goal;
use crate::model::{Hint, OwnMistake, Purpose, Puzzle, Refuted, Run};
use crate::service::training::puzzle_view::{Aftermath, Mode, PuzzleView};
use crate::service::training::streaks::StreakView;
use crate::store::Result;

impl Language {
    pub(crate) fn puzzle(self, puzzle: &Puzzle) -> String {
        match puzzle.progress.purpose {
            None => say!(self, "puzzle-title", rating = puzzle.rating),
            Some(Purpose::Daily) => say!(self, "daily-title"),
            Some(Purpose::OwnDaily { .. }) => say!(self, "live-puzzles-daily"),
            Some(Purpose::Homework { number, of, .. }) => {
                say!(self, "homework-puzzle", number = number, of = of)
            }
            Some(Purpose::Repetition(None)) => say!(self, "puzzle-title-again"),
            Some(Purpose::Repetition(Some(_))) => say!(self, "puzzle-title-own"),
            Some(Purpose::Run(_)) => say!(self, "live-puzzles-run"),
        }
    }

    /// "White to play and win", and after that "Right. Keep going."
    pub(crate) fn puzzle_task(self, puzzle: &Puzzle) -> String {
        let side = colour(puzzle.solution.start().turn());
        match puzzle.progress.goal {
            _ if puzzle.progress.plies > 0 => say!(self, "puzzle-right"),
            // It may win no more than a man, or only save the game.
            _ if puzzle.own_game().is_some() => say!(self, "puzzle-task-own"),
            Goal::Win => say!(self, "puzzle-task", side = side),
            Goal::Draw => say!(self, "puzzle-task-draw", side = side),
        }
    }

    /// Where an unfinished puzzle is from, or how its run stands.
    pub(crate) fn puzzle_context(self, puzzle: &Puzzle) -> Option<String> {
        if let Some(run) = puzzle.run() {
            return Some(self.run_standing(run));
        }
        if puzzle.progress.is_met_again && puzzle.progress.plies == 0 {
            return Some(say!(self, "puzzle-met-again"));
        }
        Some(match puzzle.own_game()?.mistake {
            OwnMistake::Missed => say!(self, "puzzle-own-missed"),
            OwnMistake::Allowed => say!(self, "puzzle-own-allowed"),
        })
    }

    /// The idea, once it has been asked for. Where there is none, the piece to move.
    pub(crate) fn puzzle_hint(self, puzzle: &Puzzle) -> Option<String> {
        (puzzle.progress.hint).filter(|&hint| hint == Hint::Idea)?;
        let solution = &puzzle.solution;
        let next = solution.moves().get(puzzle.progress.plies)?;
        // The idea is that of the whole solution, and would mislead in the middle of it.
        let facts = (puzzle.progress.plies == 0).then(|| Facts::of_solution(solution));
        let hint = facts.and_then(|facts| why::hint(&facts, self));
        let square = next.from().name(solution.variant());
        let hint = hint.unwrap_or_else(|| say!(self, "puzzle-hint-piece", square = square));
        Some(format!("💡 {hint}"))
    }

    /// In a race it tells the others nothing.
    pub(crate) fn wrong_move(self, puzzle: &Puzzle, mode: Mode, refuted: &Refuted) -> String {
        let verdict = match mode {
            Mode::Race => return say!(self, "puzzle-wrong-in-group"),
            Mode::Alone if puzzle.run().is_some() => say!(self, "puzzle-missed"),
            Mode::Alone => say!(self, "puzzle-wrong"),
        };
        match self.refutation(refuted) {
            Some(why) => format!("{verdict} {why}"),
            None => verdict,
        }
    }

    /// What a wrong move allows, if that is proved.
    pub(crate) fn refutation(self, refuted: &Refuted) -> Option<String> {
        let tail = refuted.is_proved.then(|| refuted.tail())?;
        why::lets(&Facts::of(&tail, !tail.start().turn()), self)
    }

    /// How a puzzle has ended.
    pub(crate) fn puzzle_verdict(self, shown: &PuzzleView) -> String {
        let progress = &shown.puzzle.progress;
        match (&shown.winner, shown.mode, shown.puzzle.run()) {
            (.., Some(run)) if progress.successor.is_none() => {
                say!(self, "run-over", score = run.score)
            }
            (None, _, Some(_)) => say!(self, "puzzle-missed"),
            (None, ..) => say!(self, "puzzle-answer"),
            (Some(_), Mode::Alone, _)
                if progress.intended.is_some() && shown.puzzle.own_game().is_none() =>
            {
                say!(self, "puzzle-solved-otherwise")
            }
            (Some(_), Mode::Alone, _) => say!(self, "puzzle-solved"),
            (Some(winner), Mode::Race, _) => say!(self, "puzzle-won", name = self.player(winner)),
        }
    }

    /// What a finished puzzle was about, and what follows from it.
    pub(crate) fn puzzle_notes(self, puzzle: &Puzzle, after: &Aftermath) -> Result<Vec<String>> {
        if let Some(run) = puzzle.run() {
            return Ok(vec![match puzzle.progress.successor {
                Some(_) => self.run_standing(run),
                None if run.score > run.best => say!(self, "run-record"),
                None => self.best_run(run.best),
            }]);
        }
        let solution = puzzle.intended()?;
        // A small screen cuts off the last ones.
        let mut notes = Vec::new();
        if let (Some(streak), Some(Purpose::OwnDaily { day })) =
            (&after.streak, puzzle.progress.purpose)
        {
            notes.push(match day < streak.today && !streak.is_solved_today {
                true => say!(self, "streak-earlier-day"),
                false => self.streak(streak),
            });
        }
        if puzzle.progress.intended.is_some() {
            let moves = numbered(&solution, 0..solution.len());
            notes.push(say!(self, "puzzle-intended", moves = moves));
        }
        notes.extend(why::idea(&Facts::of_solution(&solution), self));
        notes.extend((after.returns_in).map(|days| say!(self, "puzzle-returns", days = days)));
        let themes = Theme::of(&solution).into_iter();
        let themes: Vec<_> = themes.map(|theme| self.theme(theme)).collect();
        notes.extend((!themes.is_empty()).then(|| format!("🏷 {}", themes.join(" · "))));
        Ok(notes)
    }

    pub(crate) fn streak(self, streak: &StreakView) -> String {
        match streak.days {
            0 => say!(self, "streak-none"),
            days => say!(self, "streak", days = days, best = streak.best),
        }
    }

    pub(crate) fn best_run(self, best: i64) -> String {
        match best {
            0 => say!(self, "run-rules", misses = Run::MISSES),
            _ => say!(self, "run-best", best = best),
        }
    }

    fn run_standing(self, run: Run) -> String {
        say!(
            self,
            "run-standing",
            score = run.score,
            misses = run.misses,
            most = Run::MISSES
        )
    }
}
