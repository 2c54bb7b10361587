//! Applies techniques, easiest first, until none has more to say.

use super::{Technique, pass::Pass};
use crate::{
    Budget, GaveUp, Level,
    grid::{Board, Position, Units},
};

#[derive(Clone)]
pub(crate) struct Solver<'b, const W: usize> {
    pub position: Position<'b, W>,
    /// For each technique, the units that have changed since it last ran.
    stale: [Units; Technique::COUNT],
    uses: [u32; Technique::COUNT],
}

impl<'b, const W: usize> Solver<'b, W> {
    pub fn new(position: Position<'b, W>) -> Self {
        Self::resuming(position, position.board.units())
    }

    /// Starts on the empty board, and goes as far as the techniques up to `level` can.
    #[inline]
    pub fn after(level: Level, board: &'b Board<W>, budget: &mut Budget) -> Result<Self, GaveUp> {
        let mut solver = Self::new(Position::start(board));
        solver.run(level, budget)?;
        Ok(solver)
    }

    /// For a position on which the techniques had stalled before `changed` were altered.
    pub fn resuming(position: Position<'b, W>, changed: Units) -> Self {
        Self { position, stale: [changed; Technique::COUNT], uses: [0; Technique::COUNT] }
    }

    /// Goes as far as the techniques up to `level` can.
    pub fn run(&mut self, level: Level, budget: &mut Budget) -> Result<(), GaveUp> {
        while !self.position.open.is_empty() && self.advance(level, budget)? {}
        Ok(())
    }

    /// Applies all that the easiest useful technique up to `level` finds. False if there is none.
    pub fn advance(&mut self, level: Level, budget: &mut Budget) -> Result<bool, GaveUp> {
        self.advance_by(Technique::up_to(level), budget)
    }

    pub(super) fn advance_by(
        &mut self,
        techniques: impl Iterator<Item = Technique>,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        for technique in techniques {
            let stale = std::mem::take(&mut self.stale[technique.index()]);
            if stale.is_empty() {
                continue;
            }
            budget.spend(self.position.board.words() as u64)?;
            let mut pass = Pass::new(technique, stale, budget);
            technique.search(&self.position, &mut pass)?;
            if pass.uses > 0 {
                self.uses[technique.index()] += pass.uses;
                self.position.mark(pass.total.stars, pass.total.empties);
                let changed = self.position.board.units_meeting(pass.total.cells());
                self.stale.iter_mut().for_each(|stale| *stale |= changed);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The techniques used so far, easiest first, and how often.
    pub fn uses(&self) -> impl Iterator<Item = (Technique, u32)> {
        Technique::all().zip(self.uses).filter(|&(_, uses)| uses > 0)
    }
}
