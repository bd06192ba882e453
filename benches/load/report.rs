//! The figures, each beside its baseline and its target.

use std::time::Duration;

/// What was measured on one store, over all rounds.
#[derive(Default)]
pub struct Figures {
    pub starts: Vec<Duration>,
    pub steady: Vec<Duration>,
    pub peak: f64,
    /// The bot's processor time for a move, at the steady rate and at the peak.
    pub cost: [Option<Duration>; 2],
    pub megabytes: Option<f64>,
    pub bytes_on_disk: Option<u64>,
}

#[derive(Default)]
pub struct Report {
    pub small: Figures,
    pub large: Figures,
    pub beside_engine: Vec<Duration>,
    pub at_seating: Vec<Duration>,
    pub engine: Vec<Duration>,
    pub pictures: Vec<Duration>,
    pub pictures_per_second: f64,
    pub syncs: Vec<Duration>,
}

/// In milliseconds.
fn percentile(times: &[Duration], percent: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort();
    let rank = (times.len() * percent).div_ceil(100).max(1);
    (times.get(rank - 1)).map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
}

enum Target {
    AtMost(f64),
    AtLeast(f64),
    TimesBaseline(f64),
    None,
}

fn heading(text: &str) {
    println!("\n{text}");
}

fn row(name: &str, figure: f64, baseline: f64, target: Target) {
    let ratio = figure / baseline;
    let verdict = |is_met| if is_met { "met" } else { "MISSED" };
    let target = match target {
        _ if figure.is_nan() => "not measured here".to_owned(),
        Target::AtMost(most) => format!("at most {most}: {}", verdict(figure <= most)),
        Target::AtLeast(least) => format!("at least {least}: {}", verdict(figure >= least)),
        Target::TimesBaseline(most) => format!("at most {most}x: {}", verdict(ratio <= most)),
        Target::None => String::new(),
    };
    println!("  {name:<32}{figure:>10.2}{baseline:>10.2}{ratio:>7.2}x  {target}");
}

impl Report {
    pub fn print(&self) {
        let Self { small, large, .. } = self;
        let millis = |time: Option<Duration>| time.map_or(f64::NAN, |t| t.as_secs_f64() * 1e3);
        let latency = |times: &[Duration], base: &dyn Fn(usize) -> f64, [middle, tail]: [_; 2]| {
            row(
                "tap to board, median, ms",
                percentile(times, 50),
                base(50),
                middle,
            );
            row(
                "tap to board, p99, ms",
                percentile(times, 99),
                base(99),
                tail,
            );
        };
        let alone =
            |percent| percentile(&self.pictures, percent) + percentile(&self.syncs, percent);
        let at_small = |percent| percentile(&small.steady, percent);
        println!("{:>44}{:>10}{:>8}  target", "figure", "baseline", "ratio");

        heading("10,000 games, 200 moves a second. Baseline: one picture and one sync, alone.");
        latency(&small.steady, &alone, [10.0, 50.0].map(Target::AtMost));

        heading("10,000 games, flat out. Baseline: only drawing and sending pictures.");
        let limit = self.pictures_per_second;
        row("moves a second", small.peak, limit, Target::AtLeast(500.0));

        heading("100,000 games. Baseline: 10,000 games.");
        latency(
            &large.steady,
            &at_small,
            [1.2; 2].map(Target::TimesBaseline),
        );
        row(
            "moves a second, flat out",
            large.peak,
            small.peak,
            Target::None,
        );
        let [start, base] = [large, small].map(|figures| percentile(&figures.starts, 100));
        row(
            "slowest start to a board, ms",
            start,
            base,
            Target::AtMost(1000.0),
        );
        let [memory, base] = [large, small].map(|figures| figures.megabytes.unwrap_or(f64::NAN));
        row("most memory, MB", memory, base, Target::AtMost(150.0));
        let [disk, base] = [large, small].map(|f| f.bytes_on_disk.map_or(f64::NAN, |n| n as f64));
        row("SQLite file, MB", disk / 1e6, base / 1e6, Target::None);
        for (index, name) in ["CPU a move, steady, ms", "CPU a move, flat out, ms"]
            .iter()
            .enumerate()
        {
            let [cost, base] = [large, small].map(|figures| millis(figures.cost[index]));
            row(name, cost, base, Target::None);
        }

        heading("10,000 games and 50 at level 8. Baseline: none at level 8; the median bot move.");
        latency(
            &self.beside_engine,
            &at_small,
            [2.0; 2].map(Target::TimesBaseline),
        );
        let [slowest, median] = [100, 50].map(|percent| percentile(&self.engine, percent));
        row(
            "slowest bot move, ms",
            slowest,
            median,
            Target::AtMost(5000.0),
        );

        heading("The second in which all 50 start at once. Baseline: none at level 8.");
        latency(
            &self.at_seating,
            &at_small,
            [2.0; 2].map(Target::TimesBaseline),
        );
        println!(
            "\nTimed: {}, {} and {} taps, and {} bot moves. Alone, at the median, a picture takes \
             {:.2} ms and a sync {:.2} ms.",
            small.steady.len(),
            large.steady.len(),
            self.beside_engine.len(),
            self.engine.len(),
            percentile(&self.pictures, 50),
            percentile(&self.syncs, 50),
        );
    }
}
