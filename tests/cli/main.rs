//! `damka moves`, `damka perft` and `damka pdn check`, through the real binary.

mod settings;
mod training;

use std::{
    fs,
    io::Write,
    process::{Child, Command, Stdio},
};

struct Outcome {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

fn start(args: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_damka"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(mut child: Child, input: &str) -> Outcome {
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn damka(args: &str, input: &str) -> Outcome {
    finish(start(&args.split(' ').collect::<Vec<_>>()), input)
}

#[test]
fn moves_defaults_to_the_russian_start() {
    let outcome = damka("moves", "");
    assert_eq!(
        outcome.stdout,
        "a3-b4 c3-b4 c3-d4 e3-d4 e3-f4 g3-f4 g3-h4\n"
    );
    assert_eq!(outcome.code, Some(0));
}

#[test]
fn moves_answers_each_line_of_its_input_even_with_no_move() {
    let outcome = damka(
        "moves --variant international --fen -",
        "W:W28:B23\r\nB:W19:B\nW:W46:B1",
    );
    assert_eq!(outcome.stdout, "28x19\n\n46-41\n");
}

#[test]
fn a_bad_fen_names_its_line_its_cause_and_the_variant_that_would_fit() {
    let outcome = damka("moves --fen -", "W:Wa1:Bh8\nW:W31-50:B1-20\n");
    assert_eq!(
        (outcome.code, outcome.stdout.as_str()),
        (Some(1), "a1-b2\n")
    );
    for part in ["line 2", "no dark square 33", "--variant international"] {
        assert!(outcome.stderr.contains(part), "{}", outcome.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let mut child = start(&["moves", "--fen", "-"]);
    drop(child.stdout.take());
    let outcome = finish(child, "W:Wa1:Bh8\n");
    assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(0), ""));
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(
        damka("perft --variant english --depth 5", "").stdout,
        "7361\n"
    );
    assert_eq!(damka("perft --depth 0", "").stdout, "1\n");
    let round_trip = "perft --variant international --fen W:W38:B22,23,32,33 --depth 1";
    assert_eq!(damka(round_trip, "").stdout, "1\n");
    assert_eq!(damka(&format!("{round_trip} --routes"), "").stdout, "2\n");
}

#[test]
fn pdn_check_takes_the_variant_for_games_that_name_none() {
    let outcome = damka(
        "pdn check --variant international -",
        "[FEN \"W:W22:B1\"] 1. 22-17 *",
    );
    assert_eq!(
        (outcome.code, outcome.stdout.as_str()),
        (Some(0), "ok international 1 B:W17:B1\n")
    );
}

#[test]
fn pdn_check_goes_on_past_a_missing_file_and_a_broken_game_and_then_fails() {
    let folder = tempfile::tempdir().unwrap();
    let [missing, games] = ["missing.pdn", "games.pdn"].map(|name| folder.path().join(name));
    fs::write(
        &games,
        "1. 32-28 19-23 2. 31-27 *\n[FEN \"W:Wc3:Bd4\"] 1. c3:e5 1-0",
    )
    .unwrap();
    let outcome = finish(
        start(&[
            "pdn",
            "check",
            missing.to_str().unwrap(),
            games.to_str().unwrap(),
        ]),
        "",
    );
    let lines: Vec<&str> = outcome.stdout.lines().collect();
    assert!(
        lines[0].starts_with("error ") && lines[0].contains("missing.pdn"),
        "{lines:?}"
    );
    assert!(
        lines[1].starts_with("error game 1: move 2, White's 31-27: capturing is compulsory"),
        "{lines:?}"
    );
    assert_eq!(lines[2..], ["ok russian 1 B:We5:B"]);
    assert_eq!(outcome.code, Some(1));
}

#[test]
fn best_gives_each_line_that_is_asked_for_and_then_the_first_move_alone() {
    let output = damka("best --lines 3 --time 0.05", "").stdout;
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines.len(), 4, "{output}");
    assert!(lines[..3].iter().all(|line| line.starts_with("score ")));
    assert!(
        lines[0].contains(&format!(", line {}", lines[3])),
        "{output}"
    );
}
