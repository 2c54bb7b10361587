//! Counts completions by meeting in the middle.
//!
//! A *split* gives each free rank to the left half, the right half or, if their number is odd, the
//! middle file. The halves can then clash only on the diagonals that cross the middle. So each half
//! is listed alone, as keys that hold those diagonals, and the pairs that fit are counted.

use super::{Instructions, half::Half, pairs::Matcher, subsets};
use crate::{
    Budget, GaveUp,
    nqueens::{
        Position, Square,
        lines::{Diagonals, Lines},
    },
};

/// The keys held for each half. Where a half has more, they are matched batch by batch.
const BATCH: usize = 1 << 17;

pub struct Halves {
    size: u32,
    lines: Lines,
    left: Half,
    right: Half,
    /// The first free file that is not in the left half.
    middle_file: u32,
    /// Where the middle queen may stand, or one `None` if there is no such queen.
    middles: Vec<Option<Square>>,
}

#[derive(Clone, Copy)]
struct Split {
    left_ranks: u32,
    right_ranks: u32,
    middle: Diagonals,
}

/// Buffers that are worth keeping from one split to the next.
#[derive(Default)]
struct Side {
    keys: Vec<u64>,
    scratch: Vec<Vec<Diagonals>>,
}

impl Halves {
    pub fn new(position: &Position) -> Self {
        let lines = Lines::new(position.size(), position.queens());
        let free = lines.free_files.count_ones();
        let left_files = subsets::lowest(lines.free_files, free / 2);
        let right_files = lines.free_files ^ subsets::lowest(lines.free_files, free.div_ceil(2));
        let middle_file = (lines.free_files ^ left_files).trailing_zeros() % u32::BITS;
        let middles = match free % 2 {
            0 => vec![None],
            _ => lines.safe_squares(middle_file).map(Some).collect(),
        };
        let (left, right) = (Half::new(lines, left_files), Half::new(lines, right_files));
        Self { size: position.size(), lines, left, right, middle_file, middles }
    }

    pub fn split_count(&self) -> u64 {
        let width = self.half_width();
        u64::from(subsets::choose(2 * width, width)) * self.middles.len() as u64
    }

    /// The completions that the splits with these numbers stand for.
    pub fn count(
        &self,
        splits: impl Iterator<Item = u64>,
        instructions: Instructions,
        budget: &mut Budget,
    ) -> Result<u128, GaveUp> {
        let mut matcher = Matcher::new(2 * (self.size - 1), instructions);
        let (mut left, mut right) = (Side::default(), Side::default());
        let mut count = 0;
        for split in splits.map(|number| self.split(number)) {
            let Some(weight) = self.weight(split) else { continue };
            budget.spend(10)?;
            self.in_batches(&self.left, split.left_ranks, split.middle, &mut left, |lefts| {
                self.in_batches(
                    &self.right,
                    split.right_ranks,
                    split.middle,
                    &mut right,
                    |rights| {
                        count += weight * u128::from(matcher.count(lefts, rights));
                        budget.spend((lefts.len() + rights.len()) as u64 / 4)
                    },
                )
            })?;
        }
        Ok(count)
    }

    fn half_width(&self) -> u32 {
        self.lines.free_files.count_ones() / 2
    }

    fn split(&self, number: u64) -> Split {
        let middles = self.middles.len() as u64;
        let middle = self.middles[(number % middles) as usize];
        let ranks = middle.map_or(self.lines, |queen| self.lines.with(queen)).free_ranks;
        let left_ranks = subsets::nth(ranks, self.half_width(), (number / middles) as u32);
        let middle = middle.map(Diagonals::through).unwrap_or_default();
        Split { left_ranks, right_ranks: ranks ^ left_ranks, middle }
    }

    /// On an empty board a split has as many completions as its mirror images, so the first of
    /// them is counted for all, and the others have no weight.
    fn weight(&self, split: Split) -> Option<u128> {
        if self.lines.free_files.count_ones() < self.size {
            return Some(1);
        }
        let upside_down = |ranks: u32| ranks.reverse_bits() >> (u32::BITS - self.size);
        let own @ (left, right) = (split.left_ranks, split.right_ranks);
        let (flipped_left, flipped_right) = (upside_down(left), upside_down(right));
        let images =
            [own, (right, left), (flipped_left, flipped_right), (flipped_right, flipped_left)];
        let repeats = images.iter().filter(|&&image| image == own).count();
        images.iter().all(|&image| own <= image).then_some((images.len() / repeats) as u128)
    }

    fn in_batches(
        &self,
        half: &Half,
        ranks: u32,
        middle: Diagonals,
        side: &mut Side,
        mut visit: impl FnMut(&mut [u64]) -> Result<(), GaveUp>,
    ) -> Result<(), GaveUp> {
        let Side { keys, scratch } = side;
        let middle_key = self.key(middle);
        keys.clear();
        half.fill(ranks, middle, scratch, &mut |placings| {
            keys.extend(placings.iter().map(|&diagonals| self.key(diagonals) ^ middle_key));
            if keys.len() >= BATCH {
                visit(keys)?;
                keys.clear();
            }
            Ok(())
        })?;
        if keys.is_empty() { Ok(()) } else { visit(keys) }
    }

    /// The diagonals that come from the left half and reach the middle file.
    #[inline]
    fn key(&self, diagonals: Diagonals) -> u64 {
        let (rising, falling) = diagonals.crossing(self.middle_file);
        let bits = self.size - 1;
        let keep = |ranks: u32| u64::from(ranks) & ((1 << bits) - 1);
        keep(rising >> 1) | keep(falling) << bits
    }
}
