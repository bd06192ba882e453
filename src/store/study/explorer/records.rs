//! What a page of the index holds: records of eight bytes, sorted by position.
//!
//! A position has a record for each game that reaches it. If there are many, only the latest are
//! kept, beside a tally for each move and result. So the first position costs a look-up no more
//! than any other.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::game::Outcome;
use crate::rules::{Position, Side};
use crate::store::study::imports::StoredLine;
use crate::store::{Result, StoreError};

/// How many plies of each game are indexed.
pub(crate) const INDEXED_PLIES: usize = 60;
/// How many of the games that reach a position can be listed.
pub(crate) const MOST_LISTED: usize = 40;
/// In one segment, so that a game's place in it, or a count of games, fits a record.
pub(super) const MOST_GAMES: usize = (1 << NUMBER_BITS) - 1;
/// A page ends with the first position that brings it to this many. That is 8 kB as text.
const RECORDS_A_PAGE: usize = 750;

const KEY_BITS: u32 = 40;
const NUMBER_BITS: u32 = 13;
/// Of the move and the result together.
const SEQUEL_BITS: u32 = 10;
const TALLY: u64 = 1 << (NUMBER_BITS + SEQUEL_BITS);
/// In place of a move: the game ended here.
const NO_MOVE: usize = 255;
const OUTCOMES: [Option<Outcome>; 4] = [
    Some(Outcome::Win(Side::White)),
    Some(Outcome::Draw),
    Some(Outcome::Win(Side::Black)),
    None,
];

/// A hash of a position and its variant. It is stored, so it must never change.
pub(super) fn key(position: &Position) -> i64 {
    // The finaliser of SplitMix64.
    let mix = |mut bits: u64| {
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    let board = position.board();
    let variant = crc32fast::hash(position.variant().name().as_bytes());
    let state = u64::from(variant) << 32
        | u64::from(board.streaks.bits()) << 1
        | u64::from(board.turn == Side::Black);
    let words = [state, board.white, board.black, board.kings];
    let hash = words.into_iter().fold(0, |hash, word| mix(hash ^ word));
    (hash >> (u64::BITS - KEY_BITS)).cast_signed()
}

/// From the highest bit: the position's key (40), whether it is a tally (1), the game's place in
/// its segment or the tally's count (13), the move that came next (8), and the result (2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Record(u64);

impl Record {
    fn new(key: i64, number: usize, sequel: usize) -> Self {
        let key = key.cast_unsigned() << (u64::BITS - KEY_BITS);
        Self(key | (number << SEQUEL_BITS | sequel) as u64)
    }

    fn key(self) -> i64 {
        (self.0 >> (u64::BITS - KEY_BITS)).cast_signed()
    }

    fn sequel(self) -> usize {
        (self.0 % (1 << SEQUEL_BITS)) as usize
    }

    pub(super) fn is_tally(self) -> bool {
        self.0 & TALLY != 0
    }

    pub(super) fn number(self) -> usize {
        (self.0 >> SEQUEL_BITS) as usize & MOST_GAMES
    }

    /// The next move's place among the legal moves.
    pub(super) fn next_move(self) -> Option<usize> {
        Some(self.sequel() / OUTCOMES.len()).filter(|&place| place != NO_MOVE)
    }

    pub(super) fn outcome(self) -> Option<Outcome> {
        OUTCOMES[self.sequel() % OUTCOMES.len()]
    }
}

/// A game that is to be indexed, not yet replayed.
pub(crate) struct Unindexed {
    /// In its segment, from 0.
    pub(super) place: usize,
    pub(super) line: StoredLine,
    pub(super) outcome: Option<Outcome>,
}

impl Unindexed {
    /// A position that the game repeats counts once. A diagram with no moves is no game.
    pub(crate) fn records(&self) -> Result<Vec<Record>> {
        let line = self.line.replay_first(INDEXED_PLIES + 1)?;
        if line.is_empty() {
            return Ok(Vec::new());
        }
        let outcome = OUTCOMES.iter().position(|&one| one == self.outcome);
        let outcome = outcome.expect("every outcome is listed");
        let record = |(ply, position): (usize, &Position)| {
            let place_of = |mv| position.legal_moves().iter().position(|legal| legal == mv);
            let next = line.moves().get(ply).and_then(place_of);
            let next = next.map_or(NO_MOVE, |place| place.min(NO_MOVE));
            Record::new(key(position), self.place, next * OUTCOMES.len() + outcome)
        };
        let positions = line.positions().iter().take(INDEXED_PLIES + 1);
        let mut records: Vec<_> = positions.enumerate().map(record).collect();
        records.sort_by_key(|record| record.key());
        records.dedup_by_key(|record| record.key());
        Ok(records)
    }
}

/// It holds all the records of each position that it has.
pub(crate) struct Page {
    pub(super) first_key: i64,
    pub(super) content: String,
}

impl Page {
    /// The pages of a segment whose games have these records.
    pub(crate) fn all_of(mut records: Vec<Record>) -> Vec<Self> {
        records.sort_unstable();
        let (mut pages, mut page) = (Vec::new(), Vec::new());
        for games in records.chunk_by(|one, next| one.key() == next.key()) {
            page.extend(&games[games.len().saturating_sub(MOST_LISTED)..]);
            if games.len() > MOST_LISTED {
                page.extend(tallies(games));
            }
            if page.len() >= RECORDS_A_PAGE {
                pages.extend(Self::pack(&std::mem::take(&mut page)));
            }
        }
        pages.extend(Self::pack(&page));
        pages
    }

    fn pack(records: &[Record]) -> Option<Self> {
        let bytes = records.iter().flat_map(|record| record.0.to_be_bytes());
        Some(Self {
            first_key: records.first()?.key(),
            content: BASE64_STANDARD.encode(bytes.collect::<Vec<_>>()),
        })
    }
}

fn tallies(games: &[Record]) -> impl Iterator<Item = Record> {
    let mut counts = BTreeMap::<usize, usize>::new();
    for game in games {
        *counts.entry(game.sequel()).or_default() += 1;
    }
    let tally = |(sequel, count)| Record(Record::new(games[0].key(), count, sequel).0 | TALLY);
    counts.into_iter().map(tally)
}

/// A position's records in a page: its games, oldest first, and then any tallies.
pub(super) fn find(content: &str, key: i64) -> Result<Vec<Record>> {
    let bytes = BASE64_STANDARD.decode(content);
    let bytes = bytes.map_err(StoreError::broken)?;
    let read = |bytes: &[u8; 8]| Record(u64::from_be_bytes(*bytes));
    let (records, _) = bytes.as_chunks();
    let first = records.partition_point(|bytes| read(bytes).key() < key);
    let rest = records[first..].iter().map(read);
    Ok(rest.take_while(|record| record.key() == key).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn stored_keys_keep_their_meaning() {
        assert_eq!(key(&Variant::Russian.start()), 0xd1_855d_9604);
    }
}
