//! Units whose open cells all lie in as many stars' worth of units of another kind.

use super::{
    conclusion::{Conclusion, Outcome},
    count::Count,
    deduction::Evidence,
    flow::{Each, Flow},
};
use crate::{
    Budget, GaveUp, Unit, UnitKind,
    bits::{self, members},
    grid::{Position, Units},
};

pub(super) struct Enclosed {
    inner: Units,
    outer: Units,
}

/// Visits the enclosures between units of `kind` and `lines`, given the lines that each unit reaches.
///
/// In any sharing-out of the stars, a set that fills its lines sends them all their stars. So the
/// sets are those that are closed under "reaches a line that this unit sends to".
#[inline]
pub(super) fn enclosures<const W: usize>(
    position: &Position<W>,
    kind: UnitKind,
    lines: UnitKind,
    reach: Each<u32>,
    mut visit: impl FnMut(Enclosed) -> Result<(), GaveUp>,
) -> Result<(), GaveUp> {
    let size = position.board.size;
    let needs = |kind| -> Each<u8> {
        std::array::from_fn(|index| position.missing(Unit::new(kind, index)) as u8)
    };
    let own_needs = needs(kind);
    let Some(flow) = Flow::new(reach, &own_needs[..size], needs(lines)) else { return Ok(()) };
    let hungry = bits::set_of((0..size).filter(|&unit| own_needs[unit] > 0));
    let groups = flow.groups(hungry, size);

    let units = |set| Units::of_kind(kind, set);
    let lines = |set| Units::of_kind(lines, set);
    let mut unreported = hungry;
    while let Some(unit) = members(unreported).next() {
        let group = groups[unit];
        let leads_here = |&other: &usize| groups[other] >> unit & 1 == 1;
        let leading_here = bits::set_of(members(hungry).filter(leads_here));
        // Units that lead to each other have the same group.
        unreported &= !(group & leading_here | 1 << unit);
        if group == leading_here {
            continue;
        }
        visit(Enclosed { inner: units(group), outer: lines(flow.reach_of(group)) })?;
        // The same fact from the other side: the lines that these units alone can fill.
        let is_filled = |&line: &usize| flow.senders_to(1 << line) & leading_here != 0;
        let filled = bits::set_of(members(flow.reach_of(leading_here)).filter(is_filled));
        visit(Enclosed { inner: lines(filled), outer: units(leading_here) })?;
    }
    Ok(())
}

impl<const W: usize> Evidence<W> for Enclosed {
    fn conclude(&self, position: &Position<W>, _: &mut Budget) -> Outcome<W> {
        let (inner, outer) = (position.room_in(self.inner), position.room_in(self.outer));
        let holds = inner.within(outer)
            && position.missing_in(self.inner) == position.missing_in(self.outer);
        Ok(Conclusion::empties_if(holds && !inner.is_empty(), outer - inner))
    }

    fn count(&self, _: &Position<W>) -> Count<W> {
        Count::new(self.inner, self.outer)
    }
}
