//! The load generator, which treats both paths alike.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

/// A way of playing a number of games.
pub trait Path {
    /// The games in which a move can be made.
    fn playable(&self) -> Vec<usize>;
    fn make_move(&mut self, game: usize);
    /// Waits for any move to reach its opponent. It loses nothing if it is cancelled.
    async fn arrival(&mut self) -> Result<Arrival>;
}

pub struct Arrival {
    pub game: usize,
    pub at: Instant,
    pub is_playable: bool,
}

#[derive(Clone, Copy)]
pub enum Pace {
    /// Moves at random moments, whether or not the earlier ones have arrived.
    PerSecond(f64),
    /// A new move for each that arrives, with this many on their way.
    AtOnce(usize),
}

#[derive(Default)]
pub struct Run {
    /// Sorted.
    waits: Vec<Duration>,
    took: Duration,
}

impl Run {
    pub fn extend(&mut self, other: Self) {
        self.waits.extend(other.waits);
        self.waits.sort();
        self.took += other.took;
    }

    /// In milliseconds.
    pub fn percentile(&self, percent: usize) -> f64 {
        self.waits[(self.waits.len() - 1) * percent / 100].as_secs_f64() * 1000.0
    }

    pub fn per_second(&self) -> f64 {
        self.waits.len() as f64 / self.took.as_secs_f64()
    }
}

/// Moves for a while, and then waits for every move to arrive.
pub async fn play(path: &mut impl Path, pace: Pace, span: Duration) -> Result<Run> {
    let (mut idle, mut sent, mut waits) = (path.playable(), HashMap::new(), Vec::new());
    let (mut rng, started) = (fastrand::Rng::with_seed(1), Instant::now());
    let mut next_move = started;
    loop {
        let is_due = |next_move, on_their_way| match pace {
            Pace::PerSecond(_) => next_move <= Instant::now(),
            Pace::AtOnce(most) => on_their_way < most,
        };
        let goes_on = started.elapsed() < span;
        while goes_on && !idle.is_empty() && is_due(next_move, sent.len()) {
            let game = idle.swap_remove(rng.usize(..idle.len()));
            sent.insert(game, Instant::now());
            path.make_move(game);
            if let Pace::PerSecond(rate) = pace {
                next_move += Duration::from_secs_f64(-(1.0 - rng.f64()).ln() / rate);
            }
        }
        if sent.is_empty() && (!goes_on || idle.is_empty()) {
            break;
        }
        let is_paced = goes_on && !idle.is_empty() && matches!(pace, Pace::PerSecond(_));
        tokio::select! {
            arrival = path.arrival() => {
                let Arrival { game, at, is_playable } = arrival?;
                waits.extend(sent.remove(&game).map(|sent| at - sent));
                idle.extend(is_playable.then_some(game));
            }
            () = tokio::time::sleep_until(next_move.into()), if is_paced => {}
        }
    }
    ensure!(
        !waits.is_empty(),
        "every game has been played out: use more sockets"
    );
    waits.sort();
    Ok(Run {
        waits,
        took: started.elapsed(),
    })
}
