//! Deflate (RFC 1951) in a zlib wrapper, for pictures of flat colours.
//!
//! A general compressor copies every byte through its window and searches a chain for each match.
//! Here most of a row repeats the row above, so trying only two places takes under half of its time,
//! and gives a smaller file.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const SHORTEST_MATCH: usize = 3;
const LONGEST_MATCH: usize = 258;
const FARTHEST_MATCH: usize = 32_768;
const HASH_BITS: u32 = 13;
/// Bytes are compared this many at a time.
const WORD: usize = size_of::<u128>();
const LOOKAHEAD: usize = LONGEST_MATCH.next_multiple_of(WORD);

const END_OF_BLOCK: usize = 256;
/// Literal bytes, the end of a block and the lengths of matches share one alphabet.
const LITERALS_AND_LENGTHS: usize = 286;
const DISTANCES: usize = 30;
const LONGEST_CODE: u8 = 15;

/// Compresses rows that are each `stride` bytes long.
pub(super) fn zlib(bytes: &[u8], stride: usize) -> Vec<u8> {
    let mut symbols = symbols(bytes, stride);
    symbols.push(Symbol::plain(END_OF_BLOCK));
    let mut counts = [0; LITERALS_AND_LENGTHS + DISTANCES];
    for symbol in &symbols {
        counts[symbol.index as usize] += 1;
    }
    let (literals, distances) = counts.split_at(LITERALS_AND_LENGTHS);
    let codes = [huffman(literals), huffman(distances)].concat();

    let mut out = Bits::default();
    out.bytes.reserve(2 * symbols.len());
    out.bytes.extend([0x78, 0x01]);
    write_header(&mut out, &codes);
    for symbol in &symbols {
        let code = codes[symbol.index as usize];
        let bits = code.bits as u32 | (symbol.extra as u32) << code.length;
        out.put(bits, code.length + symbol.extra_length);
    }
    let mut compressed = out.finish();
    compressed.extend(zlib_rs::adler32::adler32(1, bytes).to_be_bytes());
    compressed
}

/// A letter of either alphabet, with the bits that follow it. Distances are numbered after lengths.
#[derive(Clone, Copy)]
struct Symbol {
    index: u16,
    extra: u16,
    extra_length: u8,
}

impl Symbol {
    fn plain(index: usize) -> Self {
        Self {
            index: index as u16,
            extra: 0,
            extra_length: 0,
        }
    }

    fn length(length: usize) -> Self {
        match length {
            LONGEST_MATCH => Self::plain(LITERALS_AND_LENGTHS - 1),
            _ => Self::ranged(END_OF_BLOCK + 1, length - SHORTEST_MATCH, 2),
        }
    }

    fn distance(distance: usize) -> Self {
        Self::ranged(LITERALS_AND_LENGTHS, distance - 1, 1)
    }

    /// The letter tells the place of a value's highest bit and the `kept` bits after it.
    fn ranged(first: usize, value: usize, kept: u32) -> Self {
        let dropped = (value | 1 << kept).ilog2() - kept;
        Self {
            index: (first + (value >> dropped) + ((dropped as usize) << kept)) as u16,
            extra: (value & ((1 << dropped) - 1)) as u16,
            extra_length: dropped as u8,
        }
    }
}

/// At each step, the longer of two matches: with the row above, and with the last place where a
/// step began with the same bytes.
fn symbols(bytes: &[u8], stride: usize) -> Vec<Symbol> {
    let mut symbols = Vec::with_capacity(bytes.len() / 16);
    let mut last_seen = vec![0_u32; 1 << HASH_BITS];
    let mut at = 0;
    while at + LOOKAHEAD <= bytes.len() {
        let next = u64::from_le_bytes(
            *bytes[at..]
                .first_chunk()
                .expect("it is within the lookahead"),
        );
        let hash = (next.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS)) as usize;
        let seen = at - last_seen[hash] as usize;
        last_seen[hash] = at as u32;
        let (mut length, mut distance) = (0, 0);
        for back in [stride, seen] {
            let is_in_reach = back > 0 && back <= at && back <= FARTHEST_MATCH;
            if is_in_reach
                && length < LONGEST_MATCH
                && bytes[at + length] == bytes[at + length - back]
            {
                let common = common_length(&bytes[at - back..], &bytes[at..]);
                if common > length {
                    (length, distance) = (common, back);
                }
            }
        }
        if length >= SHORTEST_MATCH {
            symbols.push(Symbol::length(length));
            symbols.push(Symbol::distance(distance));
            at += length;
        } else {
            symbols.push(Symbol::plain(bytes[at].into()));
            at += 1;
        }
    }
    symbols.extend(bytes[at..].iter().map(|&byte| Symbol::plain(byte.into())));
    symbols
}

/// How many bytes two slices begin with in common, up to the longest match.
fn common_length(one: &[u8], other: &[u8]) -> usize {
    let one = one[..LOOKAHEAD].as_chunks::<WORD>().0;
    let other = other[..LOOKAHEAD].as_chunks::<WORD>().0;
    // A plain loop, because the tests draw thousands of boards without optimisation.
    let mut word = 0;
    while word < LOOKAHEAD / WORD {
        let difference = u128::from_le_bytes(one[word]) ^ u128::from_le_bytes(other[word]);
        if difference != 0 {
            return LONGEST_MATCH.min(WORD * word + difference.trailing_zeros() as usize / 8);
        }
        word += 1;
    }
    LONGEST_MATCH
}

/// Its first bit is the lowest, as it is written.
#[derive(Clone, Copy, Default)]
struct Code {
    bits: u16,
    length: u8,
}

/// The canonical Huffman code for letters that occur this often.
fn huffman(counts: &[u32]) -> Vec<Code> {
    // A decoder may refuse a code of fewer than two letters.
    let mut counts = counts.to_vec();
    counts[0] += 1;
    counts[1] += 1;
    let mut lengths = code_lengths(&counts);
    while lengths.iter().any(|&length| length > LONGEST_CODE) {
        counts
            .iter_mut()
            .for_each(|count| *count = count.div_ceil(2));
        lengths = code_lengths(&counts);
    }
    let (mut codes, mut next) = (vec![Code::default(); counts.len()], 0_u32);
    for length in 1..=LONGEST_CODE {
        for (code, _) in codes
            .iter_mut()
            .zip(&lengths)
            .filter(|(_, own)| **own == length)
        {
            let bits = (next.reverse_bits() >> (32 - length)) as u16;
            *code = Code { bits, length };
            next += 1;
        }
        next <<= 1;
    }
    codes
}

/// Each letter's depth in the Huffman tree, or 0 if it never occurs.
fn code_lengths(counts: &[u32]) -> Vec<u8> {
    let used = counts.iter().zip(0..).filter(|(count, _)| **count > 0);
    let mut rarest: BinaryHeap<_> = used.map(|(&count, node)| Reverse((count, node))).collect();
    let mut parents = vec![None; counts.len()];
    while let (Some(Reverse(one)), Some(Reverse(other))) = (rarest.pop(), rarest.pop()) {
        let parent = parents.len();
        (parents[one.1], parents[other.1]) = (Some(parent), Some(parent));
        parents.push(None);
        rarest.push(Reverse((one.0 + other.0, parent)));
    }
    let mut depths = vec![0; parents.len()];
    for (node, parent) in parents.iter().enumerate().rev() {
        depths[node] = parent.map_or(0, |parent: usize| depths[parent] + 1);
    }
    depths.truncate(counts.len());
    depths
}

/// Begins the only block. The lengths of its codes are written plainly, in four bits each.
fn write_header(out: &mut Bits, codes: &[Code]) {
    const LAST_BLOCK_WITH_ITS_OWN_CODES: u32 = 0b101;
    out.put(LAST_BLOCK_WITH_ITS_OWN_CODES, 3);
    out.put(LITERALS_AND_LENGTHS as u32 - 257, 5);
    out.put(DISTANCES as u32 - 1, 5);
    // The code for those lengths has 19 letters. The first three stand for repeats, and are unused.
    out.put(19 - 4, 4);
    for letter in 0..19 {
        out.put(if letter < 3 { 0 } else { 4 }, 3);
    }
    for code in codes {
        out.put((code.length.reverse_bits() >> 4).into(), 4);
    }
}

/// Fills each byte from its lowest bit.
#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    waiting: u64,
    count: u8,
}

impl Bits {
    fn put(&mut self, bits: u32, count: u8) {
        self.waiting |= (bits as u64) << self.count;
        self.count += count;
        if self.count >= 32 {
            self.bytes
                .extend_from_slice(&(self.waiting as u32).to_le_bytes());
            self.waiting >>= 32;
            self.count -= 32;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        let rest = self.waiting.to_le_bytes();
        self.bytes.extend(&rest[..self.count.div_ceil(8).into()]);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_inflates(bytes: &[u8], stride: usize) {
        let (compressed, mut room) = (zlib(bytes, stride), vec![0; bytes.len() + 1]);
        let (inflated, code) =
            zlib_rs::decompress_slice(&mut room, &compressed, Default::default());
        assert_eq!(code, zlib_rs::ReturnCode::Ok);
        assert!(inflated == bytes);
    }

    #[test]
    fn short_and_flat_inputs_inflate_to_themselves() {
        for length in [0, 1, LOOKAHEAD - 1, LOOKAHEAD, LOOKAHEAD + 1, 5000] {
            assert_inflates(&vec![7; length], 10);
        }
    }

    #[test]
    fn matches_of_every_length_near_and_far_inflate_to_themselves() {
        let mut rng = fastrand::Rng::with_seed(1);
        let far = [FARTHEST_MATCH - 1, FARTHEST_MATCH, FARTHEST_MATCH + 1];
        for stride in (0..15).map(|power| 3 << power >> 1).chain(far) {
            let mut bytes: Vec<_> = (0..stride).map(|_| rng.u8(..)).collect();
            for length in 0..LOOKAHEAD + 2 {
                (0..length).for_each(|_| bytes.push(bytes[bytes.len() - stride]));
                bytes.push(!bytes[bytes.len() - stride]);
            }
            assert_inflates(&bytes, stride);
        }
    }

    #[test]
    fn very_uneven_counts_still_give_a_complete_code_within_the_longest_length() {
        let counts: Vec<_> = (0..25).map(|power| 1 << power).collect();
        let shares = huffman(&counts).into_iter().map(|code| {
            assert!((1..=LONGEST_CODE).contains(&code.length));
            1 << (LONGEST_CODE - code.length)
        });
        assert_eq!(shares.sum::<u32>(), 1 << LONGEST_CODE);
    }
}
