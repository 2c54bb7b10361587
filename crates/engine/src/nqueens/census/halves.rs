//! Counts completions by meeting in the middle.
//!
//! A *split* chooses the free ranks of the left half. The others go to the right half, less one for
//! the middle file if their number is odd. The halves can then clash only on diagonals that cross
//! the middle. So each half is listed alone, as its fronts there, and the pairs that fit are counted.

use super::{
    Instructions,
    front::{self, Advance, Front, Placing},
    half::{Filler, Half},
    pairs::Matcher,
    subsets,
};
use crate::{
    Budget, GaveUp,
    nqueens::{
        Position, Square,
        lines::{Diagonals, Lines, bits},
    },
};

/// The fronts of a half that are held at once. This bounds memory on boards of any size.
const BATCH: usize = 1 << 17;

pub struct Halves {
    size: u32,
    lines: Lines,
    left: Half,
    right: Half,
    /// The first free file that is not in the left half.
    middle_file: u32,
    pub(super) batch_size: usize,
}

/// One way to share out the ranks that a split leaves.
struct Rest {
    middle: Option<Square>,
    right_ranks: u32,
    /// The number of mirror images that it is counted for.
    weight: u128,
}

impl Halves {
    pub fn new(position: &Position) -> Self {
        let (size, lines) = (position.size(), Lines::new(position.size(), position.queens()));
        let free = lines.free_files.count_ones();
        let left_files = subsets::lowest(lines.free_files, free / 2);
        let right_files = lines.free_files ^ subsets::lowest(lines.free_files, free.div_ceil(2));
        let middle_file = bits(lines.free_files ^ left_files).next().unwrap_or(0);
        let half = |files| Half::new(size, lines, files, middle_file);
        Self {
            size,
            lines,
            left: half(left_files),
            right: half(right_files),
            middle_file,
            batch_size: BATCH,
        }
    }

    pub fn split_count(&self) -> u64 {
        subsets::choose(self.free(), self.free() / 2).into()
    }

    /// The completions that the splits with these numbers stand for.
    pub fn count(
        &self,
        splits: impl Iterator<Item = u64>,
        instructions: Instructions,
        budget: &mut Budget,
    ) -> Result<u128, GaveUp> {
        let mut matcher = Matcher::new(front::busiest_bits(self.size), instructions);
        let [mut left, mut right] =
            [&self.left, &self.right].map(|half| Filler::new(half, self.batch_size, instructions));
        let (mut left_room, mut right_room) = (Vec::new(), Vec::new());
        let mut count = 0;
        for split in splits {
            budget.spend(5)?;
            let left_ranks = subsets::nth(self.lines.free_ranks, self.free() / 2, split as u32);
            let rests = self.rests(left_ranks);
            if rests.is_empty() {
                continue;
            }
            left.in_batches(left_ranks, |lefts| {
                rests.iter().try_for_each(|&Rest { middle, right_ranks, weight }| {
                    let lefts = self.past(middle, &self.left, lefts, &mut left_room, instructions);
                    right.in_batches(right_ranks, |rights| {
                        let rights =
                            self.past(middle, &self.right, rights, &mut right_room, instructions);
                        count += weight * u128::from(matcher.count(lefts, rights));
                        budget.spend((lefts.len() + rights.len()) as u64 / 4)
                    })
                })
            })?;
        }
        Ok(count)
    }

    fn free(&self) -> u32 {
        self.lines.free_files.count_ones()
    }

    fn rests(&self, left_ranks: u32) -> Vec<Rest> {
        let lines = Lines { free_ranks: self.lines.free_ranks ^ left_ranks, ..self.lines };
        let rest = |middle: Option<Square>| {
            let right_ranks = middle.map_or(lines, |queen| lines.with(queen)).free_ranks;
            Some(Rest { middle, right_ranks, weight: self.weight(left_ranks, right_ranks)? })
        };
        match self.free() % 2 {
            0 => rest(None).into_iter().collect(),
            _ => lines.safe_squares(self.middle_file).map(Some).filter_map(rest).collect(),
        }
    }

    /// On an empty board these ranks have as many completions as their mirror images, so the first
    /// of them is counted for all, and the others have no weight.
    fn weight(&self, left: u32, right: u32) -> Option<u128> {
        if self.free() < self.size {
            return Some(1);
        }
        let flip = |ranks: u32| ranks.reverse_bits() >> (u32::BITS - self.size);
        let own = (left, right);
        let images = [own, (right, left), (flip(left), flip(right)), (flip(right), flip(left))];
        let repeats = images.iter().filter(|&&image| image == own).count();
        images.iter().all(|&image| own <= image).then_some((images.len() / repeats) as u128)
    }

    /// The `fronts` of `half` that keep clear of the middle queen, carried to the left of her file.
    fn past<'a>(
        &self,
        middle: Option<Square>,
        half: &Half,
        fronts: &'a mut [Front],
        room: &'a mut Vec<Front>,
        instructions: Instructions,
    ) -> &'a mut [Front] {
        let Some(queen) = middle else { return fronts };
        let entry = front::at(half.inner_edge, Diagonals::through(queen), self.size);
        let advance = Advance::new(half.inner_edge, self.middle_file, self.size);
        instructions.join(fronts, &[Placing { entry, exit: 0 }], advance, room)
    }
}
