//! A count worked out in one position, and the marks that it proves.

use super::{demand::Demand, sides::Count};
use crate::{
    Budget, GaveUp, UnitKind,
    grid::{Board, Cells, Position},
    logic::conclusion::{Conclusion, Outcome},
};

/// With more room than this to spare, one star hardly ever takes it all away.
const MOST_SPARE: isize = 2;

type Cover<const W: usize> = Result<Option<Vec<Cells<W>>>, GaveUp>;

/// What is left of a count's need once its units of room are used up.
pub struct Balance<'b, const W: usize> {
    board: &'b Board<W>,
    open: Cells<W>,
    /// The open cells that lie in more of the need than of the room.
    pub leftover: Demand<W>,
    /// Those that lie in more of the room than of the need, where a star would waste room.
    pub overhang: Demand<W>,
    /// The stars that the leftover cells must hold. Below zero, the room has that many to spare.
    pub stars: isize,
}

impl<'b, const W: usize> Balance<'b, W> {
    pub fn new(count: &Count<W>, position: &Position<'b, W>) -> Self {
        let (mut leftover, mut overhang) = (Demand::NONE, Demand::NONE);
        for kind in UnitKind::ALL {
            leftover = leftover.more(position.room_in(count.need.only(kind)));
        }
        for group in &count.groups {
            leftover = leftover.more(group.cells & position.open);
        }
        for kind in UnitKind::ALL {
            let room = position.room_in(count.room.only(kind));
            overhang = overhang.more(room - leftover.cells());
            leftover = leftover.less(room);
        }
        let stars = count.needed(position) as isize - position.missing_in(count.room) as isize;
        Self { board: position.board, open: position.open, leftover, overhang, stars }
    }

    /// Blocks that show it to fall short as things stand.
    pub fn shortfall(&self, budget: &mut Budget) -> Cover<W> {
        self.cover(self.leftover, self.stars - 1, budget)
    }

    /// Blocks that leave it no room to spare.
    pub fn tight_cover(&self, budget: &mut Budget) -> Cover<W> {
        self.cover(self.leftover, self.stars, budget)
    }

    /// Blocks that show it to fall short with a star on `cell`.
    pub fn against_star(&self, cell: usize, budget: &mut Budget) -> Cover<W> {
        let rest = self.leftover.without(self.board.near(cell));
        self.cover(rest, self.stars_after(cell) - 1, budget)
    }

    /// Blocks that show it to fall short with `cell` empty.
    pub fn against_empty(&self, cell: usize, budget: &mut Budget) -> Cover<W> {
        self.cover(self.leftover.without(Cells::only(cell)), self.stars - 1, budget)
    }

    /// All the marks whose opposites would make it fall short. None if it does so already.
    pub fn conclude(&self, budget: &mut Budget) -> Outcome<W> {
        budget.spend(self.board.words() as u64)?;
        let (board, cells) = (self.board, self.leftover.cells());
        // Stars that fit among the leftovers. A mark proves nothing unless it takes enough of them.
        let way = board.pack_greedily(cells).0;
        let fitted = self.leftover.total_in(way) as isize;
        let spare = fitted - self.stars;
        if spare > MOST_SPARE || spare < 0 && self.shortfall(budget)?.is_some() {
            return Ok(Conclusion::NOTHING);
        }
        let tight = if spare > 0 { None } else { self.tight_cover(budget)? };
        let mut found = tight.as_ref().map_or(Conclusion::NOTHING, |blocks| self.by_tight(blocks));

        let reach = if spare < 0 { board.around_any(cells) } else { board.around_any(way) };
        let suspects = reach | self.overhang.repeated();
        for cell in (suspects & self.open) - found.cells() {
            let left = fitted - self.leftover.total_in(way & board.near(cell)) as isize;
            if left < self.stars_after(cell) && self.against_star(cell, budget)?.is_some() {
                found.empties.insert(cell);
            }
        }
        for cell in tight.map_or(Cells::NONE, |_| way - self.leftover.repeated() - found.cells()) {
            if self.against_empty(cell, budget)?.is_some() {
                found.stars.insert(cell);
            }
        }
        found.stars -= found.empties;
        Ok(found)
    }

    /// Those of the `wanted` marks that it proves with these very `blocks`.
    pub fn proved_with(&self, blocks: &[Cells<W>], wanted: Conclusion<W>) -> Conclusion<W> {
        let loose = self.uncovered_by(blocks);
        let room_without = |lost: Cells<W>| {
            let blocks_left = blocks.iter().filter(|block| !block.within(lost)).count();
            (blocks_left + loose.total_in(self.open - lost)) as isize
        };
        let is_star = |&cell: &usize| room_without(Cells::only(cell)) < self.stars;
        let is_empty = |&cell: &usize| room_without(self.board.near(cell)) < self.stars_after(cell);
        Conclusion {
            stars: wanted.stars.iter().filter(is_star).collect(),
            empties: wanted.empties.iter().filter(is_empty).collect(),
        }
    }

    /// `blocks`, grown and added to until they cover all the leftovers with no room to spare.
    pub fn tightened(&self, mut blocks: Vec<Cells<W>>, budget: &mut Budget) -> Cover<W> {
        let mut loose = self.uncovered_by(&blocks);
        let more = self.stars - blocks.len() as isize;
        // Blocks are grown only if need be, since a smaller one says more.
        if self.cover(loose, more, budget)?.is_none() {
            for block in &mut blocks {
                while let Some(cell) = (loose.cells() & self.board.around_all(*block)).first() {
                    block.insert(cell);
                    loose = loose.less(Cells::only(cell));
                }
            }
        }
        Ok(self.cover(loose, more, budget)?.map(|more| [blocks, more].concat()))
    }

    /// Whether `blocks` cover all the leftovers, with no room to spare.
    pub fn is_tight_with(&self, blocks: &[Cells<W>]) -> bool {
        self.stars == blocks.len() as isize && self.uncovered_by(blocks).cells().is_empty()
    }

    pub fn uncovered_by(&self, blocks: &[Cells<W>]) -> Demand<W> {
        blocks.iter().fold(self.leftover, |loose, &block| loose.less(block))
    }

    /// With no room to spare, every block holds a star and the overhang holds none.
    fn by_tight(&self, blocks: &[Cells<W>]) -> Conclusion<W> {
        let crowded: Cells<W> = blocks.iter().map(|&block| self.board.around_all(block)).collect();
        let single: Cells<W> = blocks.iter().copied().filter(|block| block.len() == 1).collect();
        Conclusion {
            stars: single - self.leftover.repeated(),
            empties: self.overhang.cells() | (crowded & self.open),
        }
    }

    /// The stars that the other leftover cells must hold, with one on `cell`.
    fn stars_after(&self, cell: usize) -> isize {
        self.stars - self.leftover.times(cell) as isize + self.overhang.times(cell) as isize
    }

    fn cover(&self, demand: Demand<W>, most: isize, budget: &mut Budget) -> Cover<W> {
        usize::try_from(most).map_or(Ok(None), |most| demand.cover(self.board, most, budget))
    }
}
