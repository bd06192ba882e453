//! What all crowds share.

use std::sync::atomic::{AtomicI64, Ordering};

use damka::notation::pdn::{self, Record};
use damka::rules::{Line, Variant};

use crate::telegram::{Shown, Telegram};

pub const FIRST_STRANGER: i64 = 1 << 36;

pub trait Crowd {
    fn arrive(&mut self, telegram: &Telegram);

    /// Hears a message in a private chat or a club's group. Unless the run `goes_on`, it asks for nothing new.
    fn see(&mut self, telegram: &Telegram, shown: &Shown, goes_on: bool);

    fn is_served(&self) -> bool;
}

/// An account that the bot has never met, above those of the people who play each other.
pub fn stranger() -> i64 {
    static NEXT: AtomicI64 = AtomicI64::new(FIRST_STRANGER);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// The PDN of a game of random moves.
pub fn random_game(variant: Variant, plies: usize, rng: &mut fastrand::Rng) -> String {
    let mut line = Line::new(variant.start());
    while line.len() < plies
        && let Some(mv) = rng.choice(line.position().legal_moves())
        && line.push(mv).is_ok()
    {}
    let (tags, result) = (Vec::new(), None);
    pdn::write(&Record { tags, line, result })
}
