//! The lines that queens hold on a small board, a bit for each.

use super::Square;
use crate::bits::{first, members};

/// The largest board whose diagonals of one direction fit a word.
pub(super) const MAX_SIZE: u32 = 32;

/// Rising diagonals in the low word, falling ones in the high word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Diagonals(u128);

impl Diagonals {
    pub fn through(square: Square) -> Self {
        let rising = 1 << (square.rank() + MAX_SIZE - 1 - square.file());
        let falling = 1 << (square.rank() + square.file());
        Self(rising | falling << u64::BITS)
    }

    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The ranks at which the rising and the falling diagonals cross `file`.
    #[inline]
    pub fn crossing(self, file: u32) -> (u32, u32) {
        let (rising, falling) = (self.0 as u64, (self.0 >> u64::BITS) as u64);
        ((rising >> (MAX_SIZE - 1 - file)) as u32, (falling >> file) as u32)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lines {
    pub free_files: u32,
    pub free_ranks: u32,
    pub diagonals: Diagonals,
}

impl Lines {
    pub fn new(size: u32, queens: &[Square]) -> Self {
        let all = first(size as usize);
        let empty = Self { free_files: all, free_ranks: all, diagonals: Diagonals::default() };
        queens.iter().copied().fold(empty, Self::with)
    }

    pub fn with(self, queen: Square) -> Self {
        Self {
            free_files: self.free_files & !(1 << queen.file()),
            free_ranks: self.free_ranks & !(1 << queen.rank()),
            diagonals: self.diagonals.with(Diagonals::through(queen)),
        }
    }

    pub fn first_free_file(self) -> Option<u32> {
        bits(self.free_files).next()
    }

    /// Where a queen could stand on `file`, which must be free.
    pub fn safe_ranks(self, file: u32) -> u32 {
        let (rising, falling) = self.diagonals.crossing(file);
        self.free_ranks & !rising & !falling
    }

    pub fn safe_squares(self, file: u32) -> impl Iterator<Item = Square> {
        bits(self.safe_ranks(file)).map(move |rank| Square::new(file, rank))
    }

    pub fn is_safe(self, square: Square) -> bool {
        self.free_files >> square.file() & self.safe_ranks(square.file()) >> square.rank() & 1 == 1
    }

    pub fn is_dead_end(self) -> bool {
        bits(self.free_files).any(|file| self.safe_ranks(file) == 0)
    }
}

/// The members of a set, from the lowest.
#[inline]
pub(super) fn bits(set: u32) -> impl Iterator<Item = u32> {
    members(set).map(|member| member as u32)
}
