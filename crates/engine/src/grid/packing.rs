//! How many stars fit in some cells without touching. Nothing here knows about units.

use super::{Board, Cells};
use crate::{Budget, GaveUp};

impl<const W: usize> Board<W> {
    /// Stars put on each free cell of `room` in reading order. More may fit another way.
    #[inline]
    pub fn pack_greedily(&self, mut room: Cells<W>) -> (Cells<W>, usize) {
        let (mut way, mut count) = (Cells::NONE, 0);
        while let Some(cell) = room.first() {
            way.insert(cell);
            room -= self.around(cell) | way;
            count += 1;
        }
        (way, count)
    }

    /// The cells of `room` in one 2×2 square with `first`, its first cell.
    #[inline]
    pub fn block_from(&self, first: usize, room: Cells<W>) -> Cells<W> {
        let mut block = (self.around(first) & room) | Cells::only(first);
        // The cell below and to the left is the only neighbour that may not touch all the rest.
        let below_left = first + self.size - 1;
        if below_left < self.size * self.size && block.contains(below_left) {
            let right_side = block - self.around(below_left) - Cells::only(below_left);
            if !right_side.is_empty() {
                block.remove(below_left);
            }
        }
        block
    }

    /// Cuts `room` into blocks that each hold one star at most. Fewer blocks may be possible.
    #[inline]
    pub fn blocks(&self, mut room: Cells<W>) -> impl Iterator<Item = Cells<W>> {
        std::iter::from_fn(move || {
            let block = self.block_from(room.first()?, room);
            room -= block;
            Some(block)
        })
    }

    /// The most stars that fit in `room`, or `enough` if more than that do.
    pub fn capacity(
        &self,
        room: Cells<W>,
        enough: usize,
        budget: &mut Budget,
    ) -> Result<usize, GaveUp> {
        let mut most = self.pack_greedily(room).1.min(enough);
        while most < enough
            && self.blocks(room).nth(most).is_some()
            && self.fit(room, most + 1, budget)?.is_some()
        {
            most += 1;
        }
        Ok(most)
    }

    /// One way to put `count` stars in `room`, if there is any.
    pub fn fit(
        &self,
        mut room: Cells<W>,
        mut count: usize,
        budget: &mut Budget,
    ) -> Result<Option<Cells<W>>, GaveUp> {
        budget.spend(1)?;
        let mut way = Cells::NONE;
        while count > 0 {
            let Some(first) = room.first() else { return Ok(None) };
            let ruled_out = (self.around(first) & room) | Cells::only(first);
            if count == 1 || self.block_from(first, room) == ruled_out {
                // All that this star rules out is one block, so no other choice leaves more room.
                way.insert(first);
                room -= ruled_out;
                count -= 1;
            } else if let Some(rest) = self.fit(room - ruled_out, count - 1, budget)? {
                return Ok(Some(way | rest | Cells::only(first)));
            } else {
                room.remove(first);
                if self.blocks(room).take(count).count() < count {
                    return Ok(None);
                }
            }
        }
        Ok(Some(way))
    }
}
