//! The load benchmark: `cargo bench --bench load`.
//!
//! It plays the real binary through a fake Telegram on loopback, by long polling, with
//! `RATE_LIMITS=off` and every move synced to the disk. The runs that are compared take turns, so
//! that a machine whose speed drifts treats them alike. With `--against`, so do two binaries.
//!
//! `--crowds`, `--history` and `--explorer` make other runs in its place, which `crowd_run`,
//! `history` and `explorer` describe.

mod baseline;
mod bot;
mod clubs;
mod crowd_run;
mod crowds;
mod dataset;
mod explorer;
mod game;
mod generator;
mod history;
mod launch_data;
mod machine;
mod report;
mod telegram;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Parser;

use self::bot::Bot;
use self::crowds::Challengers;
use self::dataset::Dataset;
use self::generator::{Generator, Pace};
use self::machine::Probe;
use self::report::{Figures, Floor, Report};
use self::telegram::Telegram;

const STEADY: Pace = Pace::PerSecond(200.0);
const AT_ONCE: usize = 100;
const CHALLENGERS: usize = 50;
/// How often each flat-out run is made when two binaries are compared.
const PEAK_ROUNDS: u32 = 3;
const WARM_UP: Duration = Duration::from_millis(500);

#[derive(Parser)]
struct Args {
    /// Measure 200 running games alone and beside each crowd, in place of the plain load
    #[arg(long)]
    crowds: bool,
    /// Leave out all crowds but a team match, a class and a club with many past events
    #[arg(long, requires = "crowds")]
    clubs: bool,
    /// Measure /stats and /games after 50,000 games and after 500, in place of the plain load
    #[arg(long, conflicts_with_all = ["crowds", "against"])]
    history: bool,
    /// Measure the explorer with ten times --games and with --games, in place of the plain load
    #[arg(long, conflicts_with_all = ["crowds", "history", "against"])]
    explorer: bool,
    /// Multiply the sizes of the crowds, their files and the running games by this
    #[arg(long, default_value_t = 1.0, requires = "crowds")]
    scale: f64,
    /// The clock of the running games. An empty one leaves them untimed
    #[arg(long, default_value = "60+0", requires = "crowds")]
    clock: String,
    /// The length of each run
    #[arg(long, default_value_t = 5)]
    seconds: u64,
    /// How often each run of 200 moves a second is made
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Open games in the smaller store. The larger has ten times as many
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// The binary to measure
    #[arg(long, value_name = "FILE", default_value = env!("CARGO_BIN_EXE_damka"))]
    binary: PathBuf,
    /// Another build of damka, to measure in turns with the first and compare with it
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Use this server, and not SQLite: postgres://USER@HOST:PORT
    #[arg(long, value_name = "URL")]
    postgres: Option<String>,
    /// Given by `cargo bench`, and not by `cargo test --all-targets`
    #[arg(long, hide = true)]
    bench: bool,
}

struct Bench {
    telegram: Telegram,
    span: Duration,
    rng: fastrand::Rng,
}

impl Bench {
    fn generator<'a>(&'a mut self, dataset: &'a mut Dataset) -> Generator<'a> {
        Generator::new(&mut self.telegram, &mut dataset.games, self.rng.fork())
    }

    async fn start(&mut self, dataset: &mut Dataset, figures: &mut Figures) -> Result<Bot> {
        let started = Instant::now();
        let bot = dataset.start(&self.telegram, &[])?;
        let one_tap = self
            .generator(dataset)
            .play(Pace::AtOnce(1), Duration::ZERO);
        one_tap.await?;
        figures.starts.push(started.elapsed());
        self.generator(dataset).play(STEADY, WARM_UP).await?;
        Ok(bot)
    }

    /// The waits, and the bot's processor time for each.
    async fn run(
        &mut self,
        bot: &Bot,
        dataset: &mut Dataset,
        pace: Pace,
    ) -> Result<(Vec<Duration>, Option<Duration>)> {
        let (span, before) = (self.span, bot.processor_time());
        let waits = self.generator(dataset).play(pace, span).await?.people;
        let used = bot.processor_time().zip(before);
        let cost = used.map(|(after, before)| (after - before) / waits.len() as u32);
        Ok((waits, cost))
    }

    async fn steady(&mut self, dataset: &mut Dataset, figures: &mut Figures) -> Result<Bot> {
        let bot = self.start(dataset, figures).await?;
        let probe = Probe::start(dataset.dir.path())?;
        let (waits, cost) = self.run(&bot, dataset, STEADY).await?;
        figures.noise.extend(probe.stop()?);
        figures.steady.extend(waits);
        figures.cost[0].extend(cost);
        Ok(bot)
    }

    async fn round(&mut self, subject: &mut Subject) -> Result<()> {
        let Subject {
            small,
            large,
            report,
            ..
        } = subject;
        self.steady(large, &mut report.large).await?;
        let _bot = self.steady(small, &mut report.small).await?;
        let span = self.span;
        let mut challengers = Challengers::new(CHALLENGERS, self.rng.fork());
        let generator = self.generator(small).beside(&mut challengers);
        let waits = generator.play(STEADY, span).await?;
        report.beside_engine.extend(waits.people);
        report.at_ramp_up.extend(waits.at_ramp_up);
        report.engine.extend(challengers.waits);
        Ok(())
    }

    async fn peak(&mut self, dataset: &mut Dataset, figures: &mut Figures) -> Result<()> {
        let bot = self.start(dataset, figures).await?;
        let started = Instant::now();
        let (waits, cost) = self.run(&bot, dataset, Pace::AtOnce(AT_ONCE)).await?;
        figures
            .peaks
            .push(waits.len() as f64 / started.elapsed().as_secs_f64());
        figures.cost[1].extend(cost);
        figures.megabytes = bot.megabytes();
        Ok(())
    }
}

/// A binary, the stores that it filled itself, and its figures.
struct Subject {
    binary: PathBuf,
    small: Dataset,
    large: Dataset,
    report: Report,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let args = Args::parse();
    let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
    sqlx::any::install_default_drivers();
    let span = Duration::from_secs(args.seconds);
    let mut bench = Bench {
        telegram: Telegram::start().await?,
        span,
        rng: fastrand::Rng::with_seed(1),
    };

    // The bot runs in its store's folder.
    let find = |binary: &PathBuf| {
        (binary.canonicalize()).with_context(|| format!("cannot find {}", binary.display()))
    };
    let binaries = [&args.binary].into_iter().chain(&args.against).map(find);
    let binaries = binaries.collect::<Result<Vec<_>>>()?;
    let server = args.postgres.as_deref();
    if args.explorer {
        let games = args.games;
        return explorer::run(&binaries[0], &explorer::Plan { games, server }).await;
    }
    if args.history {
        return history::run(&binaries[0], server).await;
    }
    if args.crowds {
        let plan = crowd_run::Plan {
            span: 2 * span,
            scale: args.scale,
            clock: &args.clock,
            server,
        };
        for binary in &binaries {
            if !args.clubs {
                crowd_run::run(binary, &mut Telegram::start().await?, &plan).await?;
            }
            crowd_run::run_clubs(binary, &mut Telegram::start().await?, &plan).await?;
        }
        return Ok(());
    }

    eprintln!("Filling the stores");
    let mut subjects = Vec::new();
    for binary in binaries {
        subjects.push(Subject {
            large: Dataset::create(&binary, &mut bench.telegram, 10 * args.games, server).await?,
            small: Dataset::create(&binary, &mut bench.telegram, args.games, server).await?,
            report: Report {
                games: args.games,
                ..Report::default()
            },
            binary,
        });
    }
    for round in 1..=args.rounds {
        eprintln!("Round {round} of {}", args.rounds);
        for subject in &mut subjects {
            bench.round(subject).await?;
        }
    }

    eprintln!("Peaks and baselines");
    for _ in 0..if subjects.len() > 1 { PEAK_ROUNDS } else { 1 } {
        for Subject {
            small,
            large,
            report,
            ..
        } in &mut subjects
        {
            bench.peak(large, &mut report.large).await?;
            bench.peak(small, &mut report.small).await?;
        }
    }
    let floor = Floor {
        syncs: baseline::syncs(subjects[0].small.dir.path())?,
        pictures_per_second: baseline::pictures(8, span).await?.len() as f64 / span.as_secs_f64(),
        pictures: baseline::pictures(1, Duration::from_secs(1)).await?,
    };
    let mut reports = Vec::new();
    for Subject {
        binary,
        small,
        large,
        mut report,
    } in subjects
    {
        report.small.bytes_on_disk = small.remove().await?;
        report.large.bytes_on_disk = large.remove().await?;
        println!("\n== {}", binary.display());
        report.print(&floor);
        reports.push(report);
    }
    if let [first, other] = &reports[..] {
        println!("\n== The first binary, with the other as its baseline");
        first.print_beside(other, &floor);
    }
    Ok(())
}
