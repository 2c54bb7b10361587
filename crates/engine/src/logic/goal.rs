//! Where a path of deductions ends.

use super::{
    count::{Balance, Count},
    inference::{Claim, Inference},
};
use crate::{
    Budget, GaveUp, Unit,
    grid::{Position, Units},
};

#[derive(Clone)]
pub(super) enum Goal<const W: usize> {
    EveryStar,
    /// A unit that cannot be filled, or else this count falling short.
    DeadEnd(Option<Count<W>>),
}

impl<const W: usize> Goal<W> {
    /// Whether the step from `before` to `now` has arrived.
    pub fn is_met(
        &self,
        before: &Position<W>,
        now: &Position<W>,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let board = now.board;
        match self {
            Self::EveryStar => Ok(now.stars.len() == board.size * board.stars),
            Self::DeadEnd(count) => {
                let changed = board.units_meeting(before.open - now.open);
                Ok(impossibility(now, changed, count.as_ref(), budget)?.is_some())
            }
        }
    }
}

/// Of `units`, the smallest that has too many stars or cannot fit those that it misses.
pub(crate) fn dead_end<const W: usize>(
    position: &Position<W>,
    units: Units,
    budget: &mut Budget,
) -> Result<Option<Unit>, GaveUp> {
    let mut dead = Units::NONE;
    for unit in units {
        let (room, missing) = (position.room(unit), position.missing(unit));
        if position.is_overfull(unit) || position.board.fit(room, missing, budget)?.is_none() {
            dead |= unit.into();
        }
    }
    Ok(dead.min_by_key(|&unit| position.room(unit).len()))
}

/// The beat that shows one of `units`, or else `count`, to be impossible.
pub(super) fn impossibility<const W: usize>(
    position: &Position<W>,
    units: Units,
    count: Option<&Count<W>>,
    budget: &mut Budget,
) -> Result<Option<Inference<W>>, GaveUp> {
    let impossible = |count, blocks| Some(Inference { count, blocks, claim: Claim::Impossible });
    let by_unit = match dead_end(position, units, budget)? {
        Some(unit) if position.is_overfull(unit) => {
            return Ok(impossible(Count::new(Units::NONE, unit), Vec::new()));
        }
        Some(unit) if position.room(unit).len() < position.missing(unit) => {
            return Ok(impossible(Count::new(unit, Units::NONE), Vec::new()));
        }
        unit => unit.map(|unit| Count::new(unit, Units::NONE)),
    };
    for count in by_unit.iter().chain(count) {
        if let Some(blocks) = Balance::new(count, position).shortfall(budget)? {
            return Ok(impossible(count.clone(), blocks));
        }
    }
    Ok(None)
}
