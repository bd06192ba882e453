//! Messy files read the same as clean ones.

use damka::{
    notation::{
        pdn::{self, FileError, GameResult, Record},
        write_fen,
    },
    rules::{
        Side,
        Variant::{self, English, International, Russian},
    },
};

const CLEAN: &str = "[White \"Анна\"]\n[Black \"Борис\"]\n[Result \"1-0\"]\n[GameType \"25\"]\n\n\
                     1. c3-d4 f6-e5 2. d4:f6 g7:e5 *\n";

fn read_all(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    pdn::read(bytes.as_ref(), None)
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .collect()
}

#[track_caller]
fn read_one(bytes: impl AsRef<[u8]>) -> Record {
    let [record] = read_all(bytes).try_into().expect("one game");
    record
}

#[track_caller]
fn assert_reads_as_clean(old: &str, new: &str) {
    assert!(CLEAN.contains(old));
    assert_eq!(
        read_one(CLEAN.replace(old, new)),
        read_one(CLEAN),
        "{new:?}"
    );
}

fn variants(text: &str) -> Vec<Variant> {
    read_all(text)
        .iter()
        .map(|record| record.line.variant())
        .collect()
}

#[test]
fn a_clean_game_gives_its_tags_moves_and_result() {
    let record = read_one(CLEAN);
    assert_eq!(
        (record.tag("white"), record.tag("Black")),
        (Some("Анна"), Some("Борис"))
    );
    assert_eq!(record.result, Some(GameResult::Win(Side::White)));
    assert_eq!(
        write_fen(&record.line.position()),
        "W:Wa1,a3,b2,c1,d2,e1,e3,f2,g1,g3,h2:Ba7,b6,b8,c7,d6,d8,e5,e7,f8,h6,h8"
    );
}

#[test]
fn the_encoding_does_not_matter() {
    let clean = read_one(CLEAN);
    assert_eq!(read_one(encoding_rs::WINDOWS_1251.encode(CLEAN).0), clean);
    let marked = format!("\u{feff}{CLEAN}");
    assert_eq!(read_one(&marked), clean);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = marked.encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(read_one(bytes), clean);
    }
    assert_eq!(read_one(encoding_rs::KOI8_R.encode(CLEAN).0), clean);
}

#[test]
fn western_accents_are_not_taken_for_cyrillic() {
    let record = read_one(
        encoding_rs::WINDOWS_1252
            .encode("[White \"René Müller\"] 1. 32-28 19-23 2. 28×19 ½-½")
            .0,
    );
    assert_eq!(
        (record.tag("White"), record.result),
        (Some("René Müller"), Some(GameResult::Draw))
    );
}

#[test]
fn a_half_point_is_read_in_a_western_file_with_few_accents() {
    for name in ["Ann", "René"] {
        let text = format!("[White \"{name}\"]\n1. 32-28 19-23 ½-½");
        let record = read_one(encoding_rs::WINDOWS_1252.encode(&text).0);
        assert_eq!(
            (record.tag("White"), record.result),
            (Some(name), Some(GameResult::Draw))
        );
    }
}

#[track_caller]
fn assert_is_refused_for_its_encoding(bytes: &[u8]) {
    assert_eq!(pdn::read(bytes, None).err(), Some(FileError::Encoding));
}

#[test]
fn a_file_joined_from_two_encodings_is_refused() {
    let legacy = &*encoding_rs::WINDOWS_1251.encode(CLEAN).0;
    for modern in [CLEAN.to_owned(), format!("\u{feff}{CLEAN}")] {
        assert_is_refused_for_its_encoding(&[modern.as_bytes(), legacy].concat());
        assert_is_refused_for_its_encoding(&[legacy, modern.as_bytes()].concat());
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_is_read_if_it_is_ascii_and_otherwise_refused() {
    let game = |name| format!("[White \"{name}\"]\n1. 32-28 19-23 *");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = |name| -> Vec<u8> { game(name).encode_utf16().flat_map(to_bytes).collect() };
        assert_eq!(read_one(bytes("Ann")), read_one(game("Ann")));
        for name in ["Анна", "René", "Michał", "O’Neil", "李"] {
            assert_is_refused_for_its_encoding(&bytes(name));
        }
    }
}

#[test]
fn cyrillic_only_in_the_moves_is_read_right_or_refused_for_its_encoding() {
    let latin = "1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. a3-b4 h6-g5 4. b4-a5 *";
    let letters = [
        ('a', "а"),
        ('b', "б"),
        ('b', "в"),
        ('c', "с"),
        ('e', "е"),
        (':', "х"),
    ];
    let mut refused = 0;
    for chosen in 1..1 << letters.len() {
        let letters = letters
            .iter()
            .enumerate()
            .filter(|(at, _)| chosen >> at & 1 == 1);
        let text = letters.fold(latin.to_owned(), |text, (_, (old, new))| {
            text.replace(*old, new)
        });
        let bytes = encoding_rs::WINDOWS_1251.encode(&text).0;
        if pdn::read(&bytes, None).err() == Some(FileError::Encoding) {
            refused += 1;
        } else {
            assert_eq!(read_one(bytes), read_one(latin), "{text}");
        }
    }
    assert!(
        refused > 0,
        "all of these are read now, and the manual should say so"
    );
}

#[test]
fn a_misprinted_move_in_a_comment_does_not_make_a_cyrillic_file_garbled() {
    let text = CLEAN.replace("c3-d4", "c3-d4 {или п3-р4}");
    assert_eq!(
        read_one(encoding_rs::WINDOWS_1251.encode(&text).0),
        read_one(CLEAN)
    );
}

#[test]
fn line_ends_and_spacing_do_not_matter() {
    for line_end in ["\r\n", "\r", " ", "\n\n", " \t\n  "] {
        assert_reads_as_clean("\n", line_end);
    }
    assert_reads_as_clean(" ", "\u{a0}");
    assert_reads_as_clean("*\n", "*\n\u{1a}");
    assert_reads_as_clean(". ", ".");
    assert_reads_as_clean("c3-d4 f6-e5 2. d4:f6", "c3 - d4 f6- e5 2. d4 : f6");
}

#[test]
fn comments_variations_and_annotations_are_passed_over() {
    for aside in [
        "{ 2. d4:f6 ( 1-0 [Event \"x\"] }",
        "{a quoted header:\n[Event \"x\"]\n}",
        "{outer {inner} outer}",
        "(1... b6-a5 (1... d6-c5 {) } 0-1) 2. zz *)",
        "!? $14 (?) +- 1...",
        "\n% 1-0 {\n",
        "[%clk 0:05:00]",
    ] {
        assert_reads_as_clean("c3-d4 ", &format!("c3-d4 {aside} "));
    }
    assert_reads_as_clean("d4:f6 ", "d4:f6*!{forced}");
}

#[test]
fn titles_around_the_games_are_passed_over() {
    let clean = read_one(CLEAN);
    for title in [
        "Club night",
        "2026",
        "25.12.2026",
        "*** Games 11-15 ***",
        "Анна - Борис 1-0",
        "1. Openings :(",
        "[draft] {",
        "1) Round 3",
    ] {
        let games = read_all(format!("{title}\n{CLEAN}\n{title}\n\n{CLEAN}{title}"));
        assert_eq!(games, [clean.clone(), clean.clone()], "{title}");
    }
    assert_reads_as_clean(" *\n", "\n\nSent from my phone");
}

#[test]
fn pasted_moves_need_no_tags_or_numbers() {
    let line = read_one(CLEAN).line;
    for pasted in [
        "Look: 1. c3-d4 f6-e5 2. d4:f6 g7:e5",
        "Анна - Борис 1-0\n1.cd4 fe5 2.d:f6 g:e5",
        "c3d4 f6e5 d4f6 g7e5",
    ] {
        assert_eq!(read_one(pasted).line, line, "{pasted}");
    }
    assert_eq!(read_one("1. 3228 1923").line, read_one("32-28 19-23").line);
}

#[test]
fn tags_survive_sloppy_quoting() {
    assert_reads_as_clean("[White \"Анна\"]", "[ White  “Анна” ]");
    assert_reads_as_clean("[White \"Анна\"]", "[White \"Анна\"");
    assert_reads_as_clean("[GameType \"25\"]", "[gametype 25]");
    assert_eq!(
        read_one("[Event \"The \"Big\" match\"]").tag("Event"),
        Some("The \"Big\" match")
    );
    assert_eq!(
        read_one("[Site \"C:\\games\\\"]").tag("Site"),
        Some("C:\\games\\")
    );
}

#[test]
fn games_need_no_result_to_part_them() {
    assert_eq!(read_all(CLEAN.replace(" *", "").repeat(3)).len(), 3);
    assert_eq!(
        read_all("[FEN \"W:W28:B1\"]\n\n[FEN \"W:W29:B1\"]").len(),
        2
    );
    assert_eq!(
        read_all("1. 32-28 19-23 2. 28x19\n\n1. 11-15 22-18").len(),
        2
    );
}

#[test]
fn the_moves_show_the_variant_where_no_tag_does() {
    assert_eq!(
        variants("1. 32-28 * 1. 11-15 * 1. c3-d4 * 1. 22-18 *"),
        [International, English, Russian, Russian]
    );
    assert_reads_as_clean("[GameType \"25\"]", "");
    assert_reads_as_clean("\"25\"", "\"25,W,8,8,A0,0\"");
    assert_reads_as_clean("c3-d4 f6-e5 2. d4:f6 g7:e5", "22-18 11-15 2. 18x11 8x15");
}

#[test]
fn a_problem_that_fits_several_variants_follows_its_file() {
    let problem = "[FEN \"W:W22:B11\"] *\n";
    assert_eq!(variants(problem), [English]);
    assert_eq!(
        variants(&format!("{problem} 1. 32-28 * 1. 33-29 *")),
        [International; 3]
    );
}

#[test]
fn the_fallback_decides_only_for_games_that_name_no_variant() {
    let text = format!("[FEN \"W:W22:B11\"] *\n{CLEAN}");
    let games = pdn::read(text.as_bytes(), Some(International)).unwrap();
    let variants: Vec<Variant> = games
        .into_iter()
        .map(|game| game.unwrap().line.variant())
        .collect();
    assert_eq!(variants, [International, Russian]);
}

#[test]
fn a_game_may_start_from_a_set_up_position() {
    for text in [
        "[SetUp \"1\"][FEN \"B:W28,50:B19.\"] 1... 19-23 2. 28x19",
        "[FEN \"?:W28,50:B19\"] 1. ... 19-23 2. 28x19",
        "[Event \"x\"] /FEN \"B:W28,50:B19\"/ 1... 19-23 2. 28x19",
        "B:W28,50:B19\n1... 19-23 2. 28x19",
    ] {
        assert_eq!(
            write_fen(&read_one(text).line.position()),
            "B:W19,50:B",
            "{text}"
        );
    }
}

#[test]
fn either_style_of_result_scores_the_side_that_opens_first() {
    let (white, black) = (
        Some(GameResult::Win(Side::White)),
        Some(GameResult::Win(Side::Black)),
    );
    let draw = Some(GameResult::Draw);
    for (text, result) in [
        ("1. 32-28 2-0", white),
        ("1. 32-28 1-0", white),
        ("1. c3-d4 0-2", black),
        ("1. 11-15 1-0", black),
        ("1. 11-15 0-1", white),
        ("1. 32-28 1-1", draw),
        ("1. 32-28 1/2 - 1/2", draw),
        ("1. 32-28 0-0", None),
        ("[Result \"*\"] 1. 32-28 0 - 2", black),
        ("[Result \"adjourned\"] 1. 32-28", None),
    ] {
        assert_eq!(read_one(text).result, result, "{text}");
    }
}

#[test]
fn later_moves_settle_a_capture_that_gives_only_its_ends() {
    let game = |reply| {
        read_one(format!(
            "[GameType \"21\"][FEN \"W:W31:B27,26,19,18\"] 1. 31x15 {reply}"
        ))
    };
    assert_eq!(write_fen(&game("18-22").line.position()), "W:W15:B22,26");
    assert_eq!(write_fen(&game("19-24").line.position()), "W:W15:B24,27");
}

#[test]
fn a_game_may_play_on_past_a_draw() {
    let shuffle = "32-28 1-5 28-32 5-1 ".repeat(4);
    assert_eq!(
        read_one(format!("[GameType \"21\"][FEN \"W:WK32:BK1\"] {shuffle}"))
            .line
            .len(),
        16
    );
}
