//! The engine as an opponent and a coach.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::*;
use crate::notation::{read_fen, read_move, write_move};
use crate::rules::{Line, Side, Variant, Verdict};

pub(super) fn line(variant: Variant, fen: &str, moves: &str) -> Line {
    let mut line = Line::new(read_fen(variant, fen).unwrap());
    for text in moves.split_whitespace() {
        line.push(read_move(&line.position(), text).unwrap())
            .unwrap();
    }
    line
}

pub(super) fn random_game(variant: Variant, seed: u64) -> Line {
    let (mut game, mut random) = (Line::new(variant.start()), fastrand::Rng::with_seed(seed));
    while game.verdict().is_none() {
        game.play(random.choice(game.position().legal_moves()).unwrap());
    }
    game
}

fn engine() -> Engine {
    Engine::new(Arc::new(Endgames::empty()))
}

fn engine_with_tables_for(game: &Line) -> Engine {
    let (endgames, dir) = (Endgames::empty(), tempfile::tempdir().unwrap());
    (endgames.prepare_for(&game.position(), dir.path(), &AtomicBool::new(false))).unwrap();
    Engine::new(Arc::new(endgames))
}

/// The moves that a level picks with each of some seeds.
fn picks(engine: &mut Engine, game: &Line, level: u8, time: Duration) -> Vec<String> {
    let pick = |seed| {
        let limits = Limits {
            seed,
            time,
            ..Limits::new(Level::new(level).unwrap())
        };
        write_move(&game.position(), engine.choose(game, &limits).unwrap().mv)
    };
    (0..16).map(pick).collect()
}

#[test]
fn every_level_varies_its_openings() {
    for variant in Variant::ALL {
        for level in 1..=8 {
            let picks = picks(
                &mut engine(),
                &Line::new(variant.start()),
                level,
                Duration::ZERO,
            );
            assert!(
                HashSet::<String>::from_iter(picks).len() > 1,
                "{variant} {level}"
            );
        }
    }
}

/// The answers are pinned, because people earned their ratings against these levels.
#[test]
fn levels_1_to_7_choose_and_score_as_they_always_did() {
    for (variant, fen, released) in [
        (
            Variant::Russian,
            "W:Wa3,c3,e3,g3,f4,d2,h2,c1,e1:Bb6,d6,h6,c5,a5,e7,g7,d8,f8",
            "c3-d4 15, g3-h4 28, c3-d4 27, f4-g5 56, f4-g5 130, f4-g5 182, f4-g5 245",
        ),
        (
            Variant::English,
            "B:W18,21,23,24,26,27,30,31,K12:B1,3,5,6,9,10,11,14,K29",
            "29-25 -10, 29-25 -10, 29-25 0, 10-15 7, 29-25 -29, 29-25 -21, 29-25 -55",
        ),
        (
            Variant::International,
            "W:W27,28,32,33,35,37,38,39,43,45,48:B3,6,8,12,13,14,16,18,19,23,24",
            "45-40 2, 45-40 2, 45-40 4, 45-40 4, 37-31 -2, 45-40 4, 37-31 -2",
        ),
    ] {
        let game = line(variant, fen, "");
        let answer = |level| {
            let limits = Limits {
                seed: 1,
                time: Duration::MAX,
                ..Limits::new(level)
            };
            let choice = engine().choose(&game, &limits).unwrap();
            let mv = write_move(&game.position(), choice.mv);
            format!("{mv} {}", choice.score.hundredths())
        };
        let answers: Vec<_> = Level::all().take(7).map(answer).collect();
        assert_eq!(answers.join(", "), released);
    }
}

/// White gives three men, from 26-21 on, and takes four on the way to a king.
const COMBINATION: &str = "W:W16,26,33,37,38,39,44,46,47,49,50:B1,3,7,8,10,11,15,17,18,30,45";

#[test]
fn a_low_level_overlooks_a_combination_that_a_higher_one_seldom_misses() {
    let (game, mut engine) = (line(Variant::International, COMBINATION, ""), engine());
    let mut finds = |level| {
        let picks = picks(&mut engine, &game, level, Duration::MAX);
        picks.iter().filter(|&mv| mv == "26-21").count()
    };
    assert!(finds(6) > 10);
    assert!(finds(2) < 4);
}

#[test]
fn the_top_level_wins_with_three_kings_against_one_before_the_count_runs_out() {
    let mut game = line(Variant::Russian, "W:WKa1,Kc1,Ke1:BKb8", "");
    let mut engine = engine_with_tables_for(&game);
    while game.verdict().is_none() {
        game.play(engine.choose(&game, &Limits::new(Level::MAX)).unwrap().mv);
    }
    assert!(matches!(
        game.verdict(),
        Some(Verdict::Win {
            winner: Side::White,
            ..
        })
    ));
}

#[test]
fn in_a_drawn_ending_the_top_level_neither_loses_nor_gives_a_king_away() {
    let mut game = line(Variant::Russian, "W:WKc1,Ke1:BKh8", "");
    let mut engine = engine_with_tables_for(&game);
    let budget = Budget {
        depth: 3,
        ..Budget::default()
    };
    while game.verdict().is_none() {
        let report = engine.search(&game, &budget, |_| {}).unwrap();
        assert_eq!(report.score, Score::default());
        game.play(report.line[0]);
    }
    assert!(matches!(game.verdict(), Some(Verdict::Draw(_))));
    assert_eq!(game.position().kings().len(), 3);
}

#[test]
fn a_draw_is_taken_by_the_side_that_is_behind_and_not_by_the_other() {
    for turn in ["W", "B"] {
        let game = line(Variant::International, &format!("{turn}:W31-50:B1-15"), "");
        assert!(engine().accepts_draw(&game, Side::Black));
        assert!(!engine().accepts_draw(&game, Side::White));
    }
}

#[test]
fn a_review_finds_the_move_that_lost_and_can_be_broken_off() {
    let game = line(
        Variant::Russian,
        "W:W21-32:B1-12",
        "c3-d4 d6-c5 b2-c3 c5-b4 a3:c5",
    );
    let review = engine()
        .review(&game, |_, _| ControlFlow::Continue(()))
        .unwrap();
    assert_eq!(review.expectations.len(), 6);
    assert!(
        review.turning_points.iter().any(|point| point.ply == 3),
        "{review:?}"
    );
    assert!(review.accuracy[0] > review.accuracy[1]);
    assert_eq!(engine().review(&game, |_, _| ControlFlow::Break(())), None);
}

#[test]
fn the_moves_of_a_lost_game_do_not_raise_an_accuracy() {
    let review = |moves: &str| {
        let game = line(Variant::Russian, "W:Wa1,a3,e3,g3:Bb8,d8,f8,h6", moves);
        let review = engine().review(&game, |_, _| ControlFlow::Continue(()));
        review.unwrap().accuracy[Side::White.index()]
    };
    let blunder = "g3-f4 f8-g7 f4-g5 h6:d2";
    let played_on = format!("{blunder} a3-b4 b8-a7 b4-a5 d8-e7 a1-b2");
    assert!(review(blunder) < 60.0);
    assert!(review(&played_on) < review(blunder) + 5.0);
}

#[test]
fn in_giveaway_the_side_that_is_about_to_lose_its_last_man_refuses_a_draw() {
    let game = line(Variant::Giveaway, "W:Wc3:Be5,h8,f8", "");
    assert!(!engine().accepts_draw(&game, Side::White));
    assert!(engine().accepts_draw(&game, Side::Black));
}

#[test]
fn a_review_of_giveaway_gives_the_point_to_the_side_with_nothing_left() {
    let game = line(Variant::Giveaway, "W:Wc3:Be5,h8,f8", "c3-d4 e5:c3");
    let review = engine().review(&game, |_, _| ControlFlow::Continue(()));
    let review = review.unwrap();
    assert!(
        review.expectations.iter().all(|&white| white > 0.99),
        "{review:?}"
    );
    assert_eq!(review.turning_points, []);
}
