//! One inference in the position where it is made, and the numbers that a reader counts there.

use crate::{
    Unit,
    grid::{Cells, Position, WIDEST},
    logic::{
        count::{Balance, Count},
        inference::Inference,
    },
};

#[derive(Clone, Copy)]
pub struct Scene<'s> {
    pub position: Position<'s, WIDEST>,
    pub inference: &'s Inference<WIDEST>,
    /// Inside a case, where the player must not be told to make the marks.
    pub supposing: bool,
    /// How many of the groups that it cites were found in earlier steps.
    pub remembered: usize,
}

impl Scene<'_> {
    pub fn count(&self) -> &Count<WIDEST> {
        &self.inference.count
    }

    /// The stars that each unit, and then each group, still needs.
    pub fn need(&self) -> Vec<i32> {
        let units = self.count().need.map(|unit| self.position.missing(unit));
        let groups = self.count().groups.iter().map(|group| group.missing(&self.position));
        units.chain(groups).map(|stars| stars as i32).collect()
    }

    /// The stars that each unit, and then each block, can still take.
    pub fn room(&self) -> Vec<i32> {
        let blocks =
            self.inference.blocks.iter().map(|block| i32::from(block.meets(self.position.open)));
        self.count().room.map(|unit| self.room_of(unit)).chain(blocks).collect()
    }

    pub fn needed(&self) -> usize {
        self.count().needed(&self.position)
    }

    /// The most stars that the need can get: all the room, and one for each loose cell.
    pub fn fitting(&self) -> usize {
        let loose =
            self.balance().uncovered_by(&self.inference.blocks).total_in(self.position.open);
        (self.room().iter().sum::<i32>() + loose as i32).max(0) as usize
    }

    pub fn loose(&self) -> Cells<WIDEST> {
        self.balance().uncovered_by(&self.inference.blocks).cells()
    }

    /// Whether it only says what the placed stars rule out.
    pub fn is_sweep(&self) -> bool {
        self.count().need.is_empty() && self.count().groups.is_empty()
    }

    /// The stars that a sweep speaks of: those in its full units, and those that its other cells touch.
    pub fn sources(&self) -> Cells<WIDEST> {
        let (board, stars) = (self.position.board, self.position.stars);
        let sources = board.cells_of(self.count().room) | board.around_any(self.touched());
        if self.is_sweep() { sources & stars } else { Cells::NONE }
    }

    /// The cells that a sweep rules out by touching alone.
    pub fn touched(&self) -> Cells<WIDEST> {
        self.inference.marks().empties - self.position.board.cells_of(self.count().room)
    }

    /// The same count with the opposite mark on the marked `cell`.
    pub fn trying(mut self, cell: usize) -> Self {
        match self.inference.marks().stars.contains(cell) {
            true => self.position.open.remove(cell),
            false => self.position = self.position.supposing(cell),
        }
        self
    }

    pub fn balance(&self) -> Balance<'_, WIDEST> {
        Balance::new(self.count(), &self.position)
    }

    fn room_of(&self, unit: Unit) -> i32 {
        let held = (self.position.board.cells(unit) & self.position.stars).len();
        self.position.board.stars as i32 - held as i32
    }
}
