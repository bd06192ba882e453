//! An engine in a match: its process, spoken to as a Hub client would, and its clock.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

use super::referee::{Player, Turn};
use super::settings::MatchSettings;
use crate::cli::engine::hub::{Message, Numbering, variant_name, write_position};
use crate::rules::{Line, Variant};

/// The clock, in increments. It runs on from game to game and nobody loses on time: an overrun is
/// paid back from later moves, so the two engines' mean times come out the same.
const STARTING_CLOCK: f64 = 10.0;
const MAX_CLOCK: f64 = 25.0;
/// How long an engine may be silent, beyond its clock.
const REPLY_TIMEOUT: Duration = Duration::from_secs(60);

pub(super) struct HubEngine {
    name: String,
    process: Child,
    commands: ChildStdin,
    answers: Receiver<String>,
    increment: f64,
    clock: f64,
}

impl HubEngine {
    pub(super) fn start(command: &str, settings: &MatchSettings) -> anyhow::Result<Self> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) =
            (words.split_first()).with_context(|| format!("`{command}` is not a command"))?;
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start `{command}`"))?;
        let commands = process.stdin.take().expect("piped above");
        let output = BufReader::new(process.stdout.take().expect("piped above"));
        let (sender, answers) = mpsc::sync_channel(256);
        thread::spawn(move || {
            let mut lines = output.split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        let increment = settings.time.as_secs_f64();
        let mut engine = Self {
            name: command.to_owned(),
            process,
            commands,
            answers,
            increment,
            clock: STARTING_CLOCK * increment,
        };
        engine.handshake(settings.variant)?;
        Ok(engine)
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    fn handshake(&mut self, variant: Variant) -> anyhow::Result<()> {
        let mut name = None;
        self.ask("hub", "wait", |message| {
            if message.command == "id" {
                name = message.get("name").map(str::to_owned);
            }
        })?;
        let variant = variant_name(variant);
        let setup = format!(
            "set-param name=variant value={variant}\n\
             set-param name=squares value=standard\n\
             set-param name=book value=false\n\
             init"
        );
        self.ask(&setup, "ready", |_| {})?;
        self.name = name.unwrap_or_else(|| self.name.clone());
        Ok(())
    }

    /// Sends `commands`, and shows `on_message` each answer up to and including `last`.
    fn ask(
        &mut self,
        commands: &str,
        last: &str,
        mut on_message: impl FnMut(&Message),
    ) -> anyhow::Result<()> {
        let name = &self.name;
        (self.commands.write_all(format!("{commands}\n").as_bytes()))
            .with_context(|| format!("{name} has quit"))?;
        let deadline =
            Instant::now() + REPLY_TIMEOUT + Duration::from_secs_f64(MAX_CLOCK * self.increment);
        while let Some(wait) = deadline.checked_duration_since(Instant::now()) {
            let line = match self.answers.recv_timeout(wait) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => bail!("{name} has quit"),
            };
            let message = Message::parse(&line);
            // An engine may refuse a parameter that it does not have.
            if message.command == "error" && last != "ready" {
                bail!(
                    "{name} reports an error: {}",
                    message.get("message").unwrap_or_default()
                );
            }
            on_message(&message);
            if message.command == last {
                return Ok(());
            }
        }
        bail!("{name} did not answer `{last}` in time")
    }
}

impl Player for HubEngine {
    fn new_game(&mut self) -> anyhow::Result<()> {
        self.ask("new-game\nping", "pong", |_| {})
    }

    fn think(&mut self, game: &Line) -> anyhow::Result<Turn> {
        let write = |&mv| Numbering::Standard.write_move(game.variant(), mv);
        let moves: Vec<_> = game.moves().iter().map(write).collect();
        let commands = format!(
            "pos pos={} moves=\"{}\"\nlevel time={:.4} inc={}\ngo think",
            write_position(&game.start()),
            moves.join(" "),
            self.clock.max(0.0),
            self.increment
        );
        let (mut answer, mut score, mut nodes) = (String::new(), None, 0);
        let started = Instant::now();
        self.ask(&commands, "done", |message| {
            score = message.number("score").ok().flatten().or(score);
            nodes = message.number("nodes").ok().flatten().unwrap_or(nodes);
            answer = message.get("move").unwrap_or_default().to_owned();
        })?;
        let seconds = started.elapsed().as_secs_f64();
        self.clock = (self.clock + self.increment - seconds).min(MAX_CLOCK * self.increment);
        let mv = (Numbering::Standard.read_move(&game.position(), &answer)).with_context(|| {
            format!(
                "{} erred in {}",
                self.name,
                write_position(&game.position())
            )
        })?;
        Ok(Turn {
            mv,
            score,
            nodes,
            seconds,
        })
    }
}

impl Drop for HubEngine {
    fn drop(&mut self) {
        self.commands.write_all(b"quit\n").ok();
        // Its output closes when it has quit.
        self.answers.recv_timeout(Duration::from_secs(1)).ok();
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
