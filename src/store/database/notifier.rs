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
use crate::model::{PersonalEvent, Topic};
use crate::store::Signal;

pub(in crate::store) const CHANNEL: &str = "damka";
const BETWEEN_NOTIFICATIONS: Duration = Duration::from_millis(10);
/// A payload holds at most 8000 bytes. A game takes at most 28, and an event 36.
const GAMES_A_NOTIFICATION: usize = 80;
const EVENTS_A_NOTIFICATION: usize = 2 * GAMES_A_NOTIFICATION - 4;

/// What one process has committed.
#[derive(Debug, Default, PartialEq)]
pub(in crate::store) struct Notification {
    signals: u8,
    pub games: Vec<GameVersion>,
    pub events: Vec<PersonalEvent>,
}

impl Notification {
    /// `PROCESS SIGNALS GAME:VERSION… PLAYER/TOPIC/SUBJECT…`
    fn write(&self, process: i32) -> String {
        let mut payload = format!("{process} {}", self.signals);
        for GameVersion { game, version } in &self.games {
            write!(payload, " {game}:{version}").expect("a string takes any text");
        }
        for PersonalEvent {
            player,
            topic,
            subject,
        } in &self.events
        {
            write!(payload, " {player}/{}/{subject}", *topic as u8)
                .expect("a string takes any text");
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
        let event = |word: &str| {
            let mut parts = word.split('/');
            Some(PersonalEvent {
                player: parts.next()?.parse().ok()?,
                topic: Topic::from_repr(parts.next()?.parse().ok()?)?,
                subject: parts.next()?.parse().ok()?,
            })
        };
        let (games, events) = (
            words.clone().filter_map(game).collect(),
            words.filter_map(event).collect(),
        );
        Some((
            process,
            Self {
                signals,
                games,
                events,
            },
        ))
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
    pub(in crate::store) fn queue(
        &self,
        signals: &[Signal],
        games: &[GameVersion],
        events: &[PersonalEvent],
    ) {
        if signals.is_empty() && games.is_empty() && events.is_empty() {
            return;
        }
        let mut unsent = self.unsent();
        unsent.signals = signals
            .iter()
            .fold(unsent.signals, |bits, signal| bits | signal.bit());
        unsent.games.extend(games);
        unsent.events.extend(events);
        self.has_news.notify_one();
    }

    pub(in crate::store) async fn run(&self, pool: &AnyPool, process: i32) -> Infallible {
        loop {
            self.has_news.notified().await;
            let mut news = std::mem::take(&mut *self.unsent());
            let games = (news.games).split_off(news.games.len().min(GAMES_A_NOTIFICATION));
            let events = (news.events).split_off(news.events.len().min(EVENTS_A_NOTIFICATION));
            self.queue(&[], &games, &events);
            let payload = news.write(process);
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
            events: vec![
                PersonalEvent {
                    player: Id::new(i64::MAX),
                    topic: Topic::Tournament,
                    subject: game.game.into()
                };
                EVENTS_A_NOTIFICATION
            ],
        };
        let payload = full.write(i32::MAX);
        assert!(payload.len() < 8000, "{}", payload.len());
        assert_eq!(Notification::read(&payload), Some((i32::MAX, full)));
    }
}
