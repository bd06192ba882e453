//! The endgame tables' latest answers. A search meets the same endings again and again, and a probe
//! reads memory that is seldom in the processor's cache.

use crate::engine::Outcome;

const SLOTS: usize = 1 << 13;

/// A slot has a position's key, with its value in place of the lowest byte.
#[derive(Debug)]
pub(super) struct ProbeCache(Box<[u64; SLOTS]>);

impl ProbeCache {
    pub(super) fn new() -> Self {
        Self(Box::new([0; _]))
    }

    /// A miss in the tables is not kept: they may be ready by the next time.
    #[inline(always)]
    pub(super) fn get_or(
        &mut self,
        key: u64,
        probe: impl FnOnce() -> Option<Outcome>,
    ) -> Option<Outcome> {
        let slot = &mut self.0[key as usize % SLOTS];
        if (*slot ^ key) >> u8::BITS != 0 {
            *slot = key & !0xff | u64::from(probe()?.encode());
        }
        Some(Outcome::decode(*slot as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_kept_until_its_slot_is_needed_and_a_miss_is_not() {
        let (mut cache, key) = (ProbeCache::new(), 0x1234_5678_9abc_def0);
        let (win, loss) = (Outcome::Win { plies: 31 }, Outcome::Loss { plies: 0 });
        assert_eq!(cache.get_or(key, || None), None);
        assert_eq!(cache.get_or(key, || Some(win)), Some(win));
        assert_eq!(cache.get_or(key, || None), Some(win));
        assert_eq!(cache.get_or(key + SLOTS as u64, || Some(loss)), Some(loss));
        assert_eq!(cache.get_or(key, || None), None);
    }
}
