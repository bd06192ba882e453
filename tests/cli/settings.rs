//! `.env` and the environment, seen through the defaults that `--help` shows and through errors.

use std::fs;
use std::process::Command;

const EXAMPLE: &str = include_str!("../../.env.example");

/// Standard output, then standard error.
fn run(file: impl AsRef<[u8]>, environment: &[(&str, &str)], args: &[&str]) -> String {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join(".env"), file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_damka"));
    command
        .current_dir(&dir)
        .env_clear()
        .envs(environment.iter().copied());
    let output = command.args(args).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn value_of(name: &str, file: &str, environment: &[(&str, &str)]) -> String {
    let help = run(file, environment, &["--help"]);
    let (_, rest) = help.split_once(&format!("[env: {name}=")).expect(&help);
    rest.split_once(']').unwrap().0.to_owned()
}

#[test]
fn a_value_added_after_an_empty_one_counts() {
    let file = format!("{EXAMPLE}MAX_GAMES=\nMAX_GAMES=7\nMAX_GAMES=");
    assert_eq!(value_of("MAX_GAMES", &file, &[]), "7");
    assert_eq!(value_of("MAX_GAMES", &file, &[("MAX_GAMES", "")]), "7");
    assert_eq!(value_of("MAX_GAMES", &file, &[("MAX_GAMES", "9")]), "9");
}

#[test]
fn an_empty_setting_takes_its_default() {
    let probe = ["probe", "--fen", "W:W21-32:B1-12"];
    assert_eq!(run("ENDGAME_PIECES=", &[], &probe), "unknown\n");
    assert_eq!(run("", &[("ENDGAME_PIECES", " ")], &probe), "unknown\n");
}

#[test]
fn a_dollar_puts_in_a_variable_except_in_single_quotes() {
    let dir = |value| {
        value_of(
            "ENDGAME_DIR",
            &format!("BASE=/srv\nENDGAME_DIR={value}"),
            &[],
        )
    };
    assert_eq!(dir("${BASE}/tables"), "/srv/tables");
    assert_eq!(dir(r"pa\$word"), "pa$word");
    assert_eq!(dir(r"'a b\c$d'"), r"a b\c$d");
}

#[test]
fn an_error_names_its_setting_and_shows_no_secret() {
    for (line, error) in [
        (
            &b"TELEGRAM_TOKEN=HUSH HUSH"[..],
            "line 2: cannot read the value of TELEGRAM_TOKEN",
        ),
        (
            b"export DISCORD_TOKEN=\"HUSH\nA=b",
            "line 2: cannot read the value of DISCORD_TOKEN",
        ),
        (
            br"ENDGAME_DIR=C:\HUSH",
            "line 2: cannot read the value of ENDGAME_DIR",
        ),
        (
            b"TELEGRAM_TOKEN: HUSH",
            "line 2: write TELEGRAM_TOKEN=value",
        ),
        (
            b"DATABASE_URL=postgres://me:pa$HUSH@localhost/damka",
            "DATABASE_URL has a $ that names no variable",
        ),
        (
            b"PGPASSWORD=\"${HUSH}\"\nHUSH=late",
            "PGPASSWORD has a $ that names no variable",
        ),
        (b"HUSH.HUSH", "line 2 is not NAME=value"),
        (b"ENDGAME_DIR=\xc1\xe0HUSH", "ENDGAME_DIR is not UTF-8"),
        (b"ENDGAME_DIR=\0HUSH", "ENDGAME_DIR is not UTF-8"),
        (
            b"ENDGAME_PIECES=many",
            "invalid value 'many' for 'ENDGAME_PIECES'",
        ),
        (b"endgame_pieces=1", "write it as ENDGAME_PIECES"),
        (b"MAX_GAMES=1\nMAX_GAMES=2", "sets MAX_GAMES twice"),
    ] {
        let output = run([b"# HUSH HUSH\n", line].concat(), &[], &["probe"]);
        assert!(
            output.contains(error) && !output.contains("HUSH"),
            "{output}"
        );
    }
}
