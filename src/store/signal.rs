//! Waking the workers when a commit gives them something to do.
//!
//! A lost signal only delays work: every worker also looks at its rows once a second.

use std::time::Duration;

use sqlx::postgres::PgListener;
use tokio::sync::watch;

use super::{Dialect, Result, Store, Tx};

const CHANNEL: &str = "damka";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    PostBehind,
    BotsTurn,
    NewJob,
}

impl Signal {
    const ALL: [Self; 3] = [Self::PostBehind, Self::BotsTurn, Self::NewJob];

    fn letter(self) -> char {
        match self {
            Self::PostBehind => 'p',
            Self::BotsTurn => 't',
            Self::NewJob => 'j',
        }
    }
}

#[derive(Default)]
pub(super) struct Signals([watch::Sender<()>; Signal::ALL.len()]);

impl Signals {
    pub(super) fn raise(&self, signal: Signal) {
        self.0[signal as usize].send_replace(());
    }
}

impl Store {
    pub(crate) fn subscribe(&self, signal: Signal) -> watch::Receiver<()> {
        self.signals.0[signal as usize].subscribe()
    }

    /// Passes on the signals of other processes, for as long as it is polled.
    pub(crate) async fn relay_signals(&self) {
        while self.dialect == Dialect::Postgres {
            if let Err(error) = self.listen().await {
                tracing::debug!(%error, "not listening to other processes");
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    async fn listen(&self) -> sqlx::Result<()> {
        let mut listener = PgListener::connect(&self.url).await?;
        listener.listen(CHANNEL).await?;
        loop {
            let notification = listener.recv().await?;
            for signal in Signal::ALL {
                if notification.payload().contains(signal.letter()) {
                    self.signals.raise(signal);
                }
            }
        }
    }
}

impl Tx {
    pub(super) async fn announce(&mut self, signals: &[Signal]) -> Result<()> {
        if self.store.dialect == Dialect::Postgres && !signals.is_empty() {
            let letters: String = signals.iter().map(|signal| signal.letter()).collect();
            let notify = sqlx::query("SELECT pg_notify($1, $2)")
                .bind(CHANNEL)
                .bind(letters);
            notify.execute(self.db()).await?;
        }
        Ok(())
    }
}
