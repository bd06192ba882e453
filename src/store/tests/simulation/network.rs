//! The bot and its two platforms, with their faults. Times are in milliseconds.

use fastrand::Rng;

use crate::game::{Moment, Reading};
use crate::store::time::timelines::{Bound, Timelines};

pub(super) const STEP: i64 = 500;
/// A proof is asked for this often, and takes as long to come back.
const POLL: i64 = 3000;

/// A part of the mechanism that a run does without, to show that the accounts would notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    SilenceIsTakenForProof,
    FlagsDoNotWaitForProof,
    AnOutageStopsEveryPlatform,
    MovesAheadOfTheBoardAreFree,
    EveryLateMoveCounts,
    ClocksRunBeforePagesAreBack,
    LeavingTheLiveBoardHidesLateness,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Condition {
    #[default]
    Working,
    /// Nothing gets through, for too short a time to be an outage. It is the player's time.
    Hiccup,
    /// Nothing gets through, and nothing says so.
    Silent,
    /// Everything gets through, this much later.
    Backlog(i64),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub condition: Condition,
    until: i64,
    /// What players sent up to here has reached the bot.
    pub delivered_up_to: i64,
    /// How many faults have begun so far, and when the last was seen.
    pub faults: i64,
    pub troubled_at: i64,
}

pub(super) struct Network {
    pub now: i64,
    pub flaw: Option<Flaw>,
    pub links: [Link; 2],
    down_until: i64,
    /// As in `Health`, which a restart empties.
    proofs: [Option<i64>; 2],
    timelines: Timelines,
}

impl Link {
    fn fail(&mut self, condition: Condition, until: i64) {
        (self.condition, self.until) = (condition, until);
        self.faults += 1;
    }

    fn step(&mut self, now: i64, rng: &mut Rng) {
        if now >= self.until {
            self.condition = Condition::Working;
        }
        if self.condition == Condition::Working {
            match rng.u32(..1000) {
                0..2 => self.fail(Condition::Silent, now + rng.i64(10_000..120_000)),
                2 => {
                    let delay = rng.i64(15_000..40_000);
                    self.fail(Condition::Backlog(delay), now + delay + rng.i64(0..60_000));
                }
                3..10 => self.fail(Condition::Hiccup, now + rng.i64(1000..3000)),
                _ => {}
            }
        }
        match self.condition {
            Condition::Working => return self.delivered_up_to = now,
            Condition::Backlog(delay) => {
                self.delivered_up_to = self.delivered_up_to.max(now - delay)
            }
            Condition::Hiccup | Condition::Silent => {}
        }
        self.troubled_at = now;
    }
}

impl Network {
    pub(super) fn new(flaw: Option<Flaw>) -> Self {
        Self {
            now: 0,
            flaw,
            links: Default::default(),
            down_until: 0,
            proofs: [None; 2],
            timelines: Timelines::default(),
        }
    }

    pub(super) fn is_up(&self) -> bool {
        self.now >= self.down_until
    }

    /// Whether there has been a heartbeat since the last restart.
    pub(super) fn has_resumed(&self) -> bool {
        self.timelines.beat.at >= self.down_until
    }

    pub(super) fn step(&mut self, rng: &mut Rng) {
        self.now += STEP;
        let now = self.now;
        if self.is_up() && rng.u32(..1000) == 0 {
            self.down_until = now + rng.i64(4000..60_000);
            self.proofs = [None; 2];
            for link in &mut self.links {
                // What was sent meanwhile may take a while to read.
                let backlog = rng.i64(-30_000..30_000).max(0);
                link.fail(Condition::Silent, self.down_until + backlog);
            }
        }
        self.links.iter_mut().for_each(|link| link.step(now, rng));
        if self.is_up() && now % 1000 == 0 {
            self.beat();
        }
    }

    fn beat(&mut self) {
        let delivered = self.links.map(|link| link.delivered_up_to);
        for (proof, own) in self.proofs.iter_mut().zip(delivered) {
            let up_to = match self.flaw {
                Some(Flaw::SilenceIsTakenForProof) => self.now,
                Some(Flaw::AnOutageStopsEveryPlatform) => delivered[0].min(delivered[1]),
                _ => own,
            };
            let asked_at = up_to.min(self.now - POLL) / POLL * POLL;
            if asked_at >= self.down_until {
                *proof = Some(asked_at);
            }
        }
        self.timelines = self.timelines.next(self.now, |platform| {
            self.proofs[usize::from(platform == Timelines::PLATFORMS[1])]
        });
    }

    pub(super) fn game_time(&self) -> Moment {
        self.timelines.game_time(self.now)
    }

    pub(super) fn read(&self, link: usize, bound: Bound) -> Reading {
        let reading = self
            .timelines
            .read(Timelines::PLATFORMS[link], bound, self.now);
        let waits = self.flaw != Some(Flaw::FlagsDoNotWaitForProof);
        Reading {
            heard: reading.heard.filter(|_| waits),
            ..reading
        }
    }
}

/// A game and its players, played step by step over a network.
pub(super) trait Simulated {
    /// Counts the kinds of case that have occurred.
    type Tally: Default;

    fn new(network: &Network, rng: &mut Rng) -> Self;

    fn is_over(&self) -> bool;

    /// Fails with a description of any unfairness.
    fn step(
        &mut self,
        network: &Network,
        rng: &mut Rng,
        tally: &mut Self::Tally,
    ) -> Result<(), String>;
}
