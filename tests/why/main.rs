//! Every claim about a line, checked against a replay of that line on the plain generator.

#[allow(dead_code)]
#[path = "../rules/plain.rs"]
mod plain;
mod replay;

use std::sync::Arc;

use damka::engine::{Endgames, Engine, Explanation, Facts};
use damka::notation::{read_fen, read_move};
use damka::rules::{Line, Move, Position, Variant};
use fastrand::Rng;

use self::replay::Replay;

/// Some of a variant's mined puzzles, each with its solution played.
fn mined(variant: Variant, rng: &mut Rng, count: usize) -> Vec<Line> {
    let path = format!(
        "{}/assets/puzzles/{variant}.txt",
        env!("CARGO_MANIFEST_DIR")
    );
    let book = std::fs::read_to_string(path).unwrap();
    let solution = |entry: &str| {
        let mut words = entry.split(' ').skip(1);
        let mut line = Line::new(read_fen(variant, words.next().unwrap()).unwrap());
        for text in words {
            line.push(read_move(&line.position(), text).unwrap())
                .unwrap();
        }
        line
    };
    rng.choose_multiple(book.lines(), count)
        .into_iter()
        .map(solution)
        .collect()
}

fn any_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    rng.choice(position.legal_moves())
}

#[test]
fn the_facts_of_a_mined_solution_hold_wherever_it_is_cut_and_however_it_goes_on() {
    let mut rng = Rng::with_seed(1);
    let (mut points, mut motifs) = (0, 0);
    for variant in Variant::ALL {
        for mut line in mined(variant, &mut rng, 60) {
            let (solver, solution) = (line.start().turn(), line.len());
            for _ in 0..4 {
                if let Some(mv) = any_move(&line.position(), &mut rng) {
                    line.push(mv).unwrap();
                }
            }
            for plies in [line.len(), solution, rng.usize(..solution)] {
                line.truncate(plies);
                let replay = Replay::new(&line);
                for side in [solver, !solver] {
                    let facts = Facts::of(&line, side);
                    replay.check(&facts);
                    points += usize::from(facts.point().is_some());
                    motifs += facts.motifs.len();
                }
            }
        }
    }
    assert!(
        points > 500 && motifs > 100,
        "{points} points, {motifs} motifs"
    );
}

#[test]
fn a_judged_move_is_explained_by_the_line_that_is_shown() {
    let (mut engine, mut rng) = (Engine::new(Arc::new(Endgames::empty())), Rng::with_seed(2));
    let mut explained = 0;
    for variant in Variant::ALL {
        for puzzle in mined(variant, &mut rng, 4) {
            let (start, mover) = (puzzle.start(), puzzle.start().turn());
            let mv = any_move(&start, &mut rng).unwrap();
            let judged = engine.judge_move(&Line::new(start), mv).unwrap();
            assert_eq!(judged.refutation.line.moves()[0], mv);
            for (shown, side) in [(judged.best, mover), (judged.refutation, !mover)] {
                assert_eq!(shown.line.start(), start);
                let Some(facts) = &shown.facts else { continue };
                assert!(facts.side == side && facts.point().is_some());
                Replay::new(&shown.line).check(facts);
                assert_eq!(Explanation::of_cut(shown.line.clone(), side), shown);
                explained += 1;
            }
        }
    }
    assert!(explained > 20, "{explained}");
}

#[test]
fn a_gain_that_the_rest_of_the_line_takes_back_is_not_claimed() {
    let explain = |moves: &str| {
        let mut line = Line::new(read_fen(Variant::Russian, "W:Wa1,c3,g1:Bd4,f8,h8").unwrap());
        for text in moves.split(' ') {
            line.push(read_move(&line.position(), text).unwrap())
                .unwrap();
        }
        Explanation::new(&line, line.start().turn())
    };
    let kept = explain("c3:e5 f8-g7 a1-b2");
    assert!(kept.facts.is_some() && kept.line.len() == 1);
    assert_eq!(explain("c3:e5 f8-g7 e5-f6 g7:e5").facts, None);
}
