//! Follows a supposed star until some unit cannot be filled.

use super::{Solver, Technique, deduction::Deduction, path::Path, techniques::Method};
use crate::{
    Budget, GaveUp, Level, Unit,
    grid::{Cells, Position, Units},
};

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

fn meets_dead_end<const W: usize>(
    before: &Position<W>,
    now: &Position<W>,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    Ok(dead_end(now, now.board.units_meeting(before.open - now.open), budget)?.is_some())
}

/// The techniques that a chain may use. Each is tried only where the one before falls short.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Links {
    UpToHard,
    /// Expert techniques too, except those that weigh cases.
    Counting,
    All,
}

impl Links {
    fn techniques(self) -> impl Iterator<Item = Technique> {
        let level = if self == Self::UpToHard { Level::Hard } else { Level::Expert };
        Technique::up_to(level).filter(move |technique| match technique.method() {
            Method::Direct => true,
            Method::Cases => self == Self::All,
            Method::Supposition => false,
        })
    }
}

/// Follows a star on `cell` quickly, keeping no steps. `None` if `links` reach
/// a dead end, else the number of cells that they leave open.
pub(super) fn survives<const W: usize>(
    position: &Position<W>,
    cell: usize,
    links: Links,
    budget: &mut Budget,
) -> Result<Option<usize>, GaveUp> {
    let (board, mut before) = (position.board, *position);
    let supposed = position.with_star(cell);
    let mut solver = Solver::resuming(supposed, board.units_meeting(before.open - supposed.open));
    loop {
        let now = solver.position;
        let touching = board.around_any(now.stars - before.stars).meets(now.stars);
        if touching || meets_dead_end(&before, &now, budget)? {
            return Ok(None);
        }
        if !solver.advance_by(links.techniques(), budget)? {
            return Ok(Some(now.open.len()));
        }
        before = now;
    }
}

/// The path from a star on `cell` along `steps`, as far as they go.
pub(super) fn replay<'b, const W: usize>(
    position: &Position<'b, W>,
    cell: usize,
    steps: &[Deduction<W>],
    budget: &mut Budget,
) -> Result<Path<'b, W>, GaveUp> {
    let mut supposed = *position;
    supposed.mark(Cells::only(cell), Cells::NONE);
    let mut path = Path::new(supposed, meets_dead_end, budget)?;
    steps.iter().try_for_each(|step| path.follow(step, budget))?;
    Ok(path)
}

/// Adds every deduction that can be made at the end of `path`. False if there is none.
///
/// Going wide like this reaches a dead end in the fewest rounds, and so by a short chain.
pub(super) fn widen<const W: usize>(
    path: &mut Path<W>,
    links: Links,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    let (position, length) = (path.end, path.steps.len());
    for technique in links.techniques() {
        for deduction in technique.deductions(&position, budget)? {
            path.follow(&deduction, budget)?;
        }
        if path.arrived {
            break;
        }
    }
    Ok(path.steps.len() > length)
}
