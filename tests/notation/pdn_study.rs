//! Files that coaches and books write: lists of positions, extracts from games, and their notes.

use damka::notation::pdn::{self, AnnotatedGame, Cause, GameResult, NodeId};
use damka::notation::{read_start, write_fen};
use damka::rules::Side;
use damka::rules::Variant::{self, English, International, Russian};

const FENS: [&str; 3] = [
    "W:Wa3,b4,c3:Bb6,d6,f6",
    "W:Wc3,e3,g3:Bb6,d6,h6",
    "B:Wa1,d4,h2:Ba7,e7,g5",
];

fn read_all(text: &str) -> Vec<AnnotatedGame> {
    let games = pdn::read_annotated(text.as_bytes(), None).unwrap();
    let whole = |game: Result<_, _>| game.unwrap_or_else(|error| panic!("{error} in {text}"));
    games.into_iter().map(whole).collect()
}

fn read(text: &str) -> AnnotatedGame {
    let [game] = read_all(text).try_into().expect(text);
    game
}

/// The moves as they are written again, which must read back the same.
fn rewritten(text: &str) -> String {
    let game = read(text);
    let written = pdn::write_annotated(&game);
    assert_eq!(read(&written), game, "{written}");
    let (_, moves) = written.split_once("\n\n").unwrap();
    moves.trim_end().replace('\n', " ")
}

fn variants(text: &str) -> Vec<Variant> {
    let games = read_all(text).into_iter();
    games.map(|game| game.tree.start().variant()).collect()
}

#[test]
fn a_list_of_positions_gives_each_of_them() {
    let list = |item: fn(usize, &str) -> String, between: &str| {
        let items: Vec<_> = (1..).zip(FENS).map(|(n, fen)| item(n, fen)).collect();
        items.join(between)
    };
    let mut lists = vec![
        include_str!("cases/study/fen-list.txt").to_owned(),
        list(|_, fen| fen.replace(',', ", "), "\n"),
        list(|_, fen| fen.replace(',', ",\n"), "\n"),
        list(|_, fen| fen.to_lowercase(), "\n"),
        list(|_, fen| format!("\"{fen}\""), ","),
        list(|_, fen| format!("{fen}."), " "),
        list(|n, fen| format!("{n}. {fen}"), "\n"),
        list(|n, fen| format!("{n}. {fen}"), ", "),
        list(|n, fen| format!("{n}) {fen}"), "\n"),
        list(|n, fen| format!("Задача {n}: {fen} белые выигрывают"), "\n"),
        list(|_, fen| format!("[FEN \"{fen}\"]"), "\n"),
        list(|_, fen| format!("[FEN \"{fen}\"]"), " "),
        list(|n, fen| format!("[Event \"{n}\"]\n[FEN \"{fen}\"]"), "\n"),
        list(|n, fen| format!("[FEN \"{fen}\"]\n[Event \"{n}\"]"), "\n"),
    ];
    lists.extend([",", ", ", ",\n", ";", "; ", " ", "\t", "\n\n"].map(|gap| FENS.join(gap)));
    for text in lists {
        let games = read_all(&text).into_iter();
        let starts: Vec<_> = games.map(|game| write_fen(&game.tree.start())).collect();
        assert_eq!(starts, FENS, "{text}");
    }
}

#[test]
fn a_listed_position_keeps_its_own_moves_and_comment() {
    let [first, second, third] = FENS;
    let games = read_all(&format!(
        "{first} {{one}}\n{{two}}\n{second}\n1. c3-d4\n{third} 1... g5-h4"
    ));
    let shape =
        |game: &AnnotatedGame| (game.tree.comment(NodeId::ROOT).to_owned(), game.tree.len());
    let shapes: Vec<_> = games.iter().map(shape).collect();
    assert_eq!(
        shapes,
        [("one".into(), 0), ("two".into(), 1), (String::new(), 1)]
    );
}

#[test]
fn a_faulty_position_in_a_list_is_reported_and_the_others_still_read() {
    for faulty in ["W:Wc4:Bd6", "W:Wc3,z9:Bd6", "W:Wc3", "Wc3,e3:Bb6"] {
        let text = [FENS[0], faulty, FENS[1]].join("\n");
        let games = pdn::read(text.as_bytes(), None).unwrap();
        let [Ok(_), Err(error), Ok(_)] = &games[..] else {
            panic!("{games:?}")
        };
        assert!(matches!(error.cause, Cause::Fen(_)), "{error}");
    }
}

#[test]
fn a_comment_before_a_move_stays_before_it() {
    let text = include_str!("cases/study/comment-before-move.pdn");
    assert_eq!(
        rewritten(text),
        "1. 32-28 19-23 ({A calmer answer is} 1... 18-23 {and nothing hangs.}) 2. 28x19 14x23 *"
    );
    let mut game = read(text);
    game.tree.promote(game.tree.find(&[0, 1]).unwrap()).unwrap();
    assert!(
        rewritten(&pdn::write_annotated(&game))
            .starts_with("1. 32-28 {A calmer answer is} 18-23 {and nothing hangs.} (")
    );
}

#[test]
fn an_extract_keeps_its_move_numbers() {
    assert_eq!(
        rewritten(include_str!("cases/study/move-numbers.pdn")),
        "17. c3-d4 {Move 18 is the point.} b6-a5 18. g3-f4 *"
    );
    let [_, white, black] = FENS;
    for (text, moves) in [
        (format!("[FEN \"{white}:F17\"] c3-d4"), "17. c3-d4 *"),
        (format!("[FEN \"{white}:H0:F17\"]"), "*"),
        (
            format!("[FEN \"{black}\"] 17... g5-h4 (a7-b6) 18. a1-b2"),
            "17... g5-h4 (17... a7-b6) 18. a1-b2 *",
        ),
        (
            format!("[FEN \"{black}\"] ... g5-h4 18. a1-b2"),
            "17... g5-h4 18. a1-b2 *",
        ),
    ] {
        assert_eq!(rewritten(&text), moves);
        assert_eq!(read(&text).tree.first_number(), 17, "{text}");
    }
    assert_eq!(
        rewritten(&format!("5. {white} c3-d4 b6-a5")),
        "1. c3-d4 b6-a5 *"
    );
    let start = read_start(Russian, &format!("{white}:F17")).unwrap();
    assert_eq!(start.first_number(), 17);
}

#[test]
fn a_semicolon_separates_variations_unless_the_numbering_goes_on() {
    let two = "1. 32-28 (1. 33-29 17-22) (1. 31-27 19-23) 18-23 2. 33-29 *";
    let text = include_str!("cases/study/semicolon-variations.pdn");
    for semicolon in ["; ", ";", " ; ", " ;\n"] {
        assert_eq!(rewritten(&text.replace("; ", semicolon)), two);
    }
    for (variation, written) in [
        ("33-29; 31-27; 34-30", "(1. 33-29) (1. 31-27) (1. 34-30)"),
        (
            "1. 33-29 {a}; {b} 1. 31-27",
            "(1. 33-29 {a}) ({b} 1. 31-27)",
        ),
        ("1. 33-29 wins; 1. 31-27", "(1. 33-29 {wins}) (1. 31-27)"),
        ("1. 33-29 17-22; 2. 39-33", "(1. 33-29 17-22 2. 39-33)"),
        (
            "1. 33-29 17-22 2. 39-33; 2. 31-26",
            "(1. 33-29 17-22 2. 39-33 (2. 31-26))",
        ),
        ("1. 33-29 ; a remark\n17-22", "(1. 33-29 {a remark} 17-22)"),
        ("1. 33-29; a remark", "(1. 33-29 {a remark})"),
        ("0.80;1.39/11", "{(0.80;1.39/11)}"),
    ] {
        assert_eq!(
            rewritten(&format!("1. 32-28 ({variation}) 18-23")),
            format!("1. 32-28 {written} 18-23 *")
        );
    }
}

#[test]
fn a_programs_commands_are_kept_apart_from_the_comment() {
    let text = include_str!("cases/study/clock-commands.pdn");
    assert_eq!(
        rewritten(text),
        "1. 32-28 {The centre.} {[%clock w0:04:58 B0:05:00]} 18-23 {[%clock W0:04:58 b0:04:55]} *"
    );
    let mut game = read("1. 32-28 {The [%clk 0:04:58] centre.}");
    let node = game.tree.end(NodeId::ROOT);
    assert_eq!(game.tree.comment(node), "The centre.");
    game.tree.set_comment(node, "[%typed by hand]");
    let again = read(&pdn::write_annotated(&game)).tree;
    assert_eq!(again.comment(node), "[%typed by hand]");
    assert_eq!(again.commands(node), ["[%clk 0:04:58]"]);
}

#[test]
fn a_checkers_book_ends_its_games_with_a_word() {
    let [white, black] = Side::BOTH.map(|side| Some(GameResult::Win(side)));
    let words = ["WW", "BW.", "R.W.", "Drawn.", "drawn"];
    let draw = Some(GameResult::Draw);
    let games: [fn(&str) -> String; 3] = [
        |word| format!("11-15, 23-19, 8-11, {word}\n"),
        |word| format!("Game 7\n1. 11-15 23-19 2. 8-11 {word} *\n\n"),
        |word| format!("[Result \"{word}\"]\n1. 11-15 23-19 2. 8-11\n"),
    ];
    for game in games {
        let book = read_all(&words.map(game).concat());
        let results: Vec<_> = book.iter().map(|game| game.result).collect();
        assert_eq!(results, [white, black, black, draw, draw]);
        assert!(book.iter().all(|game| game.tree.len() == 3));
    }
}

#[test]
fn a_game_with_no_moves_takes_the_variant_of_its_file() {
    let forfeits = "[White \"Anna\"]\n[Result \"1-0\"]\n1-0\n\n".repeat(3);
    for (game, variant) in [
        ("[GameType \"25\"] 1. c3-d4 *", Russian),
        ("[Event \"x\"] 1. c3-d4 *", Russian),
        ("[Event \"x\"] 1. 11-15 *", English),
        ("[GameType \"21\"] *", English),
        ("[Event \"x\"] 1. 32-28 *", International),
    ] {
        assert_eq!(variants(&format!("{forfeits}{game}")), [variant; 4]);
    }
    let tagged_once = "[GameType \"25\"]\n[FEN \"W:W22:B11\"]\n[FEN \"W:W21:B11\"]";
    assert_eq!(variants(tagged_once), [Russian; 2]);
    // One mistyped square does not carry a list over to the large board.
    assert_eq!(
        variants("W:W22:B11 W:W21:B11 W:W33:B11"),
        [English, English, International]
    );
}
