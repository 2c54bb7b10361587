//! Depth-first search over cells.

use crate::{
    Budget, GaveUp,
    grid::{Cells, Position, Unit, Units},
};

/// Up to `limit` solutions that agree with `position`.
pub(crate) fn find_solutions<const W: usize>(
    position: &Position<W>,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Cells<W>>, GaveUp> {
    let board = position.board;
    let mut search = Search { limit, found: Vec::new(), failures: [1; Unit::SLOTS] };
    let mut position = *position;
    position.mark(Cells::NONE, board.around_any(position.stars));
    search.explore(position, board.units(), budget)?;
    Ok(search.found)
}

struct Search<const W: usize> {
    limit: usize,
    found: Vec<Cells<W>>,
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
        while self.found.len() < self.limit {
            budget.spend(board.size as u64)?;
            if let Err(unit) = propagate(&mut position, stale) {
                self.failures[unit.slot()] += 1;
                break;
            }
            let tightness = |&unit: &Unit| {
                let slack = position.room(unit).len() - position.missing(unit);
                ((slack as u64) << 32) / u64::from(self.failures[unit.slot()])
            };
            let unit =
                board.units().filter(|&unit| position.missing(unit) > 0).min_by_key(tightness);
            let Some(cell) = unit.and_then(|unit| position.room(unit).first()) else {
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
}

/// Draws the consequences for each stale unit, or names a unit that cannot be filled.
fn propagate<const W: usize>(position: &mut Position<W>, mut stale: Units) -> Result<(), Unit> {
    let board = position.board;
    while let Some(unit) = stale.next() {
        let (room, missing, before) = (position.room(unit), position.missing(unit), position.open);
        match board.blocks(room).take(missing + 1).count() {
            _ if missing == 0 => position.open -= room,
            blocks if blocks < missing => return Err(unit),
            blocks if blocks > missing => continue,
            _ => {
                for block in board.blocks(room) {
                    let star = if block.len() == 1 { block } else { Cells::NONE };
                    position.mark(star, board.around_all(block));
                }
            }
        }
        stale |= board.units_meeting(before - position.open);
    }
    Ok(())
}
