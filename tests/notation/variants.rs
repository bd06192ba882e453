//! How the eight relatives of the main games are named, written, refused and recognised.

use damka::{
    notation::{
        fen_variant,
        pdn::{self, GameResult, Record},
        read_fen, read_move, read_start, write_fen, write_start,
    },
    rules::{
        Line, Side, Square,
        Variant::{self, *},
    },
};

fn read(text: &str) -> Vec<Option<Variant>> {
    let games = pdn::read(text.as_bytes(), None).unwrap().into_iter();
    games.map(|game| Some(game.ok()?.line.variant())).collect()
}

#[track_caller]
fn assert_refused(variant: Variant, fen: &str, typed: &str, reason: &str) {
    let position = read_fen(variant, fen).unwrap();
    assert_eq!(
        read_move(&position, typed).unwrap_err().explain(&position),
        reason
    );
}

fn random_game(variant: Variant, seed: u64) -> Record {
    let (mut line, mut rng) = (Line::new(variant.start()), fastrand::Rng::with_seed(seed));
    while line.verdict().is_none() {
        line.push(rng.choice(line.position().legal_moves()).unwrap())
            .unwrap();
    }
    Record {
        tags: Vec::new(),
        line,
        result: Some(GameResult::Win(Side::White)),
    }
}

#[test]
fn a_mirrored_board_is_numbered_from_its_own_corner() {
    let seen = |variant, number| {
        let square = Square::from_number(variant, number).unwrap();
        (square.row(), square.column(variant))
    };
    assert_eq!(
        [1, 5, 32].map(|number| seen(Italian, number)),
        [(0, 0), (1, 1), (7, 7)]
    );
    assert_eq!(
        [1, 5, 32].map(|number| seen(Spanish, number)),
        [(7, 7), (6, 6), (0, 0)]
    );
    assert!(read_move(&Italian.start(), "22-19").is_ok());
    assert!(read_move(&Spanish.start(), "10-14").is_ok());
    assert_eq!(
        write_fen(&read_fen(Spanish, "W:W12,1:B32,K5").unwrap()),
        "W:W1,12:BK5,32"
    );
}

#[test]
fn a_refusal_names_the_rule_of_its_own_game() {
    assert_refused(Italian, "W:W22:BK19", "22x15", "a man cannot take a king");
    assert_refused(
        Italian,
        "W:W22:B19,K11",
        "22x15x6",
        "a man cannot take a king",
    );
    assert_refused(
        Italian,
        "W:W22,K24:B18,20",
        "22x13",
        "a king must be the one to capture: 24x15",
    );
    assert_refused(
        Italian,
        "W:WK22:B18,K19",
        "22x13",
        "of equal captures, the one that takes the most kings is compulsory: 22x15",
    );
    assert_refused(
        Italian,
        "W:WK22:B18,K10,K19,12",
        "22x6",
        "of equal captures, the one that takes a king soonest is compulsory: 22x8",
    );
    assert_refused(
        Spanish,
        "W:W10:B13,K14",
        "10x17",
        "of equal captures, the one that takes the most kings is compulsory: 10x19",
    );
    assert_refused(
        Czech,
        "W:Wh2,Ka1:Bg3,g7",
        "h2xf4",
        "a king must be the one to capture: a1xh8",
    );
    assert_refused(
        Czech,
        "W:Wc5:Bb4",
        "c5xa3",
        "a man does not capture backward",
    );
    assert_refused(
        Brazilian,
        "W:Wc3,h2:Bd4,d6,g3",
        "h2xf4",
        "the capture that takes the most pieces is compulsory: c3xc7",
    );
    assert_refused(
        Frisian,
        "W:W38:BK28,39",
        "38x40",
        "the capture of the greatest value is compulsory: 38x18",
    );
    assert_refused(
        Frisian,
        "W:W48,K36:B38",
        "48x28",
        "a king must be the one to capture: 36x39 or 36x40",
    );
    assert_refused(
        Frisian,
        "W:W38:B19,28",
        "38x18",
        "the capture must go on: 38x20",
    );
    assert_refused(
        Frisian,
        "W:WK46,50:B1:+0+346",
        "46-41",
        "while its side has men, a king makes only three plain moves running: 46",
    );
}

#[test]
fn a_frisian_fen_keeps_the_count_of_a_kings_moves() {
    let mut line = read_start(Frisian, "W:WK46,50:B1:H0:F9").unwrap();
    for text in ["46-41", "1-7", "41-5"] {
        line.push(read_move(&line.position(), text).unwrap())
            .unwrap();
    }
    assert_eq!(write_fen(&line.position()), "B:WK5,50:B7:+0+205");
    let fen = "B:WK5,50:B7:H0:F10:+0+205";
    assert_eq!(write_start(&read_start(Frisian, fen).unwrap()), fen);
    assert_eq!(fen_variant(fen, Russian), Frisian);
    for impossible in [
        "B:WK5,50:B7:+0+250",
        "B:WK5:B7:+0+205",
        "B:WK5,50:B7:+0+405",
    ] {
        assert!(read_fen(Frisian, impossible).is_err(), "{impossible}");
    }
}

#[test]
fn a_fen_is_read_in_its_senders_own_game_if_it_is_written_that_way() {
    assert_eq!(fen_variant("W:Wc3:Bf6", Czech), Czech);
    assert_eq!(fen_variant("W:Wc3:Bf6", Italian), Russian);
    assert_eq!(fen_variant("W:W22:B11", Brazilian), English);
    assert_eq!(fen_variant("W:W21-32:B1-12", Italian), Italian);
    assert_eq!(fen_variant("W:W21-32:B1-12", English), Russian);
    assert_eq!(fen_variant("W:W1-12:B21-32", English), Spanish);
}

#[test]
fn every_variant_is_read_back_as_it_was_written() {
    for (variant, seed) in Variant::ALL.into_iter().zip(1..) {
        let game = random_game(variant, seed);
        let read = pdn::read(pdn::write(&game).as_bytes(), None).unwrap();
        assert_eq!(read, [Ok(game)], "{variant}");
    }
}

#[test]
fn a_variant_tag_refines_a_game_type() {
    for (tags, variant) in [
        (r#"[GameType "25"][Variant "Поддавки"]"#, Giveaway),
        (r#"[GameType "20"][Variant "Giveaway"]"#, Antidraughts),
        (r#"[GameType "20"][Variant "Frisian"]"#, Frisian),
        (r#"[GameType "25"][Variant "czech"]"#, Czech),
        (r#"[GameType "26"][Variant "International"]"#, Brazilian),
        (r#"[GameType "28,W,8,8,N1,1"]"#, Spanish),
        (r#"[GameType "98"]"#, Antidraughts),
        (r#"[Variant "Russian giveaway"]"#, Giveaway),
        (r#"[Variant "American pool checkers"]"#, Pool),
        (r#"[Variant "Dama italiana"]"#, Italian),
    ] {
        assert_eq!(read(&format!("{tags} *")), [Some(variant)], "{tags}");
    }
}

#[test]
fn a_pool_game_in_letters_with_white_first_is_turned_round() {
    let games = pdn::read(br#"[Variant "Pool"] 1. c3-d4 f6-g5 1-0"#, None).unwrap();
    assert!(pdn::write(games[0].as_ref().unwrap()).ends_with("1. 11-15 22-17 *\n"));
}

#[test]
fn an_untagged_file_takes_the_variant_in_which_all_of_it_is_legal() {
    for variant in [Pool, Italian, Spanish, Czech, Frisian] {
        let untagged = |seed| pdn::write(&random_game(variant, seed)).replace("GameType", "Round");
        let file: String = (0..12).map(untagged).collect();
        assert_eq!(read(&file), [Some(variant); 12]);
    }
}

#[test]
fn a_short_game_follows_its_file_and_one_odd_game_does_not_turn_a_file() {
    let czech = "[FEN \"W:Wc5,h2:Bb4,h8\"] 1. h2-g3 h8-g7 *\n";
    let russian = "[FEN \"W:Wc5,h2:Bb4,h8\"] 1. c5:a3 h8-g7 *\n";
    let short = "[Event \"x\"] 1. c3-d4 *\n";
    let broken = "[Event \"x\"] 1. c3-c4 *\n";
    let brazilian = "[FEN \"W:Wb6:Bc7,e7,d4\"] 1. b6xf6 d4-c3 *\n";
    assert_eq!(read(&[short, brazilian].concat()), [Some(Brazilian); 2]);
    assert_eq!(read(short), [Some(Russian)]);
    assert_eq!(read(&[short, czech, short].concat()), [Some(Czech); 3]);
    assert_eq!(
        read(&[russian, czech, short].concat()),
        [Some(Russian), None, Some(Russian)]
    );
    assert_eq!(
        read(&[czech, broken, czech].concat()),
        [Some(Czech), None, Some(Czech)]
    );
    assert_eq!(read("[FEN \"W:Wc5,h2:Bb4,h8\"] 1. h2-g3 *"), [None]);
}

#[test]
fn italian_tags_give_the_players_the_year_and_the_result() {
    let text = r#"[Dati "Coppa"][Anno "2005"][Bianco "Rossi"][Nero "Neri"][Risultato "0-1"] 1. 21-17 9-13 *"#;
    let game = pdn::read(text.as_bytes(), None).unwrap().remove(0).unwrap();
    assert_eq!(
        (game.line.variant(), game.result),
        (Italian, Some(GameResult::Win(Side::Black)))
    );
    assert_eq!(
        ["Event", "Date", "White", "Black"].map(|name| game.tag(name).unwrap()),
        ["Coppa", "2005.??.??", "Rossi", "Neri"]
    );
}
