//! The yardstick for counting queens: bitmask backtracking, halved by one mirror.

pub fn count(size: u32) -> u64 {
    let all = u32::MAX >> (u32::BITS - size);
    let below = |first: u32| extend(all, first, first << 1, first >> 1);
    let one_side: u64 = (0..size / 2).map(|column| below(1 << column)).sum();
    let middle = if size % 2 == 1 { below(1 << (size / 2)) } else { 0 };
    2 * one_side + middle
}

fn extend(all: u32, columns: u32, left: u32, right: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let (mut safe, mut count) = (all & !(columns | left | right), 0);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        count += extend(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    count
}
