//! The best few moves of a position, each with its score and line: MultiPV.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{Budget, Choice, Engine, Report};
use crate::rules::Line;

/// How many lines an analysis gives, and when it stops: at the first of these limits that it meets.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AnalysisLimits {
    /// How many of the best moves to follow. At least one is.
    pub lines: usize,
    /// The most time.
    pub time: Duration,
    /// The most plies, before captures.
    pub depth: u8,
    /// The most positions, over all threads.
    pub nodes: u64,
    /// How many threads to search with.
    pub threads: usize,
    /// Set this from any thread to get the lines so far at once.
    pub stop: Arc<AtomicBool>,
}

impl AnalysisLimits {
    /// One thread, and no limit but the time.
    pub fn new(lines: usize, time: Duration) -> Self {
        Self {
            lines,
            time,
            depth: u8::MAX,
            nodes: u64::MAX,
            threads: 1,
            stop: Arc::default(),
        }
    }
}

/// What an analysis has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The depth of every line, in plies.
    pub depth: u8,
    /// The positions searched so far.
    pub nodes: u64,
    /// Best first, each with another first move. Never empty, and fewer than were asked for only where
    /// there are fewer moves.
    pub lines: Vec<Choice>,
}

impl Analysis {
    fn new(report: &Report) -> Self {
        let choice = |found: &Report| Choice {
            mv: found.line[0],
            score: found.score,
            line: found.line.clone(),
        };
        Self {
            depth: report.depth,
            nodes: report.nodes,
            lines: [report]
                .into_iter()
                .chain(&report.runners_up)
                .map(choice)
                .collect(),
        }
    }
}

impl Engine {
    /// Analyses the game's last position at full strength, or gives `None` if there is no move in it.
    /// `progress` hears the lines after each depth.
    ///
    /// ```
    /// use std::{sync::Arc, time::Duration};
    ///
    /// use damka::engine::{AnalysisLimits, Endgames, Engine};
    /// use damka::rules::{Line, Variant};
    ///
    /// let mut engine = Engine::new(Arc::new(Endgames::empty()));
    /// let limits = AnalysisLimits::new(3, Duration::from_millis(20));
    /// let analysis = engine.analyse(&Line::new(Variant::Russian.start()), &limits, |_| {}).unwrap();
    /// assert_eq!(analysis.lines.len(), 3);
    /// assert!(analysis.lines[0].score >= analysis.lines[2].score);
    /// ```
    pub fn analyse(
        &mut self,
        game: &Line,
        limits: &AnalysisLimits,
        mut progress: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        let budget = Budget {
            lines: limits.lines.max(1),
            time: limits.time,
            depth: limits.depth,
            nodes: limits.nodes,
            threads: limits.threads,
            stop: Arc::clone(&limits.stop),
            ..Budget::default()
        };
        let report = self.search(game, &budget, |report| progress(&Analysis::new(report)));
        report.as_ref().map(Analysis::new)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::tests::{line, random_game};
    use crate::engine::{Endgames, Score};
    use crate::rules::Variant;

    fn limits(lines: usize, depth: u8) -> AnalysisLimits {
        AnalysisLimits {
            depth,
            ..AnalysisLimits::new(lines, Duration::MAX)
        }
    }

    #[track_caller]
    fn assert_sound(game: &Line, analysis: &Analysis, asked: usize) {
        let firsts: HashSet<_> = analysis.lines.iter().map(|choice| choice.mv).collect();
        let count = asked.min(game.position().legal_moves().len());
        assert_eq!((firsts.len(), analysis.lines.len()), (count, count));
        assert!(analysis.lines.is_sorted_by_key(|choice| -choice.score));
        for choice in &analysis.lines {
            let mut played = game.clone();
            choice.line.iter().for_each(|&mv| played.push(mv).unwrap());
        }
    }

    #[test]
    fn lines_are_distinct_legal_and_in_order_wherever_the_search_is_cut_off() {
        let mut engine = Engine::new(Arc::new(Endgames::empty()));
        for variant in Variant::ALL {
            let mut game = random_game(variant, 3);
            assert!(game.len() > 30);
            for ply in (0..30).rev() {
                game.truncate(ply);
                let limits = AnalysisLimits {
                    nodes: 130 * ply as u64,
                    threads: 1 + ply % 2,
                    ..limits(4, 9)
                };
                let last = engine.analyse(&game, &limits, |so_far| assert_sound(&game, so_far, 4));
                assert_sound(&game, &last.unwrap(), 4);
            }
        }
    }

    #[test]
    fn in_a_known_ending_every_move_has_the_result_of_the_tables() {
        let (endgames, dir) = (Arc::new(Endgames::empty()), tempfile::tempdir().unwrap());
        let game = line(Variant::Russian, "W:WKc1:BKh8", "");
        let position = game.position();
        endgames
            .prepare_for(&position, dir.path(), &AtomicBool::new(false))
            .unwrap();
        let analysis = Engine::new(Arc::clone(&endgames))
            .analyse(&game, &limits(99, 6), |_| {})
            .unwrap();
        assert_sound(&game, &analysis, 99);
        let sign = |score: Score| score.hundredths().signum();
        for choice in &analysis.lines {
            let after = Score::from(endgames.probe(&position.play(choice.mv)).unwrap());
            assert_eq!(sign(choice.score), -sign(after));
        }
        assert!(analysis.lines.last().unwrap().score.is_decided());
    }

    #[test]
    fn a_proved_win_does_not_end_the_search_of_the_other_lines() {
        let game = line(Variant::Russian, "W:Wa3,c3,h2:Ba5", "");
        let mut engine = Engine::new(Arc::new(Endgames::empty()));
        let [one, all] =
            [1, 9].map(|lines| engine.analyse(&game, &limits(lines, 8), |_| {}).unwrap());
        assert!(one.lines[0].score.is_decided() && one.lines[0].score == all.lines[0].score);
        assert!(one.depth < all.depth, "{one:?} {all:?}");
    }
}
