//! Depth-first search, which settles most boards in microseconds.

use super::propagate::propagate;
use crate::{
    Budget, GaveUp,
    grid::{Cells, Position, Unit, Units},
};

/// Room is divided in fixed point, with this standing for one cell.
const WHOLE_CELL: u32 = 1 << 20;

/// Up to `limit` solutions that agree with `position`, in which no star has an open neighbour.
/// `None` if that takes more than `branches` choices.
pub(super) fn search<const W: usize>(
    position: &Position<W>,
    limit: usize,
    branches: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Cells<W>>>, GaveUp> {
    let mut search = Search { limit, branches, found: Vec::new(), failures: [1; Unit::SLOTS] };
    search.explore(*position, position.board.units(), budget)?;
    Ok((search.branches > 0).then_some(search.found))
}

struct Search<const W: usize> {
    limit: usize,
    branches: usize,
    found: Vec<Cells<W>>,
    /// How often each unit could not be filled. Troublesome units are tried first.
    failures: [u32; Unit::SLOTS],
}

impl<const W: usize> Search<W> {
    fn explore(
        &mut self,
        mut position: Position<W>,
        mut stale: Units,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let board = position.board;
        while self.found.len() < self.limit && self.branches > 0 {
            self.branches -= 1;
            budget.spend((board.size + 2 * board.words()) as u64)?;
            if let Err(units) = propagate(&mut position, stale) {
                units.for_each(|unit| self.failures[unit.slot()] += 1);
                break;
            }
            let Some(cell) = self.choose(&position) else {
                self.found.extend(position.is_solved().then_some(position.stars));
                break;
            };
            let mut with_star = position;
            with_star.mark(Cells::only(cell), board.around(cell));
            self.explore(with_star, board.units_meeting(position.open - with_star.open), budget)?;
            position.open.remove(cell);
            stale = board.units_meeting(Cells::only(cell));
        }
        Ok(())
    }

    /// A cell of the unit with the least room to spare for each time that it has failed.
    fn choose(&self, position: &Position<W>) -> Option<usize> {
        let tightness = |&unit: &Unit| {
            let slack = position.room(unit).len() - position.missing(unit);
            slack as u32 * WHOLE_CELL / self.failures[unit.slot()]
        };
        let hungry = position.board.units().filter(|&unit| position.missing(unit) > 0);
        position.room(hungry.min_by_key(tightness)?).first()
    }
}
