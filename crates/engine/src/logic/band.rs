//! How a band of neighbouring lines cuts the regions.

use crate::{
    Budget, GaveUp, Unit, UnitKind,
    grid::{Position, Units},
};

/// Capacities are counted this far past a region's missing stars.
pub(super) const SPARE_COUNTED: usize = 3;

/// The bands worth counting, narrowest first: those that begin and end with an unfinished line.
pub(super) fn bands<const W: usize>(position: &Position<W>) -> impl Iterator<Item = Units> {
    let unfinished = |line: Option<Unit>| line.is_some_and(|line| position.missing(line) > 0);
    let all = (1..position.board.size).flat_map(|width| position.board.bands(width));
    all.filter(move |&lines| unfinished(lines.min()) && unfinished(lines.max()))
}

/// A region that has open cells in a band.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub region: Unit,
    pub missing: usize,
    pub fit_inside: usize,
    pub fit_outside: usize,
}

impl Share {
    /// The most stars that it can put in the band.
    pub fn most(&self) -> usize {
        self.fit_inside.min(self.missing)
    }

    /// The fewest.
    pub fn least(&self) -> usize {
        self.missing.saturating_sub(self.fit_outside)
    }
}

/// Each region's share of the band `lines`.
pub(super) fn shares<const W: usize>(
    position: &Position<W>,
    lines: Units,
    budget: &mut Budget,
) -> Result<Vec<Share>, GaveUp> {
    let (board, band) = (position.board, position.room_in(lines));
    let mut shares = Vec::with_capacity(board.size);
    for region in board.units_of_kind(UnitKind::Region) {
        let (room, missing) = (position.room(region), position.missing(region));
        let (inside, outside) = (room & band, room - band);
        if inside.is_empty() {
            continue;
        }
        budget.spend(1)?;
        let enough = missing + SPARE_COUNTED;
        let fit_outside = board.capacity(outside, enough, budget)?;
        // A region wholly inside gives all its stars, so its spare room does not matter.
        let fit_inside =
            if fit_outside == 0 { enough } else { board.capacity(inside, enough, budget)? };
        shares.push(Share { region, missing, fit_inside, fit_outside });
    }
    Ok(shares)
}
