use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use super::layout::{Layout, board, turned};
use super::material::{Material, SideMaterial};
use super::{Endgames, Outcome};
use crate::notation::read_fen;
use crate::rules::{Line, Position, Side, Variant, Verdict, with_rules};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// Built once, as far as each test asks.
static SHARED: LazyLock<Endgames> = LazyLock::new(Endgames::empty);

fn position(variant: Variant, fen: &str) -> Position {
    read_fen(variant, fen).unwrap()
}

fn solved(variant: Variant, fen: &str) -> Position {
    let position = position(variant, fen);
    let dir = tempfile::tempdir().unwrap();
    SHARED.prepare_for(&position, dir.path(), &GO_ON).unwrap();
    position
}

fn value(variant: Variant, fen: &str) -> Outcome {
    SHARED.probe(&solved(variant, fen)).unwrap()
}

/// Every `step`-th position of a table, and each with its colours swapped.
fn positions(variant: Variant, material: Material, step: usize) -> Vec<Position> {
    let layout = Layout::new(variant, material);
    let (whites, blacks) = (
        layout.placements(Side::White),
        layout.placements(Side::Black),
    );
    let cells = (0..layout.entries()).step_by(step).filter_map(|index| {
        let (turn, cell) = (Side::BOTH[index / layout.half()], index % layout.half());
        let board = board(
            whites[cell / blacks.len()],
            blacks[cell % blacks.len()],
            turn,
        )?;
        assert_eq!(with_rules!(variant, R => layout.index::<R>(&board)), index);
        Some([board, with_rules!(variant, R => turned::<R>(&board))])
    });
    cells
        .flatten()
        .map(|board| Position::from_board(variant, board))
        .collect()
}

/// Only the true distances satisfy this equation everywhere.
fn assert_each_value_is_its_best_moves(endgames: &Endgames, positions: &[Position]) {
    for position in positions {
        let moves = position.legal_moves().into_iter();
        let values = moves.map(|mv| endgames.probe(&position.play(mv)).unwrap().earlier());
        let best = values
            .max()
            .unwrap_or(Outcome::with_no_move(position.variant()));
        assert_eq!(endgames.probe(position), Some(best), "{position:?}");
    }
}

fn play_out(endgames: &Endgames, mut line: Line) -> Verdict {
    loop {
        if let Some(verdict) = line.verdict() {
            return verdict;
        }
        line.push(endgames.best_move(&line).unwrap().0).unwrap();
    }
}

fn two_pieces(dir: &Path) -> (Endgames, std::io::Result<()>) {
    let endgames = Endgames::empty();
    let result = endgames.prepare_up_to(&[Variant::Russian], 2, dir, &GO_ON);
    (endgames, result)
}

#[test]
fn every_value_follows_from_the_values_one_move_on() {
    let dir = tempfile::tempdir().unwrap();
    SHARED
        .prepare_up_to(&Variant::ALL, 2, dir.path(), &GO_ON)
        .unwrap();
    for variant in Variant::ALL {
        for material in Material::up_to(2) {
            assert_each_value_is_its_best_moves(&SHARED, &positions(variant, material, 1));
        }
    }
    SHARED
        .prepare_up_to(&[Variant::Russian], 3, dir.path(), &GO_ON)
        .unwrap();
    for material in Material::up_to(3) {
        assert_each_value_is_its_best_moves(&SHARED, &positions(Variant::Russian, material, 37));
    }
}

/// Three pieces are the fewest with which a king's moves can be limited.
#[test]
fn a_frisian_value_follows_from_those_one_move_on_with_every_streak() {
    let start = solved(Variant::Frisian, "W:WK46,30:B2");
    let (white, black) = SideMaterial::both(&start.board());
    let sample = positions(Variant::Frisian, Material::new(white, black).unwrap(), 211);
    let has_streak = |moves| {
        (sample.iter()).any(|at| {
            at.king_streak(Side::White)
                .is_some_and(|(_, made)| made == moves)
        })
    };
    assert!((1..=3).all(has_streak));
    assert_each_value_is_its_best_moves(&SHARED, &sample);
}

#[test]
fn in_giveaway_whoever_can_give_the_last_piece_wins() {
    assert_eq!(
        value(Variant::Giveaway, "W:Wc3:Be5"),
        Outcome::Win { plies: 2 }
    );
    assert_eq!(
        value(Variant::Giveaway, "B:Wd4:Be5"),
        Outcome::Loss { plies: 1 }
    );
    let start = Line::new(solved(Variant::Giveaway, "W:Wc3:Be5"));
    assert!(matches!(
        play_out(&SHARED, start),
        Verdict::Win {
            winner: Side::White,
            ..
        }
    ));
}

#[cfg(feature = "bot")]
#[test]
fn a_further_variants_tables_are_built_on_first_use_and_loaded_at_the_next_start() {
    use std::sync::atomic::Ordering::Relaxed;

    let dir = tempfile::tempdir().unwrap();
    let run = |endgames: &Endgames, awaited: Variant| {
        let stop = AtomicBool::new(false);
        std::thread::scope(|scope| {
            scope
                .spawn(|| endgames.prepare_on_use(2, dir.path(), &stop, |error| panic!("{error}")));
            let last = *Material::up_to(2).last().unwrap();
            for _ in (0..6000).take_while(|_| endgames.table(awaited, last).is_none()) {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            stop.store(true, Relaxed);
        });
        Variant::ALL
            .into_iter()
            .filter(|&variant| endgames.pieces(variant) > 0)
            .collect::<Vec<_>>()
    };
    let usual = [Variant::Russian, Variant::English, Variant::International];
    let with_czech = [&usual[..], &[Variant::Czech]].concat();
    let endgames = Endgames::empty();
    assert_eq!(run(&endgames, Variant::International), usual);
    assert_eq!(endgames.probe(&position(Variant::Czech, "W:Wa1:Bh8")), None);
    assert_eq!(run(&endgames, Variant::Czech), with_czech);
    assert_eq!(run(&Endgames::empty(), Variant::Czech), with_czech);
}

#[test]
#[ignore = "builds every table: run with --release"]
fn every_table_in_the_cache_is_consistent() {
    let endgames = Endgames::empty();
    endgames.prepare(&Endgames::default_dir(), &GO_ON).unwrap();
    for variant in Variant::ALL {
        for material in Material::up_to(Endgames::limit(variant)) {
            let step = match material.pieces() {
                ..4 => 1,
                _ if variant.description().limits_king_moves => 499,
                _ => 37,
            };
            assert_each_value_is_its_best_moves(&endgames, &positions(variant, material, step));
        }
    }
}

#[test]
fn of_two_kings_at_the_ends_of_the_long_diagonal_the_mover_loses() {
    assert_eq!(
        value(Variant::Russian, "B:WKa1:BKh8"),
        Outcome::Loss { plies: 2 }
    );
    assert_eq!(
        value(Variant::International, "W:WK46:BK5"),
        Outcome::Loss { plies: 2 }
    );
    assert_eq!(value(Variant::International, "W:WK47:BK5"), Outcome::Draw);
}

#[test]
fn two_kings_beat_one_in_english_but_not_in_russian() {
    assert!(matches!(
        value(Variant::English, "W:WK29,K30:BK1"),
        Outcome::Win { .. }
    ));
    assert_eq!(value(Variant::Russian, "W:WKa1,Kc1:BKb8"), Outcome::Draw);
}

#[test]
fn three_kings_win_in_time_unless_the_lone_king_holds_the_long_diagonal() {
    assert_eq!(
        value(Variant::Russian, "W:WKc1,Ke1,Kg1:BKh8"),
        Outcome::Draw
    );
    for fen in ["W:WKa1,Kc1,Ke1:BKb8", "B:WKh2:BKh8,Kf8,Kd8"] {
        let start = solved(Variant::Russian, fen);
        let verdict = play_out(&SHARED, Line::new(start));
        assert!(matches!(verdict, Verdict::Win { winner, .. } if winner == start.turn()));
    }
}

#[test]
fn with_the_count_nearly_out_a_man_moves_though_a_king_would_win_sooner() {
    let mut line = Line::new(solved(Variant::English, "W:WK14,30:BK32"));
    let won = |position: &Position| match SHARED.probe(position) {
        Some(Outcome::Win { plies } | Outcome::Loss { plies }) => plies > 12,
        _ => false,
    };
    let mut random = fastrand::Rng::with_seed(1);
    let only_kings_hurry = |position: Position| {
        let value = |mv| SHARED.probe(&position.play(mv)).map(Outcome::earlier);
        let mut moves = position.legal_moves().into_iter();
        moves.all(|mv| position.kings().contains(mv.from()) || value(mv) < SHARED.probe(&position))
    };
    while line.len() < 78 || !only_kings_hurry(line.position()) {
        let position = line.position();
        let mut moves = position.legal_moves();
        moves.retain(|&mv| {
            let after = position.play(mv);
            position.kings().contains(mv.from())
                && won(&after)
                && !line.positions().contains(&after)
        });
        match random.choice(moves).filter(|_| line.len() < 78) {
            Some(mv) => line.push(mv).unwrap(),
            None => line.truncate(0),
        }
    }
    let position = line.position();
    let (mv, _) = SHARED.best_move(&line).unwrap();
    assert!(!position.kings().contains(mv.from()));
    assert!(matches!(
        play_out(&SHARED, line),
        Verdict::Win {
            winner: Side::White,
            ..
        }
    ));
}

#[test]
fn too_many_pieces_are_unknown() {
    assert_eq!(
        SHARED.probe(&solved(Variant::Russian, "W:Wa1,c1,e1:Bb8,d8,f8")),
        None
    );
    assert_eq!(
        SHARED.probe(&solved(Variant::International, "W:W46-48:B1,2")),
        None
    );
}

#[test]
fn a_damaged_cut_or_swapped_file_is_rebuilt() {
    let dir = tempfile::tempdir().unwrap();
    two_pieces(dir.path()).1.unwrap();
    let path = dir.path().join("russian-k-k-v2.table");
    let sound = fs::read(&path).unwrap();
    let mut flipped = sound.clone();
    flipped[60] ^= 1;
    let english = position(Variant::English, "W:WK1:BK32");
    Endgames::empty()
        .prepare_for(&english, dir.path(), &GO_ON)
        .unwrap();
    let swapped = fs::read(dir.path().join("english-k-k-v2.table")).unwrap();
    for damaged in [flipped, sound[..50].to_vec(), Vec::new(), swapped] {
        fs::write(&path, damaged).unwrap();
        two_pieces(dir.path()).1.unwrap();
        assert_eq!(fs::read(&path).unwrap(), sound);
    }
}

#[test]
fn files_of_an_earlier_format_are_deleted_and_no_others() {
    let dir = tempfile::tempdir().unwrap();
    let outdated = [
        "russian-k-k-v1.table",
        "english-kkm-km-v1.table",
        "english-kkm-km-v1.lock",
    ];
    let others = [
        "russian-k-k-v3.table",
        "russian-my-notes-v1.table",
        "chess-k-k-v1.table",
    ];
    for name in outdated.iter().chain(&others) {
        fs::write(dir.path().join(name), "contents").unwrap();
    }
    two_pieces(dir.path()).1.unwrap();
    let exists = |name| dir.path().join(name).exists();
    assert_eq!(outdated.map(exists), [false; 3]);
    assert_eq!(others.map(exists), [true; 3]);
}

#[test]
fn a_sound_cache_is_loaded_without_building() {
    let dir = tempfile::tempdir().unwrap();
    two_pieces(dir.path()).1.unwrap();
    let (endgames, men) = (Endgames::empty(), position(Variant::Russian, "W:Wa1:Bh8"));
    // Nothing can be built once stopped.
    endgames
        .prepare_for(&men, dir.path(), &AtomicBool::new(true))
        .unwrap();
    assert!(endgames.probe(&men).is_some());
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_tables_still_work() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (endgames, result) = two_pieces(&file.path().join("endgames"));
    assert!(
        result
            .unwrap_err()
            .to_string()
            .starts_with("cannot save endgame tables in")
    );
    assert!(
        endgames
            .probe(&position(Variant::Russian, "W:Wa1:Bh8"))
            .is_some()
    );
}

#[test]
fn builders_that_share_a_folder_all_get_every_table() {
    let dir = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let (endgames, result) = two_pieces(dir.path());
                result.unwrap();
                assert!(
                    endgames
                        .probe(&position(Variant::Russian, "W:Wa1:Bh8"))
                        .is_some()
                );
            });
        }
    });
}

#[test]
fn a_stopped_preparation_builds_nothing() {
    let (endgames, stop) = (Endgames::empty(), AtomicBool::new(true));
    endgames
        .prepare(tempfile::tempdir().unwrap().path(), &stop)
        .unwrap();
    assert_eq!(Variant::ALL.map(|variant| endgames.pieces(variant)), [0; _]);
}
