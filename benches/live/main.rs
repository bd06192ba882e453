//! The live board beside the picture path: `cargo bench --bench live`.
//!
//! It plays the real binary on loopback, with `RATE_LIMITS=off` and every move synced to the disk.
//! Each run starts its timed games in an empty store, and plays them by sockets, or by taps in a
//! fake Telegram. The runs that are compared take turns, so that a machine whose speed drifts
//! treats them alike.

mod baseline;
mod bot;
mod database;
#[path = "../load/launch_data.rs"]
mod launch_data;
mod pace;
mod pictures;
mod sockets;
#[allow(dead_code, reason = "the load benchmark uses the rest")]
#[path = "../load/telegram.rs"]
mod telegram;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;

use self::bot::Bot;
use self::database::Database;
use self::pace::{Pace, Run, play};
use self::pictures::Pictures;
use self::sockets::Sockets;
use self::telegram::Telegram;

const AT_ONCE: usize = 100;
/// Opening a socket leaves work for the bot, which is not to be timed.
const TIME_TO_SETTLE: Duration = Duration::from_secs(5);

#[derive(Parser)]
struct Args {
    /// Open sockets: two for each game
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u32).range(2..))]
    sockets: u32,
    /// Moves a second in the steady runs
    #[arg(long, default_value_t = 500)]
    rate: u32,
    /// The length of each run
    #[arg(long, default_value_t = 5)]
    seconds: u64,
    /// How often each run is made
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The binary to measure
    #[arg(long, value_name = "FILE", default_value = env!("CARGO_BIN_EXE_damka"))]
    binary: PathBuf,
    /// Another build of damka, whose live board is the baseline in place of the pictures
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Use this server and two processes, with each game's players on different ones:
    /// postgres://USER@HOST:PORT
    #[arg(long, value_name = "URL")]
    postgres: Option<String>,
    /// Given by `cargo bench`, and not by `cargo test --all-targets`
    #[arg(long, hide = true)]
    bench: bool,
}

/// What was measured of one way of playing, over all rounds.
#[derive(Default)]
struct Figures {
    steady: Run,
    flat_out: Run,
    /// The most of any round.
    kilobytes_a_socket: Option<f64>,
}

impl Args {
    fn steady(&self) -> Pace {
        Pace::PerSecond(self.rate.into())
    }

    fn span(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }

    fn games(&self) -> usize {
        self.sockets as usize / 2
    }
}

async fn by_pictures(args: &Args, binary: &Path, figures: &mut Figures) -> Result<()> {
    let database = Database::create(args.postgres.as_deref()).await?;
    let mut telegram = Telegram::start().await?;
    let bot = Bot::start(binary, &telegram, &database).await?;
    let mut pictures = Pictures::open(&mut telegram, args.games()).await?;
    eprintln!("Playing by pictures");
    let steady = play(&mut pictures, args.steady(), args.span()).await?;
    let flat_out = play(&mut pictures, Pace::AtOnce(AT_ONCE), args.span()).await?;
    figures.steady.extend(steady);
    figures.flat_out.extend(flat_out);
    drop(bot);
    database.remove().await
}

async fn by_sockets(args: &Args, binary: &Path, figures: &mut Figures) -> Result<()> {
    let database = Database::create(args.postgres.as_deref()).await?;
    let mut telegram = Telegram::start().await?;
    let bot = Bot::start(binary, &telegram, &database).await?;
    let players = (Pictures::open(&mut telegram, args.games()).await?).running_games();
    drop(bot);

    // Fresh processes, so that the sockets cannot reuse memory that the pictures have freed.
    let mut bots = vec![Bot::start(binary, &telegram, &database).await?];
    if database.is_postgres() {
        bots.push(Bot::start(binary, &telegram, &database).await?);
    }
    let resident_bytes = || bots.iter().map(Bot::resident_bytes).sum::<Result<u64>>();
    let idle = resident_bytes()?;
    let addresses = [0, bots.len() - 1].map(|index| bots[index].address);
    let mut sockets = Sockets::open(addresses, &players).await?;
    tokio::time::sleep(TIME_TO_SETTLE).await;
    eprintln!("Playing by sockets, on {}", binary.display());
    let steady = play(&mut sockets, args.steady(), args.span()).await?;
    let grown = resident_bytes()?.saturating_sub(idle);
    let flat_out = play(&mut sockets, Pace::AtOnce(AT_ONCE), args.span()).await?;
    figures.steady.extend(steady);
    figures.flat_out.extend(flat_out);
    let kilobytes = grown as f64 / (2 * players.len()) as f64 / 1000.0;
    figures.kilobytes_a_socket = Some(kilobytes.max(figures.kilobytes_a_socket.unwrap_or(0.0)));
    drop((sockets, bots));
    database.remove().await
}

fn print_row(name: &str, figure: Option<f64>, baseline: Option<f64>) {
    let cell = |value: Option<f64>| value.map_or(String::new(), |value| format!("{value:.2}"));
    let ratio = figure.zip(baseline).map(|(own, other)| own / other);
    let [figure, baseline, ratio] = [figure, baseline, ratio].map(cell);
    println!("{name:40}{figure:>12}{baseline:>12}{ratio:>8}");
}

fn print_heading(baseline: &str) {
    println!(
        "\n{:40}{:>12}{baseline:>12}{:>8}",
        "", "live board", "ratio"
    );
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let args = Args::parse();
    sqlx::any::install_default_drivers();
    // The bot runs in its store's folder.
    let find = |binary: &PathBuf| {
        (binary.canonicalize()).with_context(|| format!("cannot find {}", binary.display()))
    };
    let binary = find(&args.binary)?;
    let against = args.against.as_ref().map(find).transpose()?;

    let (mut live, mut other) = (Figures::default(), Figures::default());
    for round in 1..=args.rounds {
        eprintln!("Round {round} of {}", args.rounds);
        by_sockets(&args, &binary, &mut live).await?;
        match &against {
            Some(against) => by_sockets(&args, against, &mut other).await?,
            None => by_pictures(&args, &binary, &mut other).await?,
        }
    }
    let database = Database::create(args.postgres.as_deref()).await?;
    let bare = baseline::updates(&database, args.games() as i64, AT_ONCE).await?;
    database.remove().await?;

    println!("\n{} sockets, {} moves a second", args.sockets, args.rate);
    print_heading(against.map_or("pictures", |_| "the other"));
    let row = |name, figure: fn(&Figures) -> f64| {
        print_row(name, Some(figure(&live)), Some(figure(&other)));
    };
    row("Moves a second, as paced", |of| of.steady.per_second());
    row("To the opponent, median (ms)", |of| {
        of.steady.percentile(50)
    });
    row("To the opponent, p99 (ms)", |of| of.steady.percentile(99));
    row("Moves a second, flat out", |of| of.flat_out.per_second());
    print_row(
        "Resident memory a socket (kB)",
        live.kilobytes_a_socket,
        other.kilobytes_a_socket,
    );

    print_heading("bare update");
    let (median, peak) = (live.steady.percentile(50), live.flat_out.per_second());
    print_row("One alone, median (ms)", Some(median), Some(bare.alone));
    print_row("A second, flat out", Some(peak), Some(bare.per_second));
    Ok(())
}
