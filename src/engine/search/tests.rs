use std::sync::Arc;

use super::*;
use crate::engine::score::WIN;
use crate::engine::tests::{line, random_game};
use crate::notation::write_move;
use crate::rules::{Board, Frisian, Move, Side, Variant};

fn run_on(searcher: &mut Searcher, game: &Line, budget: &Budget) -> Option<Report> {
    let evaluator = Evaluator {
        network: Network::of(game.variant()),
        endgames: None,
    };
    searcher.run(evaluator, game, budget, &mut |_| {})
}

fn run(game: &Line, budget: &Budget) -> Report {
    run_on(&mut Searcher::new(1 << 16, Pruning::Full), game, budget).unwrap()
}

fn depth(depth: u8) -> Budget {
    Budget {
        depth,
        ..Budget::default()
    }
}

fn first_move(game: &Line, report: &Report) -> String {
    write_move(&game.position(), report.line[0])
}

#[test]
fn a_forced_win_is_scored_by_its_length_and_its_line_ends_the_game() {
    let mut game = line(Variant::International, "W:W35,40,45:B23,25", "");
    let report = run(&game, &depth(12));
    assert!(report.score.is_decided(), "{}", report.score);
    assert_eq!(report.score.0.abs(), WIN - report.line.len() as i32);
    report.line.iter().for_each(|&mv| game.push(mv).unwrap());
    assert!(game.position().legal_moves().is_empty());
}

#[test]
fn an_excluded_move_is_not_chosen_and_with_none_left_there_is_no_answer() {
    let game = Line::new(Variant::Russian.start());
    let mut budget = depth(3);
    while budget.excluded.len() < game.position().legal_moves().len() {
        let mv = run(&game, &budget).line[0];
        assert!(!budget.excluded.contains(&mv));
        budget.excluded.push(mv);
    }
    assert!(run_on(&mut Searcher::new(1024, Pruning::Full), &game, &budget).is_none());
}

#[test]
fn a_side_that_is_behind_repeats_the_position() {
    let fen = "W:WK29:BK1,K2,K3";
    assert!(run(&line(Variant::English, fen, ""), &depth(2)).score.0 < -50);
    let game = line(Variant::English, fen, "29-25 1-5 25-22 5-1");
    let report = run(&game, &depth(2));
    assert_eq!(
        (first_move(&game, &report).as_str(), report.score.0),
        ("22-25", 0)
    );
}

#[test]
fn a_side_that_is_ahead_moves_a_man_before_the_count_runs_out() {
    let mut game = line(Variant::Russian, "B:WKa3,Kc1,h2,g1,e1,f2:BKh8,a7", "");
    let mut random = fastrand::Rng::with_seed(1);
    while game.len() < 29 {
        let position = game.position();
        let idles = |mv: &Move| {
            let after = position.play(*mv);
            position.kings().contains(mv.from())
                && !game.positions().contains(&after)
                && !after.legal_moves()[0].is_capture()
        };
        let moves: Vec<_> = position.legal_moves().into_iter().filter(idles).collect();
        game.push(random.choice(moves).unwrap()).unwrap();
    }
    let report = run(&game, &depth(3));
    assert!(!game.position().kings().contains(report.line[0].from()));
    assert!(report.score.0 > 0);
}

#[test]
fn a_search_that_is_told_to_stop_still_gives_a_move() {
    let budget = Budget {
        stop: Arc::new(AtomicBool::new(true)),
        threads: 3,
        ..Budget::default()
    };
    let game = Line::new(Variant::International.start());
    let report = run(&game, &budget);
    assert!(game.position().legal_moves().contains(&report.line[0]));
}

#[test]
fn a_search_keeps_to_its_nodes() {
    let budget = Budget {
        nodes: 777,
        ..Budget::default()
    };
    let nodes = run(&Line::new(Variant::Russian.start()), &budget).nodes;
    assert!((777..800).contains(&nodes), "{nodes}");
}

#[test]
fn every_line_is_legal_with_several_threads_on_a_tiny_table() {
    let mut searcher = Searcher::new(256, Pruning::Full);
    for variant in Variant::ALL {
        let mut game = random_game(variant, 5);
        while game.len() > 12 {
            game.truncate(game.len() - 12);
            let budget = Budget {
                threads: 2,
                ..depth(4)
            };
            let mut played = game.clone();
            for mv in run_on(&mut searcher, &game, &budget).unwrap().line {
                played.push(mv).unwrap();
            }
        }
    }
}

#[test]
fn the_portable_search_visits_the_same_nodes() {
    for variant in Variant::ALL {
        let game = Line::new(variant.start());
        let mut portable = Searcher {
            avx2: None,
            ..Searcher::new(1 << 16, Pruning::Full)
        };
        let plain = run_on(&mut portable, &game, &depth(6)).unwrap();
        let best = run(&game, &depth(6));
        assert_eq!((plain.nodes, plain.line), (best.nodes, best.line));
    }
}

#[test]
fn in_giveaway_a_run_of_offers_is_seen_past_the_horizon() {
    let mut game = line(Variant::Giveaway, "W:Wc3:Be5,h8", "");
    assert_eq!(run(&game, &depth(1)).score.0, WIN - 2);
    // Black's offer comes after the one ply that is searched.
    game = line(Variant::Giveaway, "W:Wc1:Bb4", "");
    let report = run(&game, &depth(1));
    assert_eq!(report.score.0, 3 - WIN);
    report.line.iter().for_each(|&mv| game.push(mv).unwrap());
    assert!(game.position().pieces(Side::Black).is_empty());
}

#[test]
fn a_frisian_kings_streak_is_part_of_the_key() {
    let at = |moves| {
        line(Variant::Frisian, "W:WK46,50:B1", moves)
            .position()
            .board()
    };
    let [long, short] = ["46-41 1-6 41-37 6-11", "46-32 1-6 32-37 6-11"].map(at);
    let fresh = Board::new(long.white, long.black, long.kings, long.turn);
    assert_eq!(table::key::<Frisian>(&long), table::key::<Frisian>(&short));
    assert_ne!(table::key::<Frisian>(&long), table::key::<Frisian>(&fresh));
}
