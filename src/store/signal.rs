//! Waking the workers when a commit gives them something to do.
//!
//! A lost signal only delays work: every worker also looks at its rows once a second.

use tokio::sync::watch;

use super::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    PostBehind,
    BotsTurn,
    NewJob,
}

impl Signal {
    pub(super) const ALL: [Self; 3] = [Self::PostBehind, Self::BotsTurn, Self::NewJob];

    pub(super) fn bit(self) -> u8 {
        1 << self as u8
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
}
