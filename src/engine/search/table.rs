//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;

use crate::engine::score::DECIDED;
use crate::rules::processor::prefetch;
use crate::rules::{Board, Move, Rules};

/// What a score says of the truth. An exact one is both bounds.
pub(super) const AT_LEAST: u8 = 1;
pub(super) const AT_MOST: u8 = 2;

const AGES: u8 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Entry {
    pub score: i32,
    pub depth: i32,
    pub bounds: u8,
    /// The best move's [`ends`], or 0.
    pub ends: u16,
}

impl Entry {
    /// Whether it answers a search of `depth` that asks only if the score reaches `beta`.
    #[inline(always)]
    pub(super) fn settles(self, depth: i32, beta: i32) -> bool {
        let needed = if self.score >= beta {
            AT_LEAST
        } else {
            AT_MOST
        };
        self.depth >= depth && self.bounds & needed != 0
    }
}

/// From the lowest bit: 24 of the key, 12 of the move, 3 of age, 2 of bounds, 7 of depth, 16 of score.
#[derive(Clone, Copy)]
struct Word(u64);

const CHECK: u64 = (1 << 24) - 1;

impl Word {
    #[inline(always)]
    fn new(key: u64, age: u8, entry: Entry) -> Self {
        Self(
            key & CHECK
                | u64::from(entry.ends) << 24
                | u64::from(age) << 36
                | u64::from(entry.bounds) << 39
                | (entry.depth as u64) << 41
                | (entry.score as u64) << 48,
        )
    }

    #[inline(always)]
    fn is_for(self, key: u64) -> bool {
        (self.0 ^ key) & CHECK == 0
    }

    #[inline(always)]
    fn age(self) -> u8 {
        (self.0 >> 36) as u8 % AGES
    }

    #[inline(always)]
    fn entry(self) -> Entry {
        Entry {
            ends: (self.0 >> 24 & 0xfff) as u16,
            bounds: (self.0 >> 39 & 3) as u8,
            depth: (self.0 >> 41 & 0x7f) as i32,
            score: (self.0 as i64 >> 48) as i32,
        }
    }
}

type Bucket = [AtomicU64; 2];

#[derive(Debug)]
pub(super) struct Table {
    /// Mapped, to get large pages: with small ones, most look-ups also miss the processor's TLB.
    memory: MmapMut,
    age: u8,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        let memory =
            MmapMut::map_anon(bytes.max(size_of::<Bucket>())).expect("memory for the table");
        #[cfg(target_os = "linux")]
        drop(memory.advise(memmap2::Advice::HugePage));
        Self { memory, age: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.memory.fill(0);
        self.age = 0;
    }

    /// What is stored so far will give way to what the next search finds.
    pub(super) fn next_generation(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let [first, second] = self.words(key);
        let word = if first.is_for(key) { first } else { second };
        let mut entry = word.is_for(key).then(|| word.entry())?;
        entry.score = further(entry.score, ply);
        Some(entry)
    }

    #[inline(always)]
    pub(super) fn put(&self, key: u64, ply: i32, mut entry: Entry) {
        let words = self.words(key);
        let worth = |word: Word| match word.is_for(key) {
            true => i32::MIN,
            false => word.entry().depth - 4 * i32::from(self.age.wrapping_sub(word.age()) % AGES),
        };
        let slot = usize::from(worth(words[1]) < worth(words[0]));
        if words[slot].is_for(key) {
            let old = words[slot].entry();
            if old.depth > entry.depth + 2 && words[slot].age() == self.age {
                return;
            }
            if entry.ends == 0 {
                entry.ends = old.ends;
            }
        }
        entry.score = further(entry.score, -ply);
        self.bucket(key)[slot].store(Word::new(key, self.age, entry).0, Relaxed);
    }

    #[inline(always)]
    fn words(&self, key: u64) -> [Word; 2] {
        let [first, second] = self.bucket(key);
        [Word(first.load(Relaxed)), Word(second.load(Relaxed))]
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        let buckets = self.memory.len() / size_of::<Bucket>();
        let index = ((u128::from(key) * buckets as u128) >> 64) as usize;
        // SAFETY: the index is below `buckets`, the map is aligned to a page, any bits are a
        // bucket, and nothing but atomics touches the map while it is shared.
        unsafe { &*self.memory.as_ptr().cast::<Bucket>().add(index) }
    }
}

/// A win is stored by its distance from the position, and used by its distance from the root.
#[inline(always)]
fn further(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED {
        score - score.signum() * plies
    } else {
        score
    }
}

/// A move's start and end, which nearly always tell it from the others.
#[inline(always)]
pub(super) fn ends(mv: Move) -> u16 {
    (u16::from(mv.from().bit()) << 6 | u16::from(mv.to().bit())) & 0xfff
}

/// Two wide products mix a board as well as a key kept move by move would, and need no upkeep.
#[inline(always)]
pub(super) fn key<R: Rules>(board: &Board) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    let men = fold(
        board.white ^ 0x243f_6a88_85a3_08d3,
        board.black ^ 0x9e37_79b9_7f4a_7c15,
    );
    let mut game = 2 * R::VARIANT as u64 + board.turn.index() as u64;
    if R::LIMITS_KING_MOVES {
        game |= u64::from(board.streaks.bits()) << 16;
    }
    fold(men ^ game, board.kings ^ 0xa409_3822_299f_31d1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::score::WIN;

    #[test]
    fn a_loss_keeps_its_distance_when_it_is_met_at_another_ply() {
        let (table, key) = (Table::new(1024), 0x1234_5678_9abc_def0);
        let entry = |score| Entry {
            score,
            depth: 99,
            bounds: AT_MOST,
            ends: 0xfed,
        };
        table.put(key, 4, entry(10 - WIN));
        assert_eq!(table.get(key, 7), Some(entry(13 - WIN)));
        assert_eq!(table.get(key + 1, 7), None);
    }
}
