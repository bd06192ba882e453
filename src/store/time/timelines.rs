//! Game time, which stands still while the bot is down, and the timeline of each platform, which
//! also stands still while that platform cannot be heard.
//!
//! Each is the system clock less a total of lost time, so an outage rewrites no game. A *proof* is
//! an instant before which everything that players sent on a platform is known to be stored.
//! Instants and spans here are in Unix milliseconds.

use crate::game::{Moment, Reading};
use crate::model::Platform;

/// Every working process beats once a second. A longer silence is an outage of the bot.
const LONGEST_BEAT_GAP: i64 = 3000;
/// A longer span between two proofs that a platform was heard is an outage of that platform.
const LONGEST_PROOF_GAP: i64 = 8000;
/// If the latest proof is older than this, the platform is down or has a backlog. It is the longest
/// gap, plus the few seconds that a proof takes to arrive and be recorded.
const OLDEST_PROOF: i64 = LONGEST_PROOF_GAP + 4000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, sqlx::FromRow)]
pub(in crate::store) struct Beat {
    #[sqlx(rename = "beat_at")]
    pub at: i64,
    pub lost: i64,
}

impl Beat {
    fn is_missed(self, now: i64) -> bool {
        now - self.at > LONGEST_BEAT_GAP
    }

    fn next(self, now: i64) -> Self {
        Self {
            at: now.max(self.at),
            lost: self.lost
                + if self.is_missed(now) {
                    now - self.at
                } else {
                    0
                },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::store) struct Timeline {
    /// Up to here, every instant is known either to count or to be lost.
    pub settled_at: i64,
    pub lost: i64,
    pub in_outage: bool,
}

impl Timeline {
    /// A timeline that has kept pace with game time so far, and waits for its first proof.
    pub(in crate::store) fn branching_from(beat: Beat) -> Self {
        Self {
            settled_at: beat.at,
            lost: beat.lost,
            in_outage: true,
        }
    }

    fn next(mut self, now: i64, proof: Option<i64>) -> Self {
        self.in_outage |= now - self.settled_at > OLDEST_PROOF;
        let Some(proof) = proof.filter(|&proof| proof > self.settled_at) else {
            return self;
        };
        self.in_outage |= proof - self.settled_at > LONGEST_PROOF_GAP;
        if !self.in_outage {
            self.settled_at = proof;
        } else if (0..=LONGEST_PROOF_GAP).contains(&(now - proof)) {
            // The outage ends now, not at the proof, because a clock may have started in between.
            self.lost += now - self.settled_at;
            (self.settled_at, self.in_outage) = (now, false);
        }
        self
    }
}

/// The seconds since a platform's last proof may yet turn out to be an outage. A clock starts on
/// the latest reading and is read on the earliest, so the doubt is always in the player's favour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::store) enum Bound {
    Earliest,
    Latest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::store) struct Timelines {
    pub beat: Beat,
    /// In the order of [`Self::PLATFORMS`].
    pub platforms: [Timeline; 2],
}

impl Timelines {
    /// The browser chat has no timeline: nothing stands between its players and the bot.
    pub(in crate::store) const PLATFORMS: [Platform; 2] = [Platform::Telegram, Platform::Discord];

    /// The timelines after a beat, by a process that has heard each platform up to an instant.
    pub(in crate::store) fn next(
        mut self,
        now: i64,
        heard: impl Fn(Platform) -> Option<i64>,
    ) -> Self {
        for (timeline, platform) in self.platforms.iter_mut().zip(Self::PLATFORMS) {
            timeline.in_outage |= self.beat.is_missed(now);
            *timeline = timeline.next(now, heard(platform));
        }
        self.beat = self.beat.next(now);
        self
    }

    pub(in crate::store) fn game_time(&self, now: i64) -> Moment {
        Moment(now.min(self.beat.at + LONGEST_BEAT_GAP) - self.beat.lost)
    }

    pub(in crate::store) fn read(&self, platform: Platform, bound: Bound, now: i64) -> Reading {
        let Some(index) = Self::PLATFORMS.iter().position(|&own| own == platform) else {
            return Reading::default();
        };
        let timeline = self.platforms[index];
        let unsettled = now - timeline.settled_at;
        let counted = match bound {
            _ if timeline.in_outage => 0,
            Bound::Earliest if unsettled > LONGEST_PROOF_GAP || self.beat.is_missed(now) => 0,
            Bound::Earliest | Bound::Latest => unsettled.min(OLDEST_PROOF),
        };
        let heard = self.game_time(now).0 - counted;
        Reading {
            behind: heard - (timeline.settled_at - timeline.lost),
            heard: Some(Moment(heard)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Telegram's timeline, in seconds, after a beat in each of the first 60 but those skipped.
    fn after_a_minute(skipped: std::ops::Range<i64>, proof: impl Fn(i64) -> i64) -> i64 {
        let beats = (1..=60).filter(|second| !skipped.contains(second));
        let timelines = beats.fold(Timelines::default(), |timelines, second| {
            timelines.next(second * 1000, |_| Some(proof(second) * 1000))
        });
        let reading = timelines.read(Platform::Telegram, Bound::Earliest, 60_000);
        (timelines.game_time(60_000).0 - reading.behind) / 1000
    }

    #[test]
    fn a_timeline_keeps_pace_with_proofs_that_come_a_little_late() {
        assert_eq!(after_a_minute(0..0, |second| second / 3 * 3 - 3), 60);
    }

    #[test]
    fn only_a_gap_of_over_eight_seconds_is_an_outage() {
        let silent_until = |end| {
            move |second| {
                if (10..end).contains(&second) {
                    10
                } else {
                    second
                }
            }
        };
        assert_eq!(after_a_minute(0..0, silent_until(18)), 60);
        assert_eq!(after_a_minute(0..0, silent_until(19)), 51);
        assert_eq!(after_a_minute(0..0, silent_until(99)), 10);
    }

    #[test]
    fn a_backlog_is_an_outage_however_close_its_proofs() {
        assert_eq!(
            after_a_minute(0..0, |second| second.min(10).max(second - 20)),
            10
        );
    }

    #[test]
    fn a_short_stop_of_the_bot_is_an_outage_of_every_platform() {
        assert_eq!(after_a_minute(11..15, |second| second), 55);
    }

    #[test]
    fn game_time_stops_with_the_bot_and_resumes_from_the_last_beat() {
        let before = Timelines::default().next(1000, |_| None);
        assert_eq!(before.game_time(1500), Moment(1500));
        assert_eq!(before.game_time(3_600_000), Moment(1000 + LONGEST_BEAT_GAP));
        let after = before.next(3_600_000, |_| None);
        assert_eq!(after.game_time(3_600_500), Moment(1500));
    }
}
