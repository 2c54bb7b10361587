//! Sorting, with one copy of the sort for every type. Each copy takes a second to compile.

/// `items` in order of `rank`. Those that tie stay in the order given.
pub(crate) fn ranked<T: Clone>(items: &[T], rank: impl FnMut(&T) -> [usize; 2]) -> Vec<T> {
    let mut order: Vec<([usize; 2], usize)> = items.iter().map(rank).zip(0..).collect();
    order.sort_unstable();
    order.iter().map(|&(_, at)| items[at].clone()).collect()
}
