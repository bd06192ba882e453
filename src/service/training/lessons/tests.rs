use std::sync::Arc;
use std::time::Duration;

use super::{Attempt, Goal};
use crate::engine::{AnalysisLimits, Endgames, Engine};
use crate::model::{Lesson, LessonStep};
use crate::notation::write_fen;
use crate::rules::{Variant, Verdict};

/// The chat shows up to this many moves as buttons of one tap.
const MOST_MOVES: usize = 20;

/// Every exercise of a variant, as a learner meets them.
fn course(variant: Variant) -> impl Iterator<Item = Attempt> {
    let first = LessonStep {
        variant,
        lesson: Lesson::Move,
        index: 0,
    };
    let open = |step| Attempt::new(step).unwrap_or_else(|_| panic!("{step:?} is missing"));
    std::iter::successors(Some(open(first)), move |last| last.next().map(open))
}

fn name(attempt: &Attempt) -> String {
    format!("{:?} {}", attempt.step, write_fen(&attempt.line.position()))
}

/// What each legal move makes of an attempt, if it is right.
fn right_moves(attempt: &Attempt) -> Vec<Attempt> {
    let play = |mv| {
        let mut next = attempt.clone();
        next.play(mv).unwrap();
        next.mistake.is_none().then_some(next)
    };
    let moves = attempt.line.position().legal_moves();
    moves.into_iter().filter_map(play).collect()
}

#[test]
fn every_right_move_leads_on_to_the_goal_and_no_draw_rule_comes_first() {
    let mut open: Vec<_> = Variant::ALL.into_iter().flat_map(course).collect();
    assert!(!open.iter().any(Attempt::is_solved));
    while let Some(attempt) = open.pop() {
        let (name, verdict) = (name(&attempt), attempt.line.verdict());
        if attempt.is_solved() {
            let learner = attempt.exercise.start.turn();
            let has_won = matches!(verdict, Some(Verdict::Win { winner, .. }) if winner == learner);
            assert!(
                has_won || verdict.is_none() && attempt.exercise.goal != Goal::Win,
                "{name}"
            );
            continue;
        }
        assert_eq!(verdict, None, "{name}");
        assert!(
            attempt.line.position().legal_moves().len() <= MOST_MOVES,
            "{name}"
        );
        let next = right_moves(&attempt);
        assert!(!next.is_empty(), "{name} has no solution");
        open.extend(next);
    }
}

#[test]
fn the_rules_take_few_moves_to_learn() {
    for variant in Variant::ALL {
        let rules = course(variant).filter(|attempt| attempt.step.lesson.is_about_the_rules());
        let moves: usize = rules.map(|attempt| attempt.exercise.moves).sum();
        assert!(moves <= 13, "{variant} takes {moves}");
    }
}

#[test]
fn each_idea_has_one_first_move_after_which_the_engine_sees_a_win() {
    let mut engine = Engine::new(Arc::new(Endgames::empty()));
    let mut limits = AnalysisLimits::new(1, Duration::from_hours(1));
    (limits.depth, limits.nodes) = (16, 10_000);
    let attempts = Variant::ALL.into_iter().flat_map(course);
    for attempt in attempts.filter(|attempt| !attempt.step.lesson.is_about_the_rules()) {
        let name = name(&attempt);
        let [next] = &right_moves(&attempt)[..] else {
            panic!("{name} has no single first move");
        };
        let Some(analysis) = engine.analyse(&next.line, &limits, |_| {}) else {
            assert!(next.is_solved(), "{name}");
            continue;
        };
        let score = analysis.lines[0].score;
        assert!(score.expectation() > 0.85, "{name}: {score}");
        let is_proved = score.is_decided() || attempt.exercise.goal == Goal::Crown;
        assert!(is_proved, "{name}: {score}");
    }
}
