//! The subsets of one size of a set of bits, numbered in rising order.

use crate::nqueens::lines::{MAX_SIZE, bits};

const ROWS: usize = MAX_SIZE as usize + 1;

static PASCAL: [[u32; ROWS]; ROWS] = {
    let mut table = [[0; ROWS]; ROWS];
    let mut index = 0;
    while index < ROWS * ROWS {
        let (n, k) = (index / ROWS, index % ROWS);
        table[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        index += 1;
    }
    table
};

#[inline]
pub fn choose(n: u32, k: u32) -> u32 {
    PASCAL[n as usize][k as usize]
}

/// Subset number `index` among those of `set` that have `size` members.
pub fn nth(mut set: u32, mut size: u32, mut index: u32) -> u32 {
    let mut subset = 0;
    for below in (0..set.count_ones()).rev() {
        let highest = 1 << set.ilog2();
        set ^= highest;
        if size > 0 && index >= choose(below, size) {
            index -= choose(below, size);
            subset |= highest;
            size -= 1;
        }
    }
    subset
}

/// The number of `subset` among all sets of its size.
#[inline]
pub fn index(subset: u32) -> usize {
    bits(subset).zip(1..).map(|(member, count)| choose(member, count) as usize).sum()
}

/// Every subset of `set` that has `size` members, in rising order.
#[inline]
pub fn all(set: u32, size: u32) -> impl Iterator<Item = u32> {
    let mut subset = lowest(set, size);
    (0..choose(set.count_ones(), size)).map(move |_| {
        // The lowest run of members gives one to the next place up, and the rest start over.
        let carried = (subset | !set).wrapping_add(subset & subset.wrapping_neg()) & set;
        let next = carried | lowest(set, size - carried.count_ones());
        std::mem::replace(&mut subset, next)
    })
}

/// The `count` lowest members of `set`.
#[inline]
pub fn lowest(set: u32, count: u32) -> u32 {
    set ^ (0..count).fold(set, |rest, _| rest & rest.wrapping_sub(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subsets_match_a_plain_filter() {
        for (set, size) in [0, 0b1, 0b1011_0110_1100, 0xfff].into_iter().zip([0, 1, 3, 6]) {
            let fits = |subset: &u32| subset & !set == 0 && subset.count_ones() == size;
            let expected: Vec<u32> = (0..=set).filter(fits).collect();
            assert_eq!(all(set, size).collect::<Vec<_>>(), expected);
            let numbered = (0..expected.len() as u32).map(|index| nth(set, size, index));
            assert_eq!(numbered.collect::<Vec<_>>(), expected);
        }
        assert!(all(u32::MAX, 3).map(index).eq(0..4960));
    }
}
