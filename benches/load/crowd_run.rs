//! `--crowds`: running games alone and beside each crowd, on one bot with its rate limits on.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::clubs::{self, Class, OldClub, Script, Sizes, TeamMatch};
use crate::crowds::{Analysts, Bystanders, Challengers, Crowd, Rush, Uploaders};
use crate::dataset::Dataset;
use crate::game::Openings;
use crate::generator::{Generator, Pace};
use crate::machine::{Noise, Probe};
use crate::report::{percentile, print_heading, print_row};
use crate::telegram::Telegram;

const GAMES: usize = 200;
const TAPS_A_SECOND: f64 = 50.0;
/// Telegram's own limits would leave too few taps for a p99. These leave a crowd about the thirty
/// sends a second that Telegram allows, after the running games have had theirs.
const LIMITS: [(&str, &str); 3] = [
    ("RATE_LIMITS", "on"),
    ("TELEGRAM_SENDS_PER_SECOND", "100"),
    ("TELEGRAM_GROUP_SENDS_PER_MINUTE", "600"),
];

pub struct Plan<'a> {
    /// The least time beside a crowd. The games are alone for half as long before each.
    pub span: Duration,
    /// Multiplies the sizes of the crowds and files, and the rate of taps.
    pub scale: f64,
    /// Of the running games, as `/challenge` takes it.
    pub clock: &'a str,
    pub server: Option<&'a str>,
}

impl Plan<'_> {
    fn scaled(&self, count: usize) -> usize {
        (count as f64 * self.scale).ceil() as usize
    }
}

#[derive(Default)]
struct Timed {
    taps: Vec<Duration>,
    noise: Noise,
}

struct Run<'a> {
    telegram: &'a mut Telegram,
    dataset: Dataset,
    openings: Openings,
    pace: Pace,
    span: Duration,
    rng: fastrand::Rng,
    alone: Timed,
    /// With the taps of each crowd's first second, which are among its others too.
    beside: Vec<(String, Timed, Vec<Duration>)>,
}

impl<'a> Run<'a> {
    fn new(binary: &Path, telegram: &'a mut Telegram, plan: &Plan<'_>) -> Result<Self> {
        Ok(Self {
            telegram,
            dataset: Dataset::empty(binary, plan.server)?,
            openings: Openings::new(plan.clock),
            pace: Pace::PerSecond(TAPS_A_SECOND * plan.scale),
            span: plan.span,
            rng: fastrand::Rng::with_seed(1),
            alone: Timed::default(),
            beside: Vec::new(),
        })
    }

    async fn open_games(&mut self, games: usize) -> Result<()> {
        (0..games).for_each(|_| self.openings.start(self.telegram));
        while self.dataset.games.len() < games {
            let shown = self.telegram.next().await?;
            (self.dataset.games).extend(self.openings.see(self.telegram, &shown));
        }
        Ok(())
    }

    fn generator(&mut self) -> Generator<'_> {
        Generator::new(self.telegram, &mut self.dataset.games, self.rng.fork())
            .replacing(&mut self.openings)
    }

    async fn measure(&mut self, name: String, crowd: &mut dyn Crowd) -> Result<()> {
        eprintln!("{name}");
        let (pace, span) = (self.pace, self.span);
        // The budget recovers from whatever came before.
        self.generator().play(pace, span / 10).await?;
        let probe = Probe::start(self.dataset.dir.path())?;
        let waits = self.generator().play(pace, span / 2).await?;
        self.alone.taps.extend(waits.people);
        self.alone.noise.extend(probe.stop()?);

        let probe = Probe::start(self.dataset.dir.path())?;
        let waits = self.generator().beside(crowd).play(pace, span).await?;
        let timed = Timed {
            taps: [&waits.at_ramp_up[..], &waits.people].concat(),
            noise: probe.stop()?,
        };
        self.beside.push((name, timed, waits.at_ramp_up));
        Ok(())
    }

    fn print(&self) {
        let alone = &self.alone;
        for (name, timed, at_first) in &self.beside {
            let counts = (timed.taps.len(), alone.taps.len());
            println!(
                "\n{name}, {} taps. Baseline: alone, {} taps.",
                counts.0, counts.1
            );
            for (name, times, baseline, percent) in [
                ("tap to board, median, ms", &timed.taps, &alone.taps, 50),
                ("tap to board, p99, ms", &timed.taps, &alone.taps, 99),
                ("in the first second, p99, ms", at_first, &alone.taps, 99),
                (
                    "machine: a sync, p99, ms",
                    &timed.noise.syncs,
                    &alone.noise.syncs,
                    99,
                ),
                (
                    "machine: a wake-up, p99, ms",
                    &timed.noise.wake_ups,
                    &alone.noise.wake_ups,
                    99,
                ),
            ] {
                print_row(
                    name,
                    percentile(times, percent),
                    percentile(baseline, percent),
                );
            }
        }
    }
}

pub async fn run(binary: &Path, telegram: &mut Telegram, plan: &Plan<'_>) -> Result<()> {
    let scaled = |count| plan.scaled(count);
    let mut run = Run::new(binary, telegram, plan)?;
    let mut uploaders = Uploaders::new(plan.scale);
    let bot = run.dataset.start(run.telegram, &LIMITS)?;
    let games = scaled(GAMES);
    run.open_games(games).await?;

    let mut newcomers = Rush::of_newcomers(scaled(300));
    run.measure(format!("{} newcomers at once", scaled(300)), &mut newcomers)
        .await?;

    let (mut undisturbed, mut bystanders) = (Bystanders::default(), Bystanders::with_hogs());
    let pace = run.pace;
    run.generator()
        .beside(&mut undisturbed)
        .play(pace, plan.span / 2)
        .await?;
    run.measure(
        "Slow downloads and long reviews".to_owned(),
        &mut bystanders,
    )
    .await?;

    let before = run.dataset.bytes().await?;
    run.measure("Uploads at the limits".to_owned(), &mut uploaders)
        .await?;
    let growth = run.dataset.bytes().await? - before;

    let mut challengers = Challengers::new(scaled(50), run.rng.fork());
    run.measure(format!("{} games at level 8", scaled(50)), &mut challengers)
        .await?;

    let mut analysts = Analysts::new(scaled(50), run.rng.fork());
    run.measure(format!("{} people analysing", scaled(50)), &mut analysts)
        .await?;

    // New games must not be left half open while the crowd pastes.
    while !run.openings.is_empty() {
        let shown = run.telegram.next().await?;
        (run.dataset.games).extend(run.openings.see(run.telegram, &shown));
    }
    let mut replays = Rush::for_replays(run.telegram, scaled(400)).await?;
    run.measure(format!("{} replays at once", scaled(400)), &mut replays)
        .await?;
    drop(bot);

    println!("\n== {}: {games} running games", binary.display());
    print_heading();
    run.print();
    println!(
        "\nOther people's jobs, beside slow downloads and long reviews. Baseline: without those."
    );
    for (name, beside, without) in [
        (
            "a small file, slowest, ms",
            &bystanders.file_waits,
            &undisturbed.file_waits,
        ),
        (
            "a short review, slowest, ms",
            &bystanders.review_waits,
            &undisturbed.review_waits,
        ),
    ] {
        print_row(name, percentile(beside, 100), percentile(without, 100));
    }
    println!(
        "\n{} files kept. Baseline: their size.",
        uploaders.waits.len()
    );
    print_row(
        "growth of the store, MB",
        growth as f64 / 1e6,
        uploaders.bytes_kept as f64 / 1e6,
    );
    let slowest = |waits: &[Duration]| percentile(waits, 100) / 1e3;
    println!(
        "\nThe longest waits: a welcome {:.1} s, a file's list {:.1} s, a move of level 8 {:.1} s, \
         an evaluation {:.1} s, a replay {:.1} s. {} replays arrived, and {} were refused.",
        slowest(&newcomers.waits),
        slowest(&uploaders.waits),
        slowest(&challengers.waits),
        slowest(&analysts.waits),
        slowest(&replays.waits),
        replays.animations,
        replays.waits.len() - replays.animations,
    );
    run.dataset.remove().await.map(drop)
}

/// The running games beside a club's largest events, and then those beside small ones.
pub async fn run_clubs(binary: &Path, telegram: &mut Telegram, plan: &Plan<'_>) -> Result<()> {
    let sizes = Sizes {
        boards: plan.scaled(50),
        // An odd pupil would get no game.
        pupils: 2 * plan.scaled(50),
        events: plan.scaled(1000).max(10),
    };
    let (mut run, games) = (Run::new(binary, telegram, plan)?, plan.scaled(GAMES));
    let bot = run.dataset.start(run.telegram, &LIMITS)?;
    let club = OldClub::found(run.telegram, &run.dataset, sizes.events).await?;
    run.open_games(games).await?;

    let mut teams = Script::paced(run.telegram, |mut client| async move {
        TeamMatch::play(&mut client, sizes.boards).await
    });
    run.measure(format!("A match of {} boards", sizes.boards), &mut teams)
        .await?;
    teams.outcome().await?;

    let mut class = Script::paced(run.telegram, |mut client| async move {
        Class::hold_a_lesson(&mut client, sizes.pupils).await
    });
    run.measure(format!("A class of {}", sizes.pupils), &mut class)
        .await?;
    class.outcome().await?;

    let members = plan.scaled(50);
    let mut readers = Script::paced(run.telegram, |mut client| async move {
        club.browse(&mut client, members).await
    });
    run.measure(
        format!("A club with {} past events", sizes.events),
        &mut readers,
    )
    .await?;
    readers.outcome().await?;
    drop(bot);

    println!("\n== {}: {games} running games", binary.display());
    print_heading();
    run.print();
    run.dataset.remove().await?;
    clubs::compare(binary, plan.server, sizes).await
}
