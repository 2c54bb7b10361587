//! Backtracking over the ranks that still lack a queen.

use std::ops::ControlFlow;

use super::{Position, Square};
use crate::{Budget, GaveUp};

impl Position {
    /// Counts the solutions that contain every queen of this position.
    pub fn count_completions(&self, budget: &mut Budget) -> Result<u128, GaveUp> {
        let mut count = 0;
        self.for_each_completion(budget, |_| {
            count += 1;
            ControlFlow::Continue(())
        })?;
        Ok(count)
    }

    /// A solution that contains every queen of this position, if there is one.
    pub fn completion(&self, budget: &mut Budget) -> Result<Option<Position>, GaveUp> {
        let mut found = None;
        self.for_each_completion(budget, |queens| {
            found = Some(Position::from_valid(self.size(), queens.to_vec()));
            ControlFlow::Break(())
        })?;
        Ok(found)
    }

    fn for_each_completion(
        &self,
        budget: &mut Budget,
        visit: impl FnMut(&[Square]) -> ControlFlow<()>,
    ) -> Result<(), GaveUp> {
        let mut search = Search { queens: self.queens().to_vec(), budget, visit };
        let empty = Lines::empty(self.size());
        let lines = self.queens().iter().copied().fold(empty, Lines::with);
        search.extend(lines).map(drop)
    }
}

/// The lines that queens hold, a bit for each.
#[derive(Clone, Copy)]
struct Lines {
    free_ranks: u64,
    free_files: u64,
    /// Bit `file + TOP - rank`.
    rising: u64,
    /// Bit `file + rank`.
    falling: u64,
}

const TOP: u32 = Position::MAX_SIZE - 1;
const _: () = assert!(2 * TOP < u64::BITS, "every diagonal needs a bit");

impl Lines {
    fn empty(size: u32) -> Self {
        let all = (1 << size) - 1;
        Self { free_ranks: all, free_files: all, rising: 0, falling: 0 }
    }

    fn with(self, queen: Square) -> Self {
        let (file, rank) = (queen.file(), queen.rank());
        Self {
            free_ranks: self.free_ranks & !(1 << rank),
            free_files: self.free_files & !(1 << file),
            rising: self.rising | 1 << (file + TOP - rank),
            falling: self.falling | 1 << (file + rank),
        }
    }

    fn safe_files(self, rank: u32) -> u64 {
        self.free_files & !(self.rising >> (TOP - rank)) & !(self.falling >> rank)
    }

    /// Branching here meets a dead end soonest, which matters when queens are given.
    fn tightest_rank(self) -> Option<u32> {
        bits(self.free_ranks).min_by_key(|&rank| self.safe_files(rank).count_ones())
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest)
    })
}

struct Search<'a, 'w, V> {
    queens: Vec<Square>,
    budget: &'a mut Budget<'w>,
    visit: V,
}

impl<V: FnMut(&[Square]) -> ControlFlow<()>> Search<'_, '_, V> {
    fn extend(&mut self, lines: Lines) -> Result<ControlFlow<()>, GaveUp> {
        self.budget.spend(1)?;
        let Some(rank) = lines.tightest_rank() else {
            return Ok((self.visit)(&self.queens));
        };
        for file in bits(lines.safe_files(rank)) {
            let queen = Square::new(file, rank);
            self.queens.push(queen);
            if self.extend(lines.with(queen))?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            self.queens.pop();
        }
        Ok(ControlFlow::Continue(()))
    }
}
