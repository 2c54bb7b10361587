//! Chooses the step that a person would find first.

use std::cmp::Reverse;

use super::{Technique, deduction::Deduction, sweep::sweep};
use crate::{Budget, GaveUp, Level, grid::Position};

/// Of the easiest level that has a deduction, the one with the least to look at.
pub(super) fn easiest<const W: usize>(
    position: &Position<W>,
    budget: &mut Budget,
) -> Result<Option<Deduction<W>>, GaveUp> {
    if let Some(swept) = sweep(position, budget)? {
        return Ok(Some(swept));
    }
    for &level in Level::ALL {
        let mut found = Vec::new();
        for technique in Technique::all().filter(|technique| technique.level() == level) {
            found.extend(technique.deductions(position, budget)?);
        }
        let simplest = found.into_iter().min_by_key(|deduction| {
            let gain = deduction.conclusion.cells().len();
            (deduction.effort(position), deduction.technique, Reverse(gain))
        });
        if simplest.is_some() {
            return Ok(simplest);
        }
    }
    Ok(None)
}
