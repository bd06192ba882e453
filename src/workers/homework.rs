//! The engine's work on homework: it solves the positions that came with no solution, and checks
//! alternative solutions. A position that it cannot solve is played out, if its result is known.

use std::sync::Arc;
use std::time::Duration;

use super::WorkerContext;
use super::engine_thread::EngineThread;
use super::job_error::JobError;
use crate::engine::{AnalysisLimits, Choice, Endgames, Engine};
use crate::game::{Goal, Outcome};
use crate::model::{Assignment, Checked, Exercise, Job};
use crate::rules::{Line, Move, Verdict};
use crate::service::clubs::exercises::{MOST_MOVES, ending_with_solver};
use crate::service::clubs::{assignments, play_outs};
use crate::service::jobs;
use crate::store;

/// Scores, in hundredths of a man. A move counts as the only win if it scores at least `WINNING` and
/// no other scores above `NOT_WINNING`. The gap keeps a move that nearly wins from being marked wrong.
const WINNING: i32 = 75;
const NOT_WINNING: i32 = 35;
/// The size of each search. With a limit in time, the solution would depend on the load.
const NODES: u64 = 50_000;

pub(super) struct Solver {
    context: WorkerContext,
}

impl Solver {
    pub(super) fn new(context: &WorkerContext) -> Self {
        Self {
            context: context.clone(),
        }
    }

    pub(super) async fn solve(&self, job: &Job, assignment: Assignment) -> Result<(), JobError> {
        let context = &self.context;
        let read = |one: &Exercise| Ok((one.line()?, one.goal, one.alternative_lines()?));
        let problems = assignment.exercises.iter().map(read);
        let problems = problems.collect::<store::Result<Vec<_>>>()?;
        let results = play_outs::stated_results(&assignment.exercises)?;
        let endgames = Arc::clone(context.service.endgames());
        let mut limits = AnalysisLimits::new(2, Duration::from_mins(1));
        (limits.nodes, limits.stop) = (NODES, Arc::clone(&context.stop));
        let work = move |engine: &mut Engine| {
            let solve = |((line, goal, alternatives), stated): ((Line, Goal, Vec<Line>), _)| {
                let mut judge = Judge {
                    engine,
                    limits: &limits,
                    goal,
                };
                if !line.is_empty() {
                    let alternatives = judge.sound_ones(&line, alternatives);
                    return Checked::Solved(Exercise::new(&line, goal, &alternatives));
                }
                let only = judge.solution(line.clone()).map(|only| vec![only]);
                let solutions = only.or_else(|| judge.first_moves(&line));
                match solutions.as_deref() {
                    Some([best, others @ ..]) => Checked::Solved(Exercise::new(best, goal, others)),
                    _ => (judge.play_out(&endgames, line, stated)).unwrap_or(Checked::Unusable),
                }
            };
            problems
                .into_iter()
                .zip(results)
                .map(solve)
                .collect::<Vec<_>>()
        };
        let thread = EngineThread::new(context, true);
        let solved = thread.run("homework", work).await;
        let solved = solved.ok_or(JobError::Panicked)?;
        let resumed = jobs::resume(&context.service, job).await?;
        let mut tx = resumed.ok_or(JobError::NotOurs)?;
        assignments::finish_solving(&mut tx, job, assignment, solved).await?;
        Ok(tx.commit().await?)
    }
}

/// The engine at work on one exercise.
struct Judge<'a> {
    engine: &'a mut Engine,
    limits: &'a AnalysisLimits,
    goal: Goal,
}

impl Judge<'_> {
    /// The lowest score that reaches the goal, and the highest that clearly misses it.
    fn thresholds(&self) -> (i32, i32) {
        match self.goal {
            Goal::Win => (WINNING, NOT_WINNING),
            Goal::Draw => (-NOT_WINNING, -WINNING),
        }
    }

    /// Plays on against the best defence for as long as exactly one move reaches the goal.
    fn solution(&mut self, mut line: Line) -> Option<Line> {
        let mut solved = 0;
        while line.len() < 2 * MOST_MOVES
            && let Some(mv) = self.only_move(&line)
            && line.push(mv).is_ok()
        {
            solved = line.len();
            let reply = self.best_move(&line);
            if reply.is_none_or(|reply| line.push(reply).is_err()) {
                break;
            }
        }
        line.truncate(solved);
        (solved > 0).then_some(line)
    }

    /// Each first move that reaches the goal, the best first, if all the others clearly miss it.
    /// An ending often has several. Where no move misses it, there is nothing to find.
    fn first_moves(&mut self, start: &Line) -> Option<Vec<Line>> {
        let ((enough, too_little), mut limits) = (self.thresholds(), self.limits.clone());
        let moves = start.position().legal_moves().len();
        limits.lines = moves;
        let all = self.engine.analyse(start, &limits, |_| {})?.lines;
        let (good, bad): (Vec<_>, Vec<_>) =
            all.iter().partition(|one| one.score.hundredths() >= enough);
        let is_clear = bad.iter().all(|one| one.score.hundredths() <= too_little);
        let line = |choice: &Choice| {
            let mut line = start.clone();
            line.play(choice.mv);
            line
        };
        (all.len() == moves && is_clear && !bad.is_empty())
            .then(|| good.into_iter().map(line).collect())
    }

    /// The pupil plays the winner. If the loser is to move, the engine makes that move.
    fn play_out(
        &mut self,
        endgames: &Endgames,
        mut line: Line,
        stated: Option<Outcome>,
    ) -> Option<Checked> {
        let stated = stated.filter(|_| line.verdict().is_none())?;
        let result = play_outs::proven_result(endgames, &line).unwrap_or(stated);
        if result == Outcome::Win(!line.start().turn()) {
            line.play(self.best_move(&line)?);
        }
        let goal = match result {
            Outcome::Win(_) => Goal::Win,
            Outcome::Draw => Goal::Draw,
        };
        line.verdict().is_none().then(|| Checked::PlayOut {
            exercise: Exercise::new(&Line::new(line.position()), goal, &[]),
            is_disproved: result != stated,
        })
    }

    /// The alternatives that end in a position which reaches the goal.
    fn sound_ones(&mut self, solution: &Line, alternatives: Vec<Line>) -> Vec<Line> {
        let (mut enough, _) = self.thresholds();
        if self.goal == Goal::Draw && !alternatives.is_empty() {
            // A drawn ending often scores far below zero, so it is enough to equal the solution.
            enough = enough.min(self.solvers_score(solution));
        }
        let sound = (alternatives.into_iter()).filter(|line| self.solvers_score(line) >= enough);
        sound.map(ending_with_solver).collect()
    }

    /// The score at the end of a line, for the side that made its first move.
    fn solvers_score(&mut self, line: &Line) -> i32 {
        let solver = line.start().turn();
        let (side, score) = match line.verdict() {
            Some(Verdict::Win { winner, .. }) => (winner, i32::MAX),
            Some(Verdict::Draw(_)) => (solver, 0),
            None => {
                let best = self.analyse(line).map(|lines| lines[0].score.hundredths());
                (line.position().turn(), best.unwrap_or(0))
            }
        };
        if side == solver { score } else { -score }
    }

    fn best_move(&mut self, line: &Line) -> Option<Move> {
        match line.position().legal_moves()[..] {
            [forced] => Some(forced),
            _ => Some(self.analyse(line)?[0].mv),
        }
    }

    fn only_move(&mut self, line: &Line) -> Option<Move> {
        let ((enough, too_little), lines) = (self.thresholds(), self.analyse(line)?);
        let (best, rival) = (&lines[0], lines.get(1));
        let is_alone = rival.is_none_or(|rival| rival.score.hundredths() <= too_little);
        (best.score.hundredths() >= enough && is_alone).then_some(best.mv)
    }

    fn analyse(&mut self, line: &Line) -> Option<Vec<Choice>> {
        Some(self.engine.analyse(line, self.limits, |_| {})?.lines)
    }
}
