//! A thread's latest evaluations or endgame probes. A search meets the same positions again and
//! again, and both read memory that is seldom in the processor's cache.

use crate::engine::Outcome;

const SLOTS: usize = 1 << 14;

/// A slot has a position's key, with its value in place of the lowest 16 bits.
#[derive(Debug)]
pub(super) struct Cache(Box<[u64; SLOTS]>);

impl Cache {
    pub(super) fn new() -> Self {
        Self(Box::new([0; _]))
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<i16> {
        let slot = self.0[key as usize % SLOTS];
        ((slot ^ key) >> u16::BITS == 0).then_some(slot as i16)
    }

    /// Gives the value back.
    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, value: i16) -> i16 {
        self.0[key as usize % SLOTS] = key & !0xffff | u64::from(value as u16);
        value
    }

    /// A miss in the tables is not kept: they may be ready by the next time.
    #[inline(always)]
    pub(super) fn get_or(
        &mut self,
        key: u64,
        probe: impl FnOnce() -> Option<Outcome>,
    ) -> Option<Outcome> {
        let value = (self.get(key)).or_else(|| Some(self.put(key, probe()?.rank())))?;
        Some(Outcome::from_rank(value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_kept_until_its_slot_is_needed() {
        let (mut cache, key) = (Cache::new(), 0x1234_5678_9abc_def0);
        let rival = key + (1 << 40);
        assert_eq!(cache.get(key), None);
        cache.put(key, -31);
        assert_eq!((cache.get(key), cache.get(rival)), (Some(-31), None));
        cache.put(rival, 0);
        assert_eq!((cache.get(key), cache.get(rival)), (None, Some(0)));
    }

    #[test]
    fn an_answer_is_kept_until_its_slot_is_needed_and_a_miss_is_not() {
        let (mut cache, key) = (Cache::new(), 0x1234_5678_9abc_def0);
        let (win, loss) = (Outcome::Win { plies: 31 }, Outcome::Loss { plies: 0 });
        assert_eq!(cache.get_or(key, || None), None);
        assert_eq!(cache.get_or(key, || Some(win)), Some(win));
        assert_eq!(cache.get_or(key, || None), Some(win));
        assert_eq!(cache.get_or(key + (1 << 40), || Some(loss)), Some(loss));
        assert_eq!(cache.get_or(key, || None), None);
    }
}
