//! Passing signals and announcements to the other processes on PostgreSQL, by `NOTIFY`.
//!
//! PostgreSQL commits the transactions that notify one at a time. So notifications go out after
//! the commits that they tell of, and many together.

use std::convert::Infallible;
use std::fmt::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sqlx::AnyPool;
use strum::VariantArray;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::connection::Pooled;
use crate::model::GameVersion;
use crate::store::Signal;

pub(in crate::store) const CHANNEL: &str = "damka";
const BETWEEN_NOTIFICATIONS: Duration = Duration::from_millis(10);
/// A payload holds at most 8000 bytes, and a game takes at most 28.
const GAMES_A_NOTIFICATION: usize = 256;

/// What one process has committed.
#[derive(Debug, Default, PartialEq)]
pub(in crate::store) struct Notification {
    signals: u8,
    pub games: Vec<GameVersion>,
}

impl Notification {
    /// `PROCESS SIGNALS GAME:VERSION…`
    fn write(&self, process: i32) -> String {
        let mut payload = format!("{process} {}", self.signals);
        for GameVersion { game, version } in &self.games {
            write!(payload, " {game}:{version}").expect("a string takes any text");
        }
        payload
    }

    /// The process that sent a payload, and what it says.
    pub(in crate::store) fn read(payload: &str) -> Option<(i32, Self)> {
        let mut words = payload.split(' ');
        let (process, signals) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let game = |word: &str| {
            let (game, version) = word.split_once(':')?;
            Some(GameVersion {
                game: game.parse().ok()?,
                version: version.parse().ok()?,
            })
        };
        let games = words.map(game).collect::<Option<_>>()?;
        Some((process, Self { signals, games }))
    }

    pub(in crate::store) fn signals(&self) -> impl Iterator<Item = Signal> {
        let all = Signal::VARIANTS.iter().copied();
        all.filter(|signal| self.signals & signal.bit() != 0)
    }
}

#[derive(Default)]
pub(in crate::store) struct Notifier {
    unsent: Mutex<Notification>,
    has_news: Notify,
    pub closing: CancellationToken,
}

impl Notifier {
    pub(in crate::store) fn queue(&self, signals: &[Signal], games: &[GameVersion]) {
        if signals.is_empty() && games.is_empty() {
            return;
        }
        let mut unsent = self.unsent();
        unsent.signals = signals
            .iter()
            .fold(unsent.signals, |bits, signal| bits | signal.bit());
        unsent.games.extend(games);
        self.has_news.notify_one();
    }

    pub(in crate::store) async fn run(&self, pool: &AnyPool, process: i32) -> Infallible {
        loop {
            self.has_news.notified().await;
            let Notification { signals, mut games } = std::mem::take(&mut *self.unsent());
            let rest = games.split_off(games.len().min(GAMES_A_NOTIFICATION));
            self.queue(&[], &rest);
            let payload = Notification { signals, games }.write(process);
            let notify = sqlx::query("SELECT pg_notify($1, $2)")
                .bind(CHANNEL)
                .bind(payload);
            let sent = async { notify.execute(Pooled::acquire(pool).await?.timed()).await };
            if let Err(error) = sent.await {
                tracing::debug!(%error, "other processes were not notified");
            }
            tokio::time::sleep(BETWEEN_NOTIFICATIONS).await;
        }
    }

    fn unsent(&self) -> MutexGuard<'_, Notification> {
        self.unsent.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Id;

    #[test]
    fn the_fullest_notification_fits_its_payload_and_reads_back() {
        let game = GameVersion {
            game: Id::new(i64::MAX),
            version: u32::MAX,
        };
        let full = Notification {
            signals: u8::MAX,
            games: vec![game; GAMES_A_NOTIFICATION],
        };
        let payload = full.write(i32::MAX);
        assert!(payload.len() < 8000, "{}", payload.len());
        assert_eq!(Notification::read(&payload), Some((i32::MAX, full)));
    }
}
