//! What a technique's search reports to.

use std::rc::Rc;

use super::{
    Technique,
    deduction::{Conclusion, Deduction, Evidence},
};
use crate::{
    Budget, GaveUp,
    grid::{Cells, Position, Units},
};

/// One pass of one technique over a position: where it must look, and what it has found.
pub(super) struct Pass<'p, 'w, const W: usize> {
    /// Units that have changed since the technique last ran. The rest hold nothing new for it.
    pub stale: Units,
    /// Open cells that nobody is asking about, which a costly search may pass over.
    pub ignored: Cells<W>,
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
        Self {
            stale,
            ignored: Cells::NONE,
            budget,
            total: Conclusion::NOTHING,
            uses: 0,
            technique,
            record: None,
        }
    }

    pub fn recording_into(self, record: &'p mut Vec<Deduction<W>>) -> Self {
        Self { record: Some(record), ..self }
    }

    /// A copy of `stale`, to iterate over while reporting.
    pub fn stale_units(&self) -> Units {
        self.stale
    }

    /// Whether someone will read the deductions, and so wants the simplest of them all.
    pub fn is_recording(&self) -> bool {
        self.record.is_some()
    }

    /// Whether a costly search that ignores `stale` may stop here, and let cheaper ones go on.
    pub fn has_enough(&self) -> bool {
        self.uses > 0 && !self.is_recording()
    }

    /// Takes whatever `evidence` proves.
    #[inline]
    pub fn consider(
        &mut self,
        position: &Position<W>,
        evidence: impl Evidence<W> + 'static,
    ) -> Result<(), GaveUp> {
        let conclusion = evidence.conclude(position, self.budget)?;
        self.report(conclusion, evidence);
        Ok(())
    }

    /// Takes a conclusion about open cells. An empty one is ignored.
    #[inline]
    pub fn report(&mut self, conclusion: Conclusion<W>, evidence: impl Evidence<W> + 'static) {
        if conclusion.is_nothing() {
            return;
        }
        self.uses += u32::from(!conclusion.cells().within(self.total.cells()));
        self.total = self.total.and(conclusion);
        if let Some(record) = &mut self.record {
            let (technique, evidence) = (self.technique, Rc::new(evidence));
            record.push(Deduction { technique, conclusion, evidence });
        }
    }
}
