use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write};
use std::thread;
use std::time::Duration;

use clap::Parser;

use super::limits::SearchLimits;
use super::{Args, Message, Numbering, write_position};
use crate::notation::{read_fen, write_move};
use crate::rules::Variant;

const START: &str = "Wbbbbbbbbbbbbbbbbbbbbeeeeeeeeeewwwwwwwwwwwwwwwwwwww";
const SMALL_START: &str = "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww";

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    args: Args,
}

struct Client {
    commands: PipeWriter,
    answers: io::Lines<BufReader<PipeReader>>,
}

impl Client {
    fn new() -> Self {
        let ((input, commands), (answers, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let args = Flags::parse_from(["hub", "--endgame-pieces", "0"]).args;
        thread::spawn(move || args.serve(BufReader::new(input), output));
        Self {
            commands,
            answers: BufReader::new(answers).lines(),
        }
    }

    /// Sends `commands`, and gives the next answer that is not `info`.
    fn ask(&mut self, commands: &str) -> String {
        writeln!(self.commands, "{commands}").unwrap();
        let mut answers = self.answers.by_ref().map(Result::unwrap);
        answers.find(|line| !line.starts_with("info ")).unwrap()
    }
}

#[test]
fn the_handshake_names_the_engine_and_its_parameters() {
    let mut client = Client::new();
    assert!(client.ask("hub\r").starts_with("id name=Damka version="));
    assert!(
        client
            .ask("")
            .contains(r#"values="russian english normal brazilian pool italian spanish czech giveaway losing frisian""#)
    );
    while client.ask("") != "wait" {}
    assert_eq!(
        client.ask("set-param name=book value=false\nnonsense\ninit"),
        "ready"
    );
}

#[test]
fn a_search_answers_with_a_legal_move_in_each_variant() {
    let mut client = Client::new();
    client
        .commands
        .write_all(b"set-param name=squares value=standard\n")
        .unwrap();
    for variant in Variant::ALL {
        let start = write_position(&variant.start());
        let done = client.ask(&format!(
            "set-param name=variant value={variant}\nnew-game\npos pos={start}\nlevel depth=3\ngo think"
        ));
        let mv = Message::parse(&done).get("move").unwrap();
        assert!(
            Numbering::Standard.read_move(&variant.start(), mv).is_ok(),
            "{done}"
        );
    }
}

#[test]
fn a_capture_lists_what_it_takes() {
    let done = Client::new().ask(&format!("pos pos={START} moves=\"32-28 19-23\"\ngo think"));
    assert_eq!(done, "done move=28x19x23");
}

#[test]
fn an_endless_search_answers_pings_until_it_is_stopped() {
    let mut client = Client::new();
    assert_eq!(
        client.ask(&format!(
            "pos pos={START}\nlevel infinite\ngo analyze\nping"
        )),
        "pong"
    );
    assert!(client.ask("stop").starts_with("done move="));
}

#[test]
fn pondering_starts_the_clock_only_at_the_hit() {
    let mut client = Client::new();
    assert_eq!(
        client.ask(&format!(
            "pos pos={START}\nlevel move-time=0\ngo ponder\nping"
        )),
        "pong"
    );
    assert!(client.ask("ponder-hit").starts_with("done move="));
}

#[test]
fn bad_input_is_named_and_the_session_goes_on() {
    let mut client = Client::new();
    for (command, cause) in [
        ("pos pos=Wbbb".to_owned(), "not 4"),
        (
            format!("pos pos={START} moves=32-23"),
            "32-23 is not a legal move",
        ),
        ("go think".to_owned(), "no position"),
        (
            format!("pos pos=Wb{}\ngo think", "e".repeat(49)),
            "has no move",
        ),
        ("level move-time=soon".to_owned(), "move-time=soon"),
        ("level time=nan".to_owned(), "not a time"),
        ("set-param name=variant value=killer".to_owned(), "killer"),
        ("set-param name=threads value=0".to_owned(), "1 to 64"),
        ("x".repeat(2 << 20), "longer than 1 MB"),
    ] {
        let answer = client.ask(&command);
        assert!(
            answer.starts_with("error message=\"") && answer.contains(cause),
            "{answer}"
        );
    }
    assert_eq!(client.ask("ping"), "pong");
}

#[test]
fn pydraughts_counts_russian_moves_from_a1_and_turns_english_positions_round() {
    let russian = Numbering::Pydraughts
        .read_position(Variant::Russian, SMALL_START)
        .unwrap();
    let mv = Numbering::Pydraughts.read_move(&russian, "10-14").unwrap();
    assert_eq!(write_move(&russian, mv), "c3-d4");
    let english =
        Numbering::Pydraughts.read_position(Variant::English, "BeeebeeeeeeBeeeeeeeeeeeeeeeeeeeew");
    assert_eq!(
        english.unwrap(),
        read_fen(Variant::English, "W:W29,K22:B1").unwrap()
    );
}

#[test]
fn a_line_reads_with_flags_quotes_and_stray_spaces() {
    let message = Message::parse("  go  ponder moves = \"1-2 3=4\" = x=\"open");
    assert_eq!(message.command, "go");
    assert_eq!(message.get("ponder"), Some(""));
    assert_eq!(message.get("moves"), Some("1-2 3=4"));
    assert_eq!(message.get("think"), None);
}

#[test]
fn a_clock_is_never_spent_whole() {
    let budget = |level| {
        SearchLimits::default()
            .and(&Message::parse(level))
            .unwrap()
            .budget()
    };
    assert!(budget("level moves=1 time=10").time < Duration::from_secs(9));
    assert!(budget("level time=-0.5 inc=1").time < Duration::from_secs(1));
    assert_eq!(
        budget("level time=50 inc=2").soft_time,
        Some(Duration::from_secs(3))
    );
    assert_eq!(
        budget("level move-time=0.25").time,
        Duration::from_millis(250)
    );
}

#[test]
fn no_clock_is_overrun_whatever_its_time_increment_and_moves() {
    let budget = |levels: &[String]| {
        let add =
            |limits: SearchLimits, level: &String| limits.and(&Message::parse(level)).unwrap();
        levels.iter().fold(SearchLimits::default(), add).budget()
    };
    for time in [-1e30, -10.0, -9.99, -8.5, -0.5, 0.0, 0.004, 0.3, 7.0, 1e30] {
        for increment in [-5.0, 0.0, 0.01, 1.0, 10.0, 1e30] {
            for more in [
                "",
                "moves=0",
                "moves=1",
                "moves=40",
                "move-time=60",
                "depth=60",
                "infinite",
            ] {
                let parts = [
                    format!("time={time}"),
                    format!("inc={increment}"),
                    more.to_owned(),
                ];
                let whole = budget(&[format!("level {}", parts.join(" "))]);
                let left = f64::max(time + increment, 0.0);
                assert!(whole.time.as_secs_f64() <= 0.8 * left, "{parts:?}");
                assert!(whole.soft_time <= Some(whole.time));
                assert_eq!(
                    budget(&parts.map(|part| format!("level {part}"))).time,
                    whole.time
                );
            }
        }
    }
    let short = budget(&["level time=-8.5 inc=10".to_owned()]);
    assert_eq!(
        (short.soft_time.unwrap().as_millis(), short.time.as_millis()),
        (750, 1170)
    );
}

#[test]
fn several_lines_are_numbered_and_the_first_is_played() {
    let mut client = Client::new();
    let commands =
        format!("set-param name=lines value=3\npos pos={START}\nlevel depth=3\ngo analyze");
    writeln!(client.commands, "{commands}").unwrap();
    let mut answers = Vec::new();
    while !answers
        .last()
        .is_some_and(|last: &String| last.starts_with("done"))
    {
        answers.push(client.answers.next().unwrap().unwrap());
    }
    let last: Vec<_> = answers[answers.len() - 4..]
        .iter()
        .map(|line| Message::parse(line))
        .collect();
    let ranks: Vec<_> = last.iter().map(|message| message.get("line")).collect();
    assert_eq!(ranks, [Some("1"), Some("2"), Some("3"), None]);
    let first_move = |index: usize| last[index].get("pv").unwrap().split(' ').next();
    assert_eq!(first_move(0), last[3].get("move"));
    assert_ne!(first_move(0), first_move(1));
}

#[test]
fn a_position_follows_the_variants_own_numbers() {
    for variant in Variant::ALL {
        let start = write_position(&variant.start());
        let read = Numbering::Standard.read_position(variant, &start).unwrap();
        assert_eq!(read, variant.start());
    }
    let lone = format!("Wew{}b", "e".repeat(29));
    let spanish = Numbering::Standard.read_position(Variant::Spanish, &lone);
    assert_eq!(
        spanish.unwrap(),
        read_fen(Variant::Spanish, "W:W2:B32").unwrap()
    );
}

#[test]
fn scans_losing_game_is_antidraughts() {
    let position = write_position(&read_fen(Variant::Antidraughts, "W:W33:B1,22").unwrap());
    let commands =
        format!("set-param name=variant value=losing\npos pos={position}\nlevel depth=2\ngo think");
    assert!(Client::new().ask(&commands).starts_with("done move=33-28"));
}
