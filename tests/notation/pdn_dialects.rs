//! Files as particular programs and people write them.

use std::fs;
use std::path::Path;

use damka::{
    notation::{
        pdn::{self, Cause, GameResult, Record},
        write_fen,
    },
    rules::{DrawRule, Side, Variant, Verdict},
};

fn case(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/notation/cases");
    fs::read_to_string(folder.join(name)).unwrap()
}

fn read(text: &str) -> Vec<Result<Record, Cause>> {
    let games = pdn::read(text.as_bytes(), None).unwrap().into_iter();
    games
        .map(|game| game.map_err(|error| error.cause))
        .collect()
}

#[track_caller]
fn read_one(text: &str) -> Record {
    let [game] = read(text).try_into().expect("one game");
    game.unwrap()
}

fn other_game(name: &str) -> Result<Record, Cause> {
    Err(Cause::OtherGame(name.to_owned()))
}

fn players(record: &Record) -> [Option<&str>; 2] {
    ["White", "Black"].map(|colour| record.tag(colour))
}

#[test]
fn each_sample_file_gives_its_variant_length_and_last_position() {
    for row in case("expected.tsv").lines() {
        let (name, expected) = row.split_once('\t').unwrap();
        let (games, expected): (_, Vec<_>) = (read(&case(name)), expected.split(" | ").collect());
        assert_eq!(games.len(), expected.len(), "{name}");
        for (game, expected) in games.iter().zip(expected) {
            let summary = match game {
                Ok(Record { line, .. }) => format!(
                    "ok {} {} {} ",
                    line.variant(),
                    line.len(),
                    write_fen(&line.position())
                ),
                Err(cause) => format!("error {cause}"),
            };
            assert!(
                summary.starts_with(&format!("{expected} ")),
                "{name}: {summary}"
            );
        }
    }
}

#[test]
fn a_game_that_went_on_after_a_crowning_opens_whole_and_is_drawn_at_ply_10() {
    let mut line = read_one(&case("draw-after-crowning.pdn")).line;
    assert_eq!(line.len(), 16);
    line.truncate(10);
    assert_eq!(
        line.verdict(),
        Some(Verdict::Draw(DrawRule::SameBalance { moves: 5 }))
    );
    line.truncate(9);
    assert_eq!(line.verdict(), None);
}

#[test]
fn unquoted_tags_give_the_players_and_the_result() {
    let [first, second] = read(&case("unquoted-tags.pdn")).try_into().unwrap();
    let (first, second) = (first.unwrap(), second.unwrap());
    assert_eq!(
        (players(&first), first.result),
        (
            [Some("Anna"), Some("Boris")],
            Some(GameResult::Win(Side::Black))
        )
    );
    assert_eq!(
        (players(&second), second.result),
        ([Some("Boris"), Some("Anna")], Some(GameResult::Draw))
    );
    assert_eq!(
        read("[Variant Turkish]\n\n1. c3-d4 *"),
        [other_game("Turkish")]
    );
}

#[test]
fn a_remark_in_brackets_is_no_tag() {
    let text = "[Event \"a\"]\n1. 32-28\n[White is better]\n19-23\n[Black resigns]\n\n[Event \"b\"]\n1. 33-28 *";
    let games: Vec<_> = read(text).into_iter().map(Result::unwrap).collect();
    let shape = |game: &Record| (game.tags.len(), game.line.len());
    assert_eq!(
        games.iter().map(shape).collect::<Vec<_>>(),
        [(1, 2), (1, 1)]
    );
}

#[test]
fn an_unclosed_quote_ends_at_its_bracket() {
    for separator in ["\n", " ", ""] {
        let game = read_one(
            &[
                "[Round \"4.2]",
                "[White \"Anna\"]",
                "[Site \"Riga]",
                "1. cd4 *",
            ]
            .join(separator),
        );
        assert_eq!(
            ["Round", "White", "Site"].map(|name| game.tag(name).unwrap()),
            ["4.2", "Anna", "Riga"]
        );
        assert_eq!(game.line.len(), 1);
    }
}

#[test]
fn a_name_may_hold_brackets_and_quotes_that_are_not_escaped() {
    for name in [
        "[GM] Ann",
        "Ann]",
        "Ann \"Boss\"",
        "[\"Boss\"] Ann",
        "Ann [\"Boss\"]",
    ] {
        let game = read_one(&format!(
            "[White \"{name}\"]\n[Black \"Bob\"]\n\n1. 32-28 *"
        ));
        assert_eq!(players(&game), [Some(name), Some("Bob")]);
    }
}

#[test]
fn a_tag_after_the_moves_belongs_to_their_game() {
    let game = case("trailing-tag.pdn");
    assert_eq!(read_one(&game).tag("FILENAME"), Some("round3.pdn"));
    for gap in ["", "\n"] {
        assert_eq!(
            read(&[&game[..]; 2].join(gap)),
            vec![Ok(read_one(&game)); 2]
        );
    }
    assert_eq!(
        read_one("1. 32-28\n[Result \"0-2\"]\n").result,
        Some(GameResult::Win(Side::Black))
    );
    let joined = read("1. 32-28 *[GameType \"21\"]\n[Round \"2\"]\n1. 11-15 *");
    assert_eq!(
        joined
            .into_iter()
            .map(|game| game.unwrap().tags.len())
            .collect::<Vec<_>>(),
        [0, 1]
    );
}

#[test]
fn a_fen_in_a_comment_is_the_start_only_before_moves_that_fit_it() {
    let start = |text| write_fen(&read_one(text).line.start());
    assert_eq!(start("{Diagram W:W32,38:B18} 1. 32-28"), "W:W32,38:B18");
    assert_eq!(
        start("[FEN \"W:W32:B1\"] {W:W32,38:B18} 1. 32-28"),
        "W:W32:B1"
    );
    for text in [
        "{B:W45:B1} 1. 32-28",
        "1. 32-28 {W:W32,38:B18}",
        "1. 32-28 * {W:W32,38:B18}",
    ] {
        assert_eq!(
            read_one(text).line.start(),
            Variant::International.start(),
            "{text}"
        );
    }
}

#[test]
fn a_result_may_be_given_in_words() {
    let [white, black] = Side::BOTH.map(|side| Some(GameResult::Win(side)));
    for (words, result) in [
        ("Белые сдались.", black),
        ("и чёрные сдались", white),
        ("\n\nBlack wins on time", black),
        ("3. Resigns", black),
        ("Ничья.", Some(GameResult::Draw)),
        ("wit wint", white),
        ("and wins", None),
        ("White resigns 1-0", white),
    ] {
        let game = read_one(&format!("1. cd4 fg5 2. bc3 gf6 {words}"));
        assert_eq!((game.line.len(), game.result), (4, result), "{words}");
    }
    assert_eq!(
        read(&case("word-result.pdn").repeat(2)),
        vec![Ok(read_one(&case("word-result.pdn"))); 2]
    );
    assert!(matches!(
        read("1. cd4 fg5 White bc resigns")[..],
        [Err(Cause::Move(_))]
    ));
}

#[test]
fn a_capture_written_as_a_single_jump_is_one_unless_later_moves_say_otherwise() {
    let taken = |text: &str| read_one(text).line.moves()[0].captured().len();
    let short = case("short-capture.pdn");
    assert_eq!([taken(&short), taken(&short.replace(" h8-g7", ""))], [4, 1]);
}

#[test]
fn a_capture_may_be_split_into_its_jumps() {
    let game = |moves| read(&format!("[FEN \"W:Wa1:Bb2,d4,f6,a7\"] {moves}"));
    assert_eq!(
        game("1. a1xc3 c3xe5 2. e5xg7 a7-b6"),
        [Ok(game("1. a1:g7 a7-b6").remove(0).unwrap())]
    );
    assert!(game("1. a1xc3 c3xe5 2. a7-b6")[0].is_err());
}

#[test]
fn an_english_game_with_the_first_mover_at_the_bottom_is_turned_round() {
    let game = read_one(&case("variant-tag.pdn"));
    assert_eq!(game.line, read_one("1. 11-15 22-17 2. 9-13 24-20").line);
    assert_eq!(
        (players(&game), game.result),
        (
            [Some("Boris"), Some("Anna")],
            Some(GameResult::Win(Side::Black))
        )
    );

    let named = read_one("[White \"Anna\"][Black \"Boris\"][GameType \"21\"] 1. c3-d4 White wins");
    assert_eq!(
        (players(&named), named.result),
        (players(&game), game.result)
    );
    let set_up = read_one("[P1 \"Anna\"][Variant \"English\"][FEN \"W:Wc3:Bd4,Kh8\"] 1. c3xe5");
    assert_eq!(write_fen(&set_up.line.position()), "W:WK29:B18");
    assert_eq!(
        read_one("[GameType \"21\"] 1. f6-e5").line,
        read_one("1. 11-15").line
    );
}

#[test]
fn a_tag_that_names_another_game_refuses_it() {
    for (tags, name) in [
        ("[Variant \"Turkish\"]", "Turkish"),
        ("[Variant \"Russian towers\"]", "Russian towers"),
        ("[Variant \"English giveaway\"]", "English giveaway"),
        ("[GameType \"21\"][Variant \"Giveaway\"]", "Giveaway"),
        ("[GameType \"25\"][Variant \"Frisian\"]", "Frisian"),
        ("[GameType \"20\"][Variant \"Frysk!\"]", "Frysk"),
        ("[GameType \"27\"]", "Canadian"),
        ("[GameType \"77\"]", "GameType 77"),
        ("[GameType \"99\"]", "GameType 99"),
    ] {
        for fallback in [None, Some(Variant::Russian)] {
            let game = pdn::read(format!("{tags} 1. c3-d4 *").as_bytes(), fallback)
                .unwrap()
                .remove(0);
            assert_eq!(game.map_err(|error| error.cause), other_game(name));
        }
    }
    for name in ["Russian draughts", "Русские шашки", "Standard", "?"] {
        assert_eq!(
            read_one(&format!("[Variant \"{name}\"] 1. c3-d4"))
                .line
                .variant(),
            Variant::Russian
        );
    }
}

#[test]
fn an_impossible_set_up_is_not_moved_to_the_larger_board_unless_something_vouches_for_it() {
    let problem = "[FEN \"B:W14,19:B9,30\"]";
    let variant = |text: String| {
        read(&text)
            .remove(0)
            .map(|game| game.line.variant())
            .map_err(|cause| cause.to_string())
    };
    assert_eq!(
        variant(format!("{problem} *")),
        Err("bad FEN: the man on 30 would have been crowned: write K30".to_owned())
    );
    assert_eq!(
        variant(format!("{problem} * 1. 32-28 *")),
        Ok(Variant::International)
    );
    assert_eq!(
        variant(format!("{problem} 1... 9x20 *")),
        Ok(Variant::International)
    );
}
