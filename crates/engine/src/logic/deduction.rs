//! What a technique finds: a conclusion and the evidence for it.

use std::rc::Rc;

use super::{Step, Technique, words::Words};
use crate::{
    Budget, GaveUp,
    grid::{Cells, Position, Units},
};

/// Open cells that are now known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Conclusion<const W: usize> {
    pub stars: Cells<W>,
    pub empties: Cells<W>,
}

impl<const W: usize> Conclusion<W> {
    pub const NOTHING: Self = Self::empties(Cells::NONE);

    pub const fn stars(stars: Cells<W>) -> Self {
        Self { stars, empties: Cells::NONE }
    }

    pub const fn empties(empties: Cells<W>) -> Self {
        Self { stars: Cells::NONE, empties }
    }

    #[inline]
    pub fn empties_if(holds: bool, empties: Cells<W>) -> Self {
        if holds { Self::empties(empties) } else { Self::NOTHING }
    }

    /// What both conclusions agree on.
    pub fn common(self, other: Self) -> Self {
        Self { stars: self.stars & other.stars, empties: self.empties & other.empties }
    }

    pub fn and(self, other: Self) -> Self {
        Self { stars: self.stars | other.stars, empties: self.empties | other.empties }
    }

    pub fn is_nothing(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn cells(&self) -> Cells<W> {
        self.stars | self.empties
    }
}

pub(super) type Outcome<const W: usize> = Result<Conclusion<W>, GaveUp>;

/// What the player has to look at.
pub(super) struct Picture<const W: usize> {
    pub units: Units,
    /// The units that `units` are weighed against.
    pub counter_units: Units,
    pub cells: Cells<W>,
    /// Groups of cells that hold one star at most.
    pub blocks: Vec<Cells<W>>,
    pub supposed: Option<usize>,
    /// Cases or links to be held in mind that the board does not show.
    pub unseen: usize,
}

impl<const W: usize> Picture<W> {
    pub fn of(units: impl Into<Units>, cells: Cells<W>) -> Self {
        let (counter_units, blocks) = (Units::NONE, Vec::new());
        Self { units: units.into(), counter_units, cells, blocks, supposed: None, unseen: 0 }
    }

    pub fn against(self, counter_units: impl Into<Units>) -> Self {
        Self { counter_units: counter_units.into(), ..self }
    }

    /// In cells: a block counts for two, and a unit or a thing unseen for four.
    fn effort(&self) -> usize {
        let units = (self.units | self.counter_units).len();
        4 * (units + self.unseen) + 2 * self.blocks.len() + self.cells.len()
    }
}

/// An argument about some cells and units. Each technique has a type of its own for this.
pub(super) trait Evidence<const W: usize> {
    /// What the argument proves in `position`: nothing, unless its premises hold there.
    ///
    /// So it can be tried on any position, which is how unneeded steps are found.
    fn conclude(&self, position: &Position<W>, budget: &mut Budget) -> Outcome<W>;

    fn picture(&self, position: &Position<W>) -> Picture<W>;

    /// The reason, in three sentences at most.
    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String;

    /// Adds to `step` whatever a picture and a reason cannot hold.
    fn complete(&self, _step: &mut Step, _position: &Position<W>, _words: Words) {}
}

#[derive(Clone)]
pub(super) struct Deduction<const W: usize> {
    pub technique: Technique,
    pub conclusion: Conclusion<W>,
    pub evidence: Rc<dyn Evidence<W>>,
}

impl<const W: usize> Deduction<W> {
    /// The same argument in another position, if it proves anything there.
    pub fn again(
        &self,
        position: &Position<W>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, GaveUp> {
        budget.spend(position.board.words() as u64)?;
        let conclusion = self.evidence.conclude(position, budget)?;
        Ok((!conclusion.is_nothing()).then(|| Self { conclusion, ..self.clone() }))
    }

    /// How much there is to take in.
    pub fn effort(&self, position: &Position<W>) -> usize {
        self.evidence.picture(position).effort()
    }

    pub fn apply(&self, position: &mut Position<W>) {
        position.mark(self.conclusion.stars, self.conclusion.empties);
    }
}
