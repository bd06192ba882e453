//! The time line on which games are played: it stands still while the bot is down.
//!
//! Every working process beats once a second. A gap between beats is added to one shared total of
//! lost time, so an outage costs no player a second and no game has to be rewritten.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Result, Store, Tx, unix_millis};
use crate::game::Moment;

/// A longer silence, in milliseconds, is an outage.
const LONGEST_GAP: i64 = 3000;

/// The source of game time. Clones share it.
#[derive(Clone, Debug)]
pub struct Uptime(Arc<Mutex<Source>>);

#[derive(Debug)]
enum Source {
    Running(Beat),
    Paused(Moment),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Beat {
    at: i64,
    lost: i64,
}

impl Beat {
    fn next(self, now: i64) -> Self {
        let gap = now - self.at;
        Self {
            at: now.max(self.at),
            lost: self.lost + if gap > LONGEST_GAP { gap } else { 0 },
        }
    }

    fn moment(self, now: i64) -> Moment {
        Moment(now.min(self.at + LONGEST_GAP) - self.lost)
    }
}

impl Uptime {
    /// Game time that follows the system clock.
    pub fn running() -> Self {
        Self(Arc::new(Mutex::new(Source::Running(Beat::default()))))
    }

    /// Game time that moves only by [`Self::advance`].
    pub fn paused() -> Self {
        Self(Arc::new(Mutex::new(Source::Paused(Moment(unix_millis())))))
    }

    /// Moves paused time on.
    ///
    /// # Panics
    ///
    /// If the time is not paused.
    pub fn advance(&self, span: Duration) {
        match &mut *self.source() {
            Source::Paused(now) => *now = *now + span,
            Source::Running(_) => panic!("only paused time can be advanced"),
        }
    }

    fn source(&self) -> MutexGuard<'_, Source> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    pub(crate) fn now(&self) -> Moment {
        match *self.uptime.source() {
            Source::Running(beat) => beat.moment(unix_millis()),
            Source::Paused(now) => now,
        }
    }

    /// Records that the bot is up. A process that cannot hear its players only follows the others.
    pub(crate) async fn beat(&self, hears_players: bool) -> Result<()> {
        let mut tx = self.begin_unsynced().await?;
        let beat = tx.beat(hears_players).await?;
        tx.commit().await?;
        if let Source::Running(last) = &mut *self.uptime.source() {
            *last = beat;
        }
        Ok(())
    }
}

impl Tx {
    async fn beat(&mut self, hears_players: bool) -> Result<Beat> {
        let last = locking!(
            self,
            "SELECT beat_at, lost FROM uptime WHERE id = 1",
            "FOR UPDATE"
        );
        let last = sqlx::query_as(last).fetch_optional(self.db()).await?;
        let now = unix_millis();
        let (at, lost) = last.unwrap_or((now, 0));
        let last = Beat { at, lost };
        let beat = if hears_players { last.next(now) } else { last };
        sqlx::query(
            "INSERT INTO uptime (id, beat_at, lost) VALUES (1, $1, $2)
             ON CONFLICT (id) DO UPDATE SET beat_at = $1, lost = $2",
        )
        .bind(beat.at)
        .bind(beat.lost)
        .execute(self.db())
        .await?;
        Ok(beat)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn game_time_keeps_pace_while_the_bot_beats() {
        let beat = Beat {
            at: 10_000,
            lost: 0,
        }
        .next(11_000)
        .next(12_000);
        assert_eq!(beat.moment(12_500), Moment(12_500));
    }

    #[test]
    fn game_time_stops_in_an_outage_and_resumes_from_the_last_beat() {
        let before = Beat {
            at: 10_000,
            lost: 0,
        };
        assert_eq!(before.moment(3_600_000), Moment(10_000 + LONGEST_GAP));
        assert_eq!(before.next(3_600_000).moment(3_600_500), Moment(10_500));
    }
}
