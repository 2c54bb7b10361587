//! A run of deductions from one position to a goal.

use super::{deduction::Deduction, goal::Goal, sweep::sweep};
use crate::{Budget, GaveUp, grid::Position};

/// Whatever a new star rules out is swept up before the next step, as a player would do.
#[derive(Clone)]
pub(super) struct Path<'b, const W: usize> {
    start: Position<'b, W>,
    pub end: Position<'b, W>,
    pub arrived: bool,
    pub steps: Vec<Deduction<W>>,
    goal: Goal<W>,
}

impl<'b, const W: usize> Path<'b, W> {
    pub fn new(start: Position<'b, W>, goal: Goal<W>, budget: &mut Budget) -> Result<Self, GaveUp> {
        let mut path = Self { start, end: start, arrived: false, steps: Vec::new(), goal };
        path.sweep(budget)?;
        Ok(path)
    }

    /// Adds whatever the argument of `deduction` proves at the end of the path.
    pub fn follow(&mut self, deduction: &Deduction<W>, budget: &mut Budget) -> Result<(), GaveUp> {
        if !self.arrived
            && let Some(step) = deduction.again(&self.end, budget)?
        {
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

    /// Each step with the position that it is made in.
    pub fn walk(&self) -> impl Iterator<Item = (&Deduction<W>, Position<'b, W>)> {
        self.steps.iter().scan(self.start, |position, step| {
            let before = *position;
            step.apply(position);
            Some((step, before))
        })
    }

    /// Follows `steps` of another path, but sweeps for itself.
    pub fn follow_all(
        &mut self,
        steps: &[Deduction<W>],
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let mut unswept = steps.iter().filter(|step| !step.technique.is_swept());
        unswept.try_for_each(|step| self.follow(step, budget))
    }

    fn first(&self, count: usize) -> Self {
        let (steps, mut end) = (self.steps[..count].to_vec(), self.start);
        steps.iter().for_each(|step| step.apply(&mut end));
        Self { end, arrived: false, steps, goal: self.goal.clone(), ..*self }
    }

    fn sweep(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        sweep(&self.end, budget)?.map_or(Ok(()), |step| self.push(step, budget))
    }

    fn push(&mut self, step: Deduction<W>, budget: &mut Budget) -> Result<(), GaveUp> {
        let before = self.end;
        step.apply(&mut self.end);
        self.steps.push(step);
        self.arrived = self.goal.is_met(&before, &self.end, budget)?;
        Ok(())
    }
}
