//! What each Hub command does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use clap::ValueEnum;

use super::args::{Args, MAX_LINES, MAX_THREADS};
use super::limits::SearchLimits;
use super::output::Output;
use super::variants::{read_variant, variant_name, variant_of_position};
use super::worker::{SearchWorker, Task};
use super::{Message, Numbering};
use crate::engine::{Budget, Endgames, Engine};
use crate::rules::{Line, Variant};

pub(super) struct Session {
    settings: Args,
    output: Output,
    endgames: Arc<Endgames>,
    /// The variants whose tables have been asked for.
    prepared: Vec<Variant>,
    closing: Arc<AtomicBool>,
    /// Away while it searches.
    worker: Option<SearchWorker>,
    search: Option<Search>,
    game: Option<Line>,
    new_game: bool,
    limits: SearchLimits,
    /// A `level` after a search starts afresh; with none, the last one holds.
    limits_used: bool,
}

struct Search {
    thread: JoinHandle<SearchWorker>,
    stop: Arc<AtomicBool>,
    endless: bool,
    pondering: bool,
}

impl Session {
    pub(super) fn new(settings: Args, output: Output) -> Self {
        Self {
            settings,
            output,
            endgames: Arc::new(Endgames::empty()),
            prepared: Vec::new(),
            closing: Arc::default(),
            worker: None,
            search: None,
            game: None,
            new_game: false,
            limits: SearchLimits::default(),
            limits_used: false,
        }
    }

    pub(super) fn handle(&mut self, message: &Message) -> anyhow::Result<()> {
        match message.command {
            "hub" => self.introduce(),
            "set-param" => self.set_parameter(message)?,
            "init" => {
                self.prepare(self.settings.variant);
                self.worker = Some(self.take_worker()?);
                self.output.send("ready");
            }
            "ping" => self.output.send("pong"),
            "new-game" => self.new_game = true,
            "pos" => self.set_position(message)?,
            "level" => {
                let earlier = if self.limits_used {
                    SearchLimits::default()
                } else {
                    self.limits
                };
                (self.limits, self.limits_used) = (earlier.and(message)?, false);
            }
            "go" => self.go(message)?,
            "ponder-hit" => self.ponder_hit(),
            "stop" => self.stop(),
            _ => {}
        }
        Ok(())
    }

    /// After a bad position, a move for the one before would be a wrong answer.
    pub(super) fn forget_position(&mut self) {
        self.game = None;
    }

    fn introduce(&self) {
        let Args {
            level,
            threads,
            lines,
            squares,
            ..
        } = self.settings;
        let variant = variant_name(self.settings.variant);
        let variants = Variant::ALL.map(variant_name).join(" ");
        self.output.send(&format!(
            "id name=Damka version={}\n\
             param name=variant value={variant} type=enum values=\"{variants}\"\n\
             param name=level value={level} type=int min=1 max=8\n\
             param name=threads value={threads} type=int min=1 max={MAX_THREADS}\n\
             param name=squares value={squares} type=enum values=\"pydraughts standard\"\n\
             param name=lines value={lines} type=int min=1 max={MAX_LINES}\n\
             wait",
            env!("CARGO_PKG_VERSION")
        ));
    }

    fn set_parameter(&mut self, message: &Message) -> anyhow::Result<()> {
        let value = message.get("value").unwrap_or_default();
        let settings = &mut self.settings;
        match message.get("name") {
            Some("variant") => settings.variant = read_variant(value)?,
            Some("level") => settings.level = value.parse()?,
            Some("threads") => settings.threads = count("threads", value, MAX_THREADS)?,
            Some("lines") => settings.lines = count("lines", value, MAX_LINES)?,
            Some("squares") => {
                settings.squares = Numbering::from_str(value, true)
                    .map_err(|_| anyhow!("squares is pydraughts or standard, not {value}"))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn set_position(&mut self, message: &Message) -> anyhow::Result<()> {
        self.forget_position();
        let text = message.get("pos").context("pos needs pos=")?;
        let variant = variant_of_position(self.settings.variant, text.len());
        let numbering = self.settings.squares;
        let mut game = Line::new(numbering.read_position(variant, text)?);
        for text in message.get("moves").unwrap_or_default().split_whitespace() {
            game.push(numbering.read_move(&game.position(), text)?)?;
        }
        self.prepare(variant);
        self.game = Some(game);
        Ok(())
    }

    /// Loads the variant's networks, and loads or builds its tables in the background.
    fn prepare(&mut self, variant: Variant) {
        Engine::warm_up(variant);
        if self.prepared.contains(&variant) {
            return;
        }
        self.prepared.push(variant);
        let (endgames, closing) = (Arc::clone(&self.endgames), Arc::clone(&self.closing));
        let (pieces, dir) = (
            self.settings.endgames.pieces(),
            self.settings.endgames.dir(),
        );
        thread::spawn(move || {
            if let Err(error) = endgames.prepare_up_to(&[variant], pieces, &dir, &closing) {
                eprintln!("warning: {error}");
            }
        });
    }

    fn go(&mut self, message: &Message) -> anyhow::Result<()> {
        let received = Instant::now();
        let game = self
            .game
            .clone()
            .context("there is no position to search")?;
        if game.position().legal_moves().is_empty() {
            bail!("the side to move has no move");
        }
        let mut worker = self.take_worker()?;
        let pondering = message.get("ponder").is_some();
        let mut budget = Budget {
            threads: self.settings.threads.into(),
            lines: self.settings.lines.into(),
            seed: fastrand::u64(..),
            ..self.limits.budget()
        };
        if pondering {
            (budget.time, budget.soft_time) = (Duration::MAX, None);
        }
        self.limits_used = true;
        let stop = Arc::clone(&budget.stop);
        let endless =
            (budget.time, budget.depth, budget.nodes) == (Duration::MAX, u8::MAX, u64::MAX);
        let task = Task {
            game,
            received,
            budget,
            level: self.settings.level,
            numbering: self.settings.squares,
            new_game: std::mem::take(&mut self.new_game),
            analyse: message.get("analyze").is_some(),
        };
        let thread = thread::spawn(move || {
            worker.answer(&task);
            worker
        });
        self.search = Some(Search {
            thread,
            stop,
            endless,
            pondering,
        });
        Ok(())
    }

    fn ponder_hit(&mut self) {
        if let Some(search) = &mut self.search
            && std::mem::take(&mut search.pondering)
        {
            let (stop, time) = (Arc::downgrade(&search.stop), self.limits.after_ponder_hit());
            if time < Duration::MAX {
                thread::spawn(move || {
                    thread::sleep(time);
                    stop.upgrade()
                        .inspect(|stop| stop.store(true, Ordering::Relaxed));
                });
            }
        }
    }

    fn stop(&self) {
        if let Some(search) = &self.search {
            search.stop.store(true, Ordering::Relaxed);
        }
    }

    /// Waits for the last search, so that a script may send several without reading the answers.
    fn take_worker(&mut self) -> anyhow::Result<SearchWorker> {
        if self.search.as_ref().is_some_and(|search| search.endless) {
            self.stop();
        }
        if let Some(search) = self.search.take() {
            return search
                .thread
                .join()
                .map_err(|_| anyhow!("the last search failed"));
        }
        let fresh = || SearchWorker::new(Arc::clone(&self.endgames), self.output.clone());
        Ok(self.worker.take().unwrap_or_else(fresh))
    }
}

fn count(name: &str, value: &str, most: i64) -> anyhow::Result<u8> {
    (value.parse().ok())
        .filter(|&count| (1..=most).contains(&i64::from(count)))
        .with_context(|| format!("{name} is 1 to {most}, not {value}"))
}

impl Drop for Session {
    fn drop(&mut self) {
        self.closing.store(true, Ordering::Relaxed);
        self.stop();
        if let Some(search) = self.search.take() {
            search.thread.join().ok();
        }
    }
}
