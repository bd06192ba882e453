//! Telegram's rate limits, as sliding windows.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use super::Refusal;

/// The times of recent sends, for each chat and for all together.
#[derive(Default)]
pub struct Flood(HashMap<Option<i64>, VecDeque<Instant>>);

impl Flood {
    pub fn admit(&mut self, chat: i64, now: Instant) -> Result<(), Refusal> {
        let own_window = if chat < 0 { 60 } else { 20 };
        let limits = [(None, 30, 1), (Some(chat), 20, own_window)];
        for (key, most, seconds) in limits {
            let window = Duration::from_secs(seconds);
            let sent = self.0.entry(key).or_default();
            sent.retain(|&at| at + window > now);
            if sent.len() >= most {
                return Err(Refusal::retry_after((sent[0] + window - now).as_secs() + 1));
            }
        }
        for (key, ..) in limits {
            self.0.entry(key).or_default().push_back(now);
        }
        Ok(())
    }
}

#[test]
fn the_thirty_first_send_in_a_second_is_refused_whatever_its_chat() {
    let (mut flood, now) = (Flood::default(), Instant::now());
    assert!((1..=30).all(|chat| flood.admit(chat, now).is_ok()));
    assert!(flood.admit(31, now + Duration::from_millis(999)).is_err());
    assert!(flood.admit(31, now + Duration::from_secs(1)).is_ok());
}
