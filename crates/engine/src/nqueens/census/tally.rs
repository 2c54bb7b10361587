//! The sum of some parts of a count.

use std::iter::Sum;

/// What some parts of a [`Census`](super::Census) have counted. Add them up with [`Iterator::sum`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// A part may hold a fraction of a family. Even 8 × 32! is far below 2^128.
    pub(super) eighths: u128,
}

impl Tally {
    /// `count` completions, of which each family has `symmetries`.
    pub(super) fn of(count: u128, symmetries: usize) -> Self {
        Self { eighths: count * (8 / symmetries) as u128 }
    }

    /// The count, which is exact once every part is in.
    pub fn total(self) -> u128 {
        self.eighths / 8
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        Self { eighths: tallies.map(|tally| tally.eighths).sum() }
    }
}
