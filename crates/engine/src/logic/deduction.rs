//! What a technique finds: a conclusion and the evidence for it.

use std::rc::Rc;

use super::{
    Step, Technique,
    conclusion::{Conclusion, Outcome},
    count::{Count, Group},
    inference::{Inference, parts},
    telling::Teller,
};
use crate::{Budget, GaveUp, grid::Position};

/// Where a proof is given.
#[derive(Clone, Copy)]
pub(super) enum Setting<'g, const W: usize> {
    /// As a step of its own, after earlier steps have found these groups.
    Step(&'g [Group<W>]),
    /// As a link of a contradiction, where each beat counts.
    Link,
}

/// An argument about some cells and units.
pub(super) trait Evidence<const W: usize> {
    /// What the argument proves in `position`: nothing, unless its premises hold there.
    ///
    /// So it can be tried on any position, which is how unneeded steps are found.
    fn conclude(&self, position: &Position<W>, budget: &mut Budget) -> Outcome<W>;

    /// What it weighs against what.
    fn count(&self, position: &Position<W>) -> Count<W>;

    /// How much there is to take in, reckoned without writing the proof.
    fn effort(&self, position: &Position<W>) -> usize {
        self.count(position).effort(position, 0)
    }

    /// The proof of `marks`, which are some of those that it concludes.
    fn prove(
        &self,
        position: &Position<W>,
        marks: Conclusion<W>,
        _: Setting<W>,
    ) -> Vec<Inference<W>> {
        vec![Inference::marking(self.count(position), Vec::new(), marks)]
    }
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

    pub fn effort(&self, position: &Position<W>) -> usize {
        self.evidence.effort(position)
    }

    pub fn prove(&self, position: &Position<W>, setting: Setting<W>) -> Vec<Inference<W>> {
        self.evidence.prove(position, self.conclusion, setting)
    }

    /// The deduction as a step that stands alone. It may leave some marks for the next.
    pub fn told(&self, position: &Position<W>, teller: &Teller) -> Step {
        let proof = self.prove(position, Setting::Step(&[]));
        teller.step(self.technique, parts(&proof).next().unwrap_or(&proof), position)
    }

    pub fn apply(&self, position: &mut Position<W>) {
        position.mark(self.conclusion.stars, self.conclusion.empties);
    }
}
