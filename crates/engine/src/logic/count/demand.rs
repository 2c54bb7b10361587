//! Cells to be covered by blocks, some of them more than once.

use crate::{
    Budget, GaveUp,
    grid::{Board, Cells},
};

/// Layer `i` holds the cells to be covered more than `i` times. A cell lies in three units.
#[derive(Clone, Copy, PartialEq)]
pub struct Demand<const W: usize>([Cells<W>; 3]);

impl<const W: usize> Demand<W> {
    pub const NONE: Self = Self([Cells::NONE; 3]);

    #[inline]
    pub fn cells(&self) -> Cells<W> {
        self.0[0]
    }

    pub fn repeated(&self) -> Cells<W> {
        self.0[1]
    }

    /// How often `cell` is to be covered.
    #[inline]
    pub fn times(&self, cell: usize) -> usize {
        self.0.iter().filter(|layer| layer.contains(cell)).count()
    }

    /// The sum of [`Self::times`] over `cells`.
    #[inline]
    pub fn total_in(&self, cells: Cells<W>) -> usize {
        let in_use = self.0.iter().take_while(|layer| !layer.is_empty());
        in_use.map(|&layer| (layer & cells).len()).sum()
    }

    /// With each of `cells` to be covered once more.
    #[inline]
    pub fn more(self, cells: Cells<W>) -> Self {
        let [once, twice, thrice] = self.0;
        Self([once | cells, twice | (once & cells), thrice | (twice & cells)])
    }

    /// With each of `cells` to be covered once less.
    #[inline]
    pub fn less(self, cells: Cells<W>) -> Self {
        let [once, twice, thrice] = self.0;
        Self([(once - cells) | twice, (twice - cells) | thrice, thrice - cells])
    }

    /// With `cells` not to be covered at all.
    #[inline]
    pub fn without(self, cells: Cells<W>) -> Self {
        Self(self.0.map(|layer| layer - cells))
    }

    /// At most `most` blocks that meet the demand, if there are such.
    pub fn cover(
        self,
        board: &Board<W>,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Cells<W>>>, GaveUp> {
        let mut blocks = Vec::new();
        Ok(self.complete(&mut blocks, board, most, budget)?.then_some(blocks))
    }

    /// Adds to `blocks` until they meet the demand, and number `most` at most.
    fn complete(
        mut self,
        blocks: &mut Vec<Cells<W>>,
        board: &Board<W>,
        most: usize,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        budget.spend(board.words() as u64)?;
        // Cells that do not touch need blocks of their own.
        if blocks.len() + self.total_in(board.pack_greedily(self.cells()).0) > most {
            return Ok(false);
        }
        while let Some(first) = self.cells().first().filter(|_| blocks.len() < most) {
            let block = board.block_from(first, self.cells());
            let near = (board.around(first) & self.cells()) | Cells::only(first);
            if block != near {
                // The first cell's block may reach down to the right, or down to the left.
                let (below_left, before) = (near - block, blocks.len());
                for choice in [block, below_left | (near & board.around_all(below_left))] {
                    blocks.truncate(before);
                    blocks.push(choice);
                    if self.less(choice).complete(blocks, board, most, budget)? {
                        return Ok(true);
                    }
                }
                return Ok(false);
            }
            blocks.push(block);
            self = self.less(block);
        }
        Ok(self.cells().is_empty())
    }
}
