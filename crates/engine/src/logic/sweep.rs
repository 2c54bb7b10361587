//! All that the placed stars rule out, as one step.

use std::rc::Rc;

use super::{
    Technique,
    conclusion::{Conclusion, Outcome},
    count::Count,
    deduction::{Deduction, Evidence},
};
use crate::{
    Budget, GaveUp,
    grid::{Cells, Position, Units},
};

/// The `no-touching` and `unit-complete` deductions of `position`, merged.
pub(super) fn sweep<const W: usize>(
    position: &Position<W>,
    budget: &mut Budget,
) -> Result<Option<Deduction<W>>, GaveUp> {
    let conclusion = Sweep.conclude(position, budget)?;
    let technique = match Sweep::touched(position).is_empty() {
        true => Technique::UNIT_COMPLETE,
        false => Technique::NO_TOUCHING,
    };
    Ok((!conclusion.is_nothing()).then(|| Deduction {
        technique,
        conclusion,
        evidence: Rc::new(Sweep),
    }))
}

struct Sweep;

impl Sweep {
    fn touched<const W: usize>(position: &Position<W>) -> Cells<W> {
        position.board.around_any(position.stars) & position.open
    }

    /// The full units that rule out more than touching does.
    fn full_units<const W: usize>(position: &Position<W>) -> Units {
        let untouched = position.open - Self::touched(position);
        let with_stars = position.board.units_meeting(position.stars);
        with_stars
            .filter(|&it| position.missing(it) == 0 && position.room(it).meets(untouched))
            .collect()
    }
}

impl<const W: usize> Evidence<W> for Sweep {
    fn conclude(&self, position: &Position<W>, _: &mut Budget) -> Outcome<W> {
        let in_full_units = position.room_in(Self::full_units(position));
        Ok(Conclusion::empties(Self::touched(position) | in_full_units))
    }

    fn count(&self, position: &Position<W>) -> Count<W> {
        Count::new(Units::NONE, Self::full_units(position))
    }
}
