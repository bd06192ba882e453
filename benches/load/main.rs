//! The load benchmark: `cargo bench --bench load`.
//!
//! It plays the real binary through a fake Telegram on loopback, by long polling, with
//! `RATE_LIMITS=off` and every move synced to the disk. The runs that are compared take turns, so
//! that a machine whose speed drifts treats them alike.

mod baseline;
mod bot;
mod club;
mod crowd;
mod report;
mod telegram;

use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;

use self::bot::Bot;
use self::club::Club;
use self::crowd::{Crowd, Pace};
use self::report::{Figures, Report};
use self::telegram::Telegram;

const STEADY: Pace = Pace::PerSecond(200.0);
const AT_ONCE: usize = 100;
const CHALLENGERS: i64 = 50;
const WARM_UP: Duration = Duration::from_millis(500);

#[derive(Parser)]
struct Args {
    /// The length of each run
    #[arg(long, default_value_t = 5)]
    seconds: u64,
    /// How often each run of 200 moves a second is made
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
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
    fn crowd<'a>(&'a mut self, club: &'a mut Club) -> Crowd<'a> {
        Crowd::new(&mut self.telegram, &mut club.tables, self.rng.fork())
    }

    async fn start(&mut self, club: &mut Club, figures: &mut Figures) -> Result<Bot> {
        let started = Instant::now();
        let bot = club.start(&self.telegram)?;
        let one_tap = self.crowd(club).play(Pace::AtOnce(1), Duration::ZERO);
        one_tap.await?;
        figures.starts.push(started.elapsed());
        self.crowd(club).play(STEADY, WARM_UP).await?;
        Ok(bot)
    }

    /// The waits, and the bot's processor time for each.
    async fn run(
        &mut self,
        bot: &Bot,
        club: &mut Club,
        pace: Pace,
    ) -> Result<(Vec<Duration>, Option<Duration>)> {
        let (span, before) = (self.span, bot.processor_time());
        let waits = self.crowd(club).play(pace, span).await?.people;
        let used = bot.processor_time().zip(before);
        let cost = used.map(|(after, before)| (after - before) / waits.len() as u32);
        Ok((waits, cost))
    }

    async fn steady(&mut self, club: &mut Club, figures: &mut Figures) -> Result<Bot> {
        let bot = self.start(club, figures).await?;
        let (waits, cost) = self.run(&bot, club, STEADY).await?;
        figures.steady.extend(waits);
        figures.cost[0] = cost;
        Ok(bot)
    }

    async fn peak(&mut self, mut club: Club, figures: &mut Figures) -> Result<()> {
        let bot = self.start(&mut club, figures).await?;
        let started = Instant::now();
        let (waits, cost) = self.run(&bot, &mut club, Pace::AtOnce(AT_ONCE)).await?;
        figures.peak = waits.len() as f64 / started.elapsed().as_secs_f64();
        (figures.cost[1], figures.megabytes) = (cost, bot.megabytes());
        drop(bot);
        figures.bytes_on_disk = club.disband().await?;
        Ok(())
    }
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
    let mut report = Report::default();

    eprintln!("Filling the stores");
    let server = args.postgres.as_deref();
    let mut large = Club::found(&mut bench.telegram, 100_000, server).await?;
    let mut small = Club::found(&mut bench.telegram, 10_000, server).await?;
    for round in 1..=args.rounds {
        eprintln!("Round {round} of {}", args.rounds);
        bench.steady(&mut large, &mut report.large).await?;
        let _bot = bench.steady(&mut small, &mut report.small).await?;
        let crowd = bench.crowd(&mut small).with_challengers(CHALLENGERS);
        let waits = crowd.play(STEADY, span).await?;
        report.beside_engine.extend(waits.people);
        report.at_seating.extend(waits.at_seating);
        report.engine.extend(waits.engine);
    }

    eprintln!("Peaks and baselines");
    report.syncs = baseline::syncs(small.dir.path())?;
    bench.peak(large, &mut report.large).await?;
    bench.peak(small, &mut report.small).await?;
    let pictures = baseline::pictures(8, span).await?;
    report.pictures_per_second = pictures.len() as f64 / span.as_secs_f64();
    report.pictures = baseline::pictures(1, Duration::from_secs(1)).await?;
    report.print();
    Ok(())
}
