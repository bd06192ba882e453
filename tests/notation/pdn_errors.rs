//! A broken game names its place and cause, and spoils no other.

use damka::notation::pdn::{self, FileError, MAX_BYTES, MAX_GAMES, MAX_PLIES};

const GOOD: &str = "[Event \"Good\"]\n1. 32-28 {fine} 19-23 *\n";

#[track_caller]
fn assert_broken(game: &str, cause: &str) {
    let games = pdn::read(format!("{GOOD}{game}\n{GOOD}").as_bytes(), None).unwrap();
    let [Ok(before), Err(error), Ok(after)] = &games[..] else {
        panic!("{games:?}")
    };
    assert_eq!(before, after);
    assert_eq!(error.to_string(), format!("game 2: {cause}"));
}

#[test]
fn an_illegal_move_is_named_with_its_reason() {
    assert_broken(
        "[GameType \"20\"] 1. 32-28 19-23 2. 31-27 *",
        "move 2, White's 31-27: capturing is compulsory: 28x19",
    );
    assert_broken(
        "[GameType \"21\"] 11-15 22-18 15x22 25-21",
        "move 2, White's 25-21: capturing is compulsory: 25x18 or 26x17",
    );
}

#[test]
fn a_garbled_move_is_never_skipped() {
    assert_broken(
        "[Event \"x\"] 1. 32-28 l9-23 2. 28x19",
        "move 1, Black's l9-23: that is not a move",
    );
    assert_broken(
        "[Event \"x\"] 1. 32-28 banana *",
        "move 1, Black's banana: that is not a move",
    );
    assert_broken(
        "[Event \"x\"] 1. 32-28 ) 19-23",
        "move 1, Black's ): that is not a move",
    );
    assert_broken(
        "1. 32-2B 19-23 2. 28x19 *",
        "move 1, White's 32-2B: that is not a move",
    );
}

#[test]
fn a_capture_that_nothing_settles_is_not_guessed() {
    let game = "[GameType \"21\"][FEN \"W:W31:B27,26,19,18,1\"] 1. 31x15 1-5 *";
    assert_broken(
        game,
        "move 1, White's 31x15: more than one move fits: 31x22x15 or 31x24x15",
    );
}

#[test]
fn another_game_is_called_by_its_name() {
    let other =
        |name| format!("unsupported variant ({name}): Damka does not play this kind of draughts");
    assert_broken("[GameType \"27\"] 1. 32-28 *", &other("Canadian"));
    assert_broken(
        "[GameType \"20,W,12,12,N2,0\"] *",
        &other("GameType 20,W,12,12,N2,0"),
    );
}

#[test]
fn a_game_that_fits_no_variant_says_so_and_shows_the_nearest_miss() {
    assert_broken(
        "1. c3-d4 f6-e5 2. a3-b4 *",
        "move 2, White's a3-b4: capturing is compulsory: d4:f6 (read as russian: no variant fits)",
    );
}

#[test]
fn broken_syntax_ends_at_the_next_game() {
    assert_broken(
        "[Event \"x\"] 1. 32-28 [best 19-23 2. 28x19",
        "cannot read the tag [best 19-23 2. 28x19",
    );
    assert_broken(
        "[Event \"x\"] 1. 32-28 {never closed",
        "a comment is never closed: a } is missing",
    );
    assert_broken(
        "[Event \"x\"] 1. 32-28 (1. 33-28 *",
        "a variation is never closed: a ) is missing",
    );
    assert_broken(
        "[Event \"cut sho\n1. 32-28 *",
        "cannot read the tag [Event \"cut sho",
    );
    assert_broken(
        "[FEN \"W:W51:B1\"] *",
        "bad FEN: the board has no dark square 51",
    );
    assert_broken(
        "1. 32-28 /FEN \"W:W28:B1\"/ *",
        "a new position is set up in the middle of the game",
    );
}

#[test]
fn variations_nest_64_deep_and_no_deeper() {
    let nested = |depth| {
        format!(
            "1. 32-28 {}{} *",
            "(1. 33-28 ".repeat(depth),
            ")".repeat(depth)
        )
    };
    assert!(pdn::read(nested(64).as_bytes(), None).unwrap()[0].is_ok());
    let too_deep = "variations are nested too deep: the limit is 64 levels";
    assert_broken(&nested(65), too_deep);
    assert_broken(&"(".repeat(50_000), too_deep);
}

#[test]
fn an_endless_game_is_refused() {
    let shuffle = "1-6 32-27 6-1 27-32 ".repeat(MAX_PLIES / 4 + 1);
    assert_broken(
        &format!("[FEN \"W:WK1:BK32\"] {shuffle}"),
        "the game is too long: the limit is 20000 plies",
    );
}

#[test]
fn a_file_past_a_limit_or_with_no_game_is_refused_whole() {
    assert_eq!(
        pdn::read(&vec![b' '; MAX_BYTES + 1], None),
        Err(FileError::TooLarge)
    );
    assert_eq!(
        pdn::read(
            "[A\"\"]*".repeat(MAX_GAMES + 1).as_bytes(),
            Some(Default::default())
        ),
        Err(FileError::TooManyGames)
    );
    for empty in [
        &b""[..],
        b"Dear Anna, see you at 7.",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    ] {
        assert_eq!(pdn::read(empty, None), Err(FileError::NoGames));
    }
}

#[test]
fn an_error_quotes_only_a_little_of_the_file_and_no_control_character() {
    let text = format!("[GameType \"\u{1b}[2J{}\"]", "9".repeat(1000));
    let error = pdn::read(text.as_bytes(), None)
        .unwrap()
        .remove(0)
        .unwrap_err()
        .to_string();
    assert!(
        error.len() < 200 && !error.contains(char::is_control),
        "{error:?}"
    );
}
