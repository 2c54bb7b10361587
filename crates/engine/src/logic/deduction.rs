//! What a technique finds: a conclusion and the evidence for it.

use super::{Technique, words::Words};
use crate::{
    Budget,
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

    pub fn cells(&self) -> Cells<W> {
        self.stars | self.empties
    }
}

/// What the player has to look at.
pub(super) struct Picture<const W: usize> {
    pub units: Units,
    /// The units that `units` are weighed against.
    pub counter_units: Units,
    pub cells: Cells<W>,
    /// Groups of cells that hold one star at most.
    pub blocks: Vec<Cells<W>>,
    pub supposed: Option<usize>,
}

impl<const W: usize> Picture<W> {
    pub fn of(units: impl Into<Units>, cells: Cells<W>) -> Self {
        let (counter_units, blocks) = (Units::NONE, Vec::new());
        Self { units: units.into(), counter_units, cells, blocks, supposed: None }
    }

    pub fn against(self, counter_units: impl Into<Units>) -> Self {
        Self { counter_units: counter_units.into(), ..self }
    }

    /// How much there is to take in. A unit counts for several cells.
    pub fn effort(&self) -> usize {
        4 * (self.units | self.counter_units).len() + 2 * self.blocks.len() + self.cells.len()
    }
}

/// Why a conclusion holds. Each technique has a type of its own for this.
pub(super) trait Evidence<const W: usize> {
    fn picture(&self, position: &Position<W>) -> Picture<W>;

    /// The reason, in three sentences at most.
    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String;
}

pub(super) struct Deduction<const W: usize> {
    pub technique: Technique,
    pub conclusion: Conclusion<W>,
    pub evidence: Box<dyn Evidence<W>>,
}

/// One pass of one technique over a position: where it must look, and what it has found.
pub(super) struct Pass<'p, 'w, const W: usize> {
    /// Units that have changed since the technique last ran. The rest hold nothing new for it.
    pub stale: Units,
    pub budget: &'p mut Budget<'w>,
    /// All the conclusions together.
    pub total: Conclusion<W>,
    /// How many of them decided a further cell.
    pub uses: u32,
    technique: Technique,
    /// Grading and generating keep no evidence, and so allocate nothing.
    record: Option<&'p mut Vec<Deduction<W>>>,
}

impl<'p, 'w, const W: usize> Pass<'p, 'w, W> {
    pub fn new(technique: Technique, stale: Units, budget: &'p mut Budget<'w>) -> Self {
        Self { stale, budget, total: Conclusion::NOTHING, uses: 0, technique, record: None }
    }

    pub fn recording_into(self, record: &'p mut Vec<Deduction<W>>) -> Self {
        Self { record: Some(record), ..self }
    }

    /// Takes a conclusion about open cells. An empty one is ignored.
    #[inline]
    pub fn report(&mut self, conclusion: Conclusion<W>, evidence: impl Evidence<W> + 'static) {
        if conclusion.cells().is_empty() {
            return;
        }
        self.uses += u32::from(!conclusion.cells().within(self.total.cells()));
        self.total.stars |= conclusion.stars;
        self.total.empties |= conclusion.empties;
        if let Some(record) = &mut self.record {
            let (technique, evidence) = (self.technique, Box::new(evidence));
            record.push(Deduction { technique, conclusion, evidence });
        }
    }
}
