//! The load generator: people who tap, and the times that they wait.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::clubs::is_a_clubs;
use crate::crowds::Crowd;
use crate::game::{Game, Openings};
use crate::telegram::{Shown, Telegram};

/// A crowd comes at one instant. The taps of this first stretch are timed apart.
const RAMP_UP: Duration = Duration::from_secs(1);
const CROWD_TIMEOUT: Duration = Duration::from_mins(4);

#[derive(Clone, Copy)]
pub enum Pace {
    /// Taps at random moments, whether or not the earlier ones have been answered.
    PerSecond(f64),
    /// A new tap for each answer, with this many waiting.
    AtOnce(usize),
}

/// From a tap to its board.
#[derive(Default)]
pub struct Waits {
    pub people: Vec<Duration>,
    pub at_ramp_up: Vec<Duration>,
}

pub struct Generator<'a> {
    telegram: &'a mut Telegram,
    idle: &'a mut Vec<Game>,
    waiting: HashMap<i64, (Game, Instant)>,
    crowd: Option<&'a mut dyn Crowd>,
    openings: Option<&'a mut Openings>,
    rng: fastrand::Rng,
    timed_from: Instant,
    waits: Waits,
}

impl<'a> Generator<'a> {
    pub fn new(telegram: &'a mut Telegram, idle: &'a mut Vec<Game>, rng: fastrand::Rng) -> Self {
        Self {
            telegram,
            idle,
            waiting: HashMap::new(),
            crowd: None,
            openings: None,
            rng,
            timed_from: Instant::now(),
            waits: Waits::default(),
        }
    }

    /// Lets a crowd loose, and keeps the taps coming until it has been served.
    pub fn beside(mut self, crowd: &'a mut dyn Crowd) -> Self {
        crowd.arrive(self.telegram);
        self.timed_from = Instant::now() + RAMP_UP;
        self.crowd = Some(crowd);
        self
    }

    /// Starts a new game for each that is played out.
    pub fn replacing(mut self, openings: &'a mut Openings) -> Self {
        self.openings = Some(openings);
        self
    }

    /// Taps for a while, and then waits for every answer.
    pub async fn play(mut self, pace: Pace, span: Duration) -> Result<Waits> {
        let (mut next_tap, end) = (Instant::now(), self.timed_from + span);
        loop {
            match pace {
                Pace::AtOnce(most) => (self.waiting.len()..most).try_for_each(|_| self.tap())?,
                Pace::PerSecond(rate) => {
                    while next_tap <= Instant::now() {
                        self.tap()?;
                        next_tap += Duration::from_secs_f64(-(1.0 - self.rng.f64()).ln() / rate);
                    }
                }
            }
            let goes_on = Instant::now() < end;
            if !goes_on && self.crowd.as_ref().is_none_or(|crowd| crowd.is_served()) {
                break;
            }
            ensure!(
                Instant::now() < end + CROWD_TIMEOUT,
                "the crowd was not served"
            );
            tokio::select! {
                shown = self.telegram.next() => self.see(&shown?, goes_on)?,
                () = tokio::time::sleep_until(next_tap.into()), if matches!(pace, Pace::PerSecond(_)) => {}
            }
        }
        while !self.waiting.is_empty() {
            let shown = self.telegram.next().await?;
            self.see(&shown, false)?;
        }
        Ok(self.waits)
    }

    fn tap(&mut self) -> Result<()> {
        if self.idle.is_empty() {
            // A slow bot may owe every game a board. Nobody can tap then.
            ensure!(!self.waiting.is_empty(), "every game has been played out");
            return Ok(());
        }
        let mut game = self.idle.swap_remove(self.rng.usize(..self.idle.len()));
        let tapped = Instant::now();
        game.tap(self.telegram, &mut self.rng);
        self.waiting.insert(game.chat, (game, tapped));
        Ok(())
    }

    fn see(&mut self, shown: &Shown, goes_on: bool) -> Result<()> {
        if shown.chat > 0 || is_a_clubs(shown.chat) {
            if let Some(crowd) = &mut self.crowd {
                crowd.see(self.telegram, shown, goes_on);
            }
        } else if shown.is_board()
            && (self.waiting.get(&shown.chat)).is_some_and(|(game, _)| game.has_moved(shown))
            && let Some((game, tapped)) = self.waiting.remove(&shown.chat)
        {
            ensure!(shown.has_picture, "a board came without its picture");
            let waits = match tapped >= self.timed_from {
                true => &mut self.waits.people,
                false => &mut self.waits.at_ramp_up,
            };
            waits.push(shown.at - tapped);
            match (game.showing(shown), &mut self.openings) {
                (None, Some(openings)) => openings.start(self.telegram),
                (game, _) => self.idle.extend(game),
            }
        } else if let Some(openings) = &mut self.openings {
            self.idle.extend(openings.see(self.telegram, shown));
        }
        Ok(())
    }
}
