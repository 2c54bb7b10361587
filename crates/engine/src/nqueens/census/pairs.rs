//! Counts the pairs of keys, one from each list, that have no bit in common.
//!
//! One list is indexed 512 keys at a time. For each six bits of a key, a table gives the set of
//! indexed keys that keep clear of them. So a few lookups test one key against all 512.
//! Longer lists are first divided by their commonest bits, since keys that share one need no test.

use super::Instructions;

const BLOCK: usize = 512;
const DIGIT_BITS: usize = 6;
const DIGITS: usize = 1 << DIGIT_BITS;

/// A bit for each key of a block.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct KeySet([u64; BLOCK / 64]);

impl KeySet {
    #[inline(always)]
    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

pub struct Matcher {
    instructions: Instructions,
    /// Every bit that a key may have, the commonest first.
    bits: Vec<u64>,
    /// By a digit's place and value, the keys that share no bit with it.
    tables: Vec<[KeySet; DIGITS]>,
}

impl Matcher {
    pub fn new(bits: Vec<u64>, instructions: Instructions) -> Self {
        let places = bits.len().div_ceil(DIGIT_BITS).max(1);
        Self { instructions, bits, tables: vec![[KeySet::default(); DIGITS]; places] }
    }

    /// Reorders both lists.
    pub fn count(&mut self, some: &mut [u64], others: &mut [u64]) -> u64 {
        // Indexing a key costs more than looking one up.
        if some.len() <= others.len() {
            self.count_from(0, some, others)
        } else {
            self.count_from(0, others, some)
        }
    }

    fn count_from(&mut self, bit_number: usize, some: &mut [u64], others: &mut [u64]) -> u64 {
        let Some(&bit) = self.bits.get(bit_number).filter(|_| some.len() >= 2 * BLOCK) else {
            return some.chunks(BLOCK).map(|block| self.count_block(block, others)).sum();
        };
        // Whole blocks only, since a short one costs as much as a full one.
        let whole_blocks = gather(some, bit) / BLOCK * BLOCK;
        let (with_bit, rest) = some.split_at_mut(whole_blocks);
        let mut count = self.count_from(bit_number + 1, rest, others);
        if !with_bit.is_empty() {
            let clashing = gather(others, bit);
            count += self.count_from(bit_number + 1, with_bit, &mut others[clashing..]);
        }
        count
    }

    fn count_block(&mut self, block: &[u64], others: &[u64]) -> u64 {
        let tables = &mut self.tables[..];
        self.instructions.run(
            #[inline(always)]
            || {
                index(block, tables);
                look_up(others, tables)
            },
        )
    }
}

/// Moves the keys that have `bit` to the start, without a branch, and gives their number.
fn gather(keys: &mut [u64], bit: u64) -> usize {
    let mut count = 0;
    for at in 0..keys.len() {
        let has_bit = keys[at] & bit != 0;
        keys.swap(count, at);
        count += usize::from(has_bit);
    }
    count
}

#[inline(always)]
fn digit(key: u64, place: usize) -> usize {
    (key >> (place * DIGIT_BITS)) as usize % DIGITS
}

#[inline(always)]
fn index(block: &[u64], tables: &mut [[KeySet; DIGITS]]) {
    for (place, table) in tables.iter_mut().enumerate() {
        table.fill(KeySet::default());
        // A key goes in at the fullest digit that it keeps clear of, and spreads to its subsets.
        for (at, key) in block.iter().enumerate() {
            table[digit(!key, place)].0[at / 64 % (BLOCK / 64)] |= 1 << (at % 64);
        }
        for bit in (0..DIGIT_BITS).map(|shift| 1 << shift) {
            for pair in table.chunks_exact_mut(2 * bit) {
                let (without, with) = pair.split_at_mut(bit);
                for (subset, superset) in without.iter_mut().zip(with) {
                    *subset = subset.combined(*superset, |a, b| a | b);
                }
            }
        }
    }
}

#[inline(always)]
fn look_up(keys: &[u64], tables: &[[KeySet; DIGITS]]) -> u64 {
    let mut counts = KeySet::default();
    for &key in keys {
        let mut clear = KeySet([u64::MAX; _]);
        for (place, table) in tables.iter().enumerate() {
            clear = clear.combined(table[digit(key, place)], |a, b| a & b);
        }
        counts = counts.combined(clear, |count, word| count + u64::from(word.count_ones()));
    }
    counts.0.iter().sum()
}
