//! Seeded round trips, and junk that must not cause a panic.

use damka::{
    notation::{
        fen_variants,
        pdn::{self, AnnotatedGame, GameResult, Mark, NodeId, Record, Tree},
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
    ";",
    "[%",
    "]",
    "W:W1",
];
const NAME_PIECES: &[&str] = &["\"", "\\", "]", "[", "{", "*", " ", "1-0", "Ян", "”", "\n"];
const COMMENT_PIECES: &[&str] = &[
    "{",
    "}",
    "(",
    ")",
    "）",
    "\n",
    "\r",
    "\n\n[Event \"x\"]\n",
    "%",
    ";",
    " ",
    " ",
    "\0",
    "\u{feff}",
    "\u{2060}",
    "1-0 ",
    "* ",
    "$1",
    "1. 32-28",
    " W:W22:B11 ",
    "W:Wa1:Bh8",
    "|",
    "выигрыш",
    "[%",
    "]",
];

#[derive(Clone, Debug)]
enum Edit {
    Play(Vec<Index>),
    Promote,
    Delete,
    Comment(String),
    Mark(Option<Mark>),
}

/// A random game after random edits, each at a random node.
fn tree() -> impl Strategy<Value = Tree> {
    let edit = prop_oneof![
        6 => vec(any::<Index>(), 1..12).prop_map(Edit::Play),
        2 => Just(Edit::Promote),
        1 => Just(Edit::Delete),
        4 => junk(COMMENT_PIECES, 30).prop_map(Edit::Comment),
        2 => proptest::option::of(select(&Mark::ALL[..])).prop_map(Edit::Mark),
    ];
    let edits = vec((any::<Index>(), edit), 0..40);
    (line(), junk(COMMENT_PIECES, 4), edits).prop_map(|(line, preface, edits)| {
        let mut tree = Tree::from(&line);
        tree.set_comment(NodeId::ROOT, &preface);
        for (place, edit) in edits {
            let mut node = *place.get(&tree.nodes().collect::<Vec<_>>());
            match edit {
                Edit::Play(choices) => {
                    for choice in choices {
                        let moves = tree.position(node).legal_moves();
                        if !moves.is_empty() {
                            node = tree.play(node, *choice.get(&moves)).unwrap();
                        }
                    }
                }
                Edit::Promote => tree.promote(node).unwrap(),
                Edit::Delete => tree.delete(node),
                Edit::Comment(text) => tree.set_comment(node, &text),
                Edit::Mark(mark) => tree.set_mark(node, mark),
            }
        }
        tree
    })
}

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
    fn any_tree_survives_export_and_import(tree in tree()) {
        prop_assert_eq!(tree.len() + 1, tree.nodes().count());
        let game = AnnotatedGame::new(tree);
        let text = pdn::write_annotated(&game).repeat(2);
        let read = pdn::read_annotated(text.as_bytes(), None);
        prop_assert!(read == Ok(vec![Ok(game); 2]), "{text}");
    }

    #[test]
    fn junk_among_the_moves_leaves_the_main_line_and_survives_export(texts in vec(junk(PDN_PIECES, 12), 10)) {
        for text in texts {
            let text = format!("[GameType \"20\"] 1. 32-28 ({text}) 19-23 {text}");
            let records = pdn::read(text.as_bytes(), None).unwrap();
            let games = pdn::read_annotated(text.as_bytes(), None).unwrap();
            for (record, game) in records.into_iter().zip(games) {
                prop_assert_eq!(record.map(|record| record.line), game.clone().map(|game| game.tree.main_line()));
                if let Ok(game) = game {
                    let again = pdn::read_annotated(pdn::write_annotated(&game).as_bytes(), None).unwrap().remove(0);
                    prop_assert!(again.is_ok_and(|again| again.tree == game.tree), "{text}");
                }
            }
        }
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
                if Variant::MAIN.contains(&variant) {
                    prop_assert_eq!(read.is_ok(), fen_variants(&text).contains(&variant));
                }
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
