//! A run of deductions from one position to a goal.

use super::{Step, Technique, deduction::Deduction, sweep::sweep, words::Words};
use crate::{
    Budget, GaveUp,
    grid::{Cells, Position},
};

/// Whether a path has arrived, given the position before its last step and the one after.
pub(super) type Goal<const W: usize> =
    fn(&Position<W>, &Position<W>, &mut Budget) -> Result<bool, GaveUp>;

/// Whatever a new star rules out is swept up before the next step, as a player would do.
#[derive(Clone)]
pub(super) struct Path<'b, const W: usize> {
    start: Position<'b, W>,
    pub end: Position<'b, W>,
    pub arrived: bool,
    pub steps: Vec<Deduction<W>>,
    goal: Goal<W>,
    /// Cells that only a sweep may rule out.
    withheld: Cells<W>,
}

impl<'b, const W: usize> Path<'b, W> {
    pub fn new(start: Position<'b, W>, goal: Goal<W>, budget: &mut Budget) -> Result<Self, GaveUp> {
        let mut path = Self {
            start,
            end: start,
            arrived: false,
            steps: Vec::new(),
            goal,
            withheld: Cells::NONE,
        };
        path.sweep(budget)?;
        Ok(path)
    }

    /// Adds whatever the argument of `deduction` proves at the end of the path.
    pub fn follow(&mut self, deduction: &Deduction<W>, budget: &mut Budget) -> Result<(), GaveUp> {
        if !self.arrived
            && let Some(mut step) = deduction.again(&self.end, budget)?
        {
            step.conclusion.empties -= self.withheld;
            if step.conclusion.is_nothing() {
                return Ok(());
            }
            let places_stars = !step.conclusion.stars.is_empty();
            self.push(step, budget)?;
            if places_stars && !self.arrived {
                self.sweep(budget)?;
            }
        }
        Ok(())
    }

    /// Drops each step, last first, that the path can arrive without.
    pub fn prune(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        for dropped in (0..self.steps.len()).rev() {
            if self.steps.get(dropped).is_none_or(|step| step.technique.is_swept()) {
                continue;
            }
            let mut shorter = self.first(dropped);
            shorter.follow_all(&self.steps[dropped + 1..], budget)?;
            if shorter.arrived && shorter.steps.len() < self.steps.len() {
                *self = shorter;
            }
        }
        Ok(())
    }

    /// Leaves out, last first, each empty cell without which the same steps reach an end that
    /// `is_same`. If the budget runs out, the path is as far trimmed as it got.
    pub fn trim(
        &mut self,
        is_same: impl Fn(&Position<W>) -> bool,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        for at in (0..self.steps.len()).rev() {
            if self.steps[at].technique.is_swept() {
                continue;
            }
            for cell in self.steps[at].conclusion.empties {
                let mut leaner = self.first(at);
                leaner.withheld.insert(cell);
                leaner.follow_all(&self.steps[at..], budget)?;
                if leaner.arrived
                    && leaner.techniques().eq(self.techniques())
                    && is_same(&leaner.end)
                {
                    *self = leaner;
                }
            }
        }
        Ok(())
    }

    /// Each step with the position that it is made in.
    pub fn walk(&self) -> impl Iterator<Item = (&Deduction<W>, Position<'b, W>)> {
        self.steps.iter().scan(self.start, |position, step| {
            let before = *position;
            step.apply(position);
            Some((step, before))
        })
    }

    pub fn told(&self, words: Words) -> Vec<Step> {
        self.walk().map(|(step, position)| Step::new(step, &position, words)).collect()
    }

    fn techniques(&self) -> impl Iterator<Item = Technique> {
        self.steps.iter().map(|step| step.technique)
    }

    /// Follows `steps` of another path, but sweeps for itself.
    fn follow_all(&mut self, steps: &[Deduction<W>], budget: &mut Budget) -> Result<(), GaveUp> {
        let mut unswept = steps.iter().filter(|step| !step.technique.is_swept());
        unswept.try_for_each(|step| self.follow(step, budget))
    }

    fn first(&self, count: usize) -> Self {
        let (steps, mut end) = (self.steps[..count].to_vec(), self.start);
        steps.iter().for_each(|step| step.apply(&mut end));
        Self { end, arrived: false, steps, ..*self }
    }

    fn sweep(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        sweep(&self.end, budget)?.map_or(Ok(()), |step| self.push(step, budget))
    }

    fn push(&mut self, step: Deduction<W>, budget: &mut Budget) -> Result<(), GaveUp> {
        let before = self.end;
        step.apply(&mut self.end);
        self.steps.push(step);
        self.arrived = (self.goal)(&before, &self.end, budget)?;
        Ok(())
    }
}
