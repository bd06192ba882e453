//! Seeded round trips, and junk that must not cause a panic.

use damka::{
    notation::{
        fen_variants,
        pdn::{self, GameResult, Record},
        read_fen, read_move, write_fen,
    },
    rules::{Line, Side, Variant},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

/// A stretch of a random game, which may begin at its start or at a later position.
fn line() -> impl Strategy<Value = Line> {
    let skipped = prop_oneof![Just(0), 1..40_usize];
    (
        select(&Variant::ALL[..]),
        skipped,
        vec(any::<Index>(), 0..100),
    )
        .prop_map(|(variant, skipped, choices)| {
            let mut line = Line::new(variant.start());
            for (choice, ply) in choices.iter().zip(0..) {
                if ply == skipped {
                    line = Line::new(line.position());
                }
                let moves = line.position().legal_moves();
                if !moves.is_empty() {
                    line.push(*choice.get(&moves)).unwrap();
                }
            }
            line
        })
}

fn junk(pieces: &'static [&'static str], most: usize) -> impl Strategy<Value = String> {
    let piece = prop_oneof![9 => select(pieces).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    vec(piece, 0..most).prop_map(|pieces| pieces.concat())
}

const MOVE_PIECES: &[&str] = &[
    "c3", "d4", "е5", "j10", "a", "32", "28", "9", "0", "-", "x", ":", " ", ".",
];
const FEN_PIECES: &[&str] = &[
    "W:W", ":B", ":B", "K", "1", "22", "50", "99", "c3", "a0", ",", ",", "-", " ",
];
const PDN_PIECES: &[&str] = &[
    "[",
    "]",
    "\"",
    "\\",
    "[Event \"",
    "[FEN \"W:W22:B11\"]",
    "/FEN ",
    "{",
    "}",
    "(",
    ")",
    "%",
    "$",
    "\n",
    " ",
    " ",
    "1.",
    "…",
    "32-28",
    "22-18",
    "c3-d4",
    "1",
    "-",
    "x",
    "1-0",
    "*",
    "«",
];
const NAME_PIECES: &[&str] = &["\"", "\\", "]", "[", "{", "*", " ", "1-0", "Ян", "”", "\n"];

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(100), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_written_game_reads_back_the_same(
        line in line(),
        name in junk(NAME_PIECES, 8),
        result in select(&[None, Some(GameResult::Draw), Some(GameResult::Win(Side::White)), Some(GameResult::Win(Side::Black))][..]),
    ) {
        let record = |name| Record { tags: vec![("Event".to_owned(), name)], line: line.clone(), result };
        let on_one_line = name.replace(|c: char| c.is_control() || "\u{2028}\u{2029}".contains(c), " ").replace('\u{feff}', "");
        let read = pdn::read(pdn::write(&record(name)).repeat(2).as_bytes(), None);
        prop_assert_eq!(read, Ok(vec![Ok(record(on_one_line)); 2]));
    }

    #[test]
    fn junk_is_a_legal_move_or_a_refusal(line in line(), texts in vec(junk(MOVE_PIECES, 6), 10)) {
        let position = line.position();
        for text in texts {
            match read_move(&position, &text) {
                Ok(mv) => prop_assert!(position.legal_moves().contains(&mv)),
                Err(refusal) => prop_assert!(refusal.explain(&position).starts_with(&refusal.to_string())),
            }
        }
    }

    #[test]
    fn junk_is_a_position_in_just_the_variants_that_are_offered(texts in vec(junk(FEN_PIECES, 8), 10)) {
        for text in texts.iter().map(|text| format!("B:W{text}")) {
            for variant in Variant::ALL {
                let read = read_fen(variant, &text);
                prop_assert_eq!(read.is_ok(), fen_variants(&text).contains(&variant));
                if let Ok(position) = read {
                    prop_assert_eq!(read_fen(variant, &write_fen(&position)), Ok(position));
                }
            }
        }
    }

    #[test]
    fn junk_does_not_spoil_the_game_before_it(texts in vec(junk(PDN_PIECES, 30), 5)) {
        for text in texts {
            let games = pdn::read(format!("[GameType \"20\"] 1. 32-28 *\n{text}").as_bytes(), None).unwrap();
            prop_assert_eq!(games[0].as_ref().map(|record| record.line.len()), Ok(1));
        }
    }
}
