//! Reshapes a puzzle that can be finished, so that it looks well and earns its level.

use super::draft::{Draft, Stirring};
use crate::{
    Budget, GaveUp, Level,
    exact::find_solutions,
    grid::{Board, Position},
    logic::Solver,
    random::Random,
};

const LOOSENING: Stirring = Stirring { rounds_a_cell: 4, stirs: 10 };
const SMOOTHING: Stirring = Stirring { rounds_a_cell: 2, stirs: 4 };

/// Reshapes `draft` until the levels below `level` stall early on it. False if it is a dead end.
pub(super) fn loosen<const W: usize>(
    draft: &mut Draft<W>,
    level: Level,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    let Some(mut given) = easy_stars(&draft.board, level, usize::MAX, budget)? else {
        return Ok(false);
    };
    for _ in 0..draft.board.all.len() * LOOSENING.rounds_a_cell {
        if given <= most_easy_stars(&draft.board) {
            // The techniques have proved it unique already; exact search is a second opinion.
            let solutions = find_solutions(&Position::start(&draft.board), 2, budget)?;
            return Ok(solutions == [draft.solution]);
        }
        budget.spend(2)?;
        draft.stir(LOOSENING.stirs, random);
        if draft.is_changed()
            && let Some(fewer) = easy_stars(&draft.board, level, given, budget)?
        {
            given = fewer;
            draft.keep();
        }
        draft.undo();
    }
    Ok(false)
}

/// Evens out the regions of a puzzle that the techniques of `level` finish, and still will.
pub(super) fn smooth<const W: usize>(
    draft: &mut Draft<W>,
    level: Level,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    for _ in 0..draft.board.all.len() * SMOOTHING.rounds_a_cell {
        draft.stir(SMOOTHING.stirs, random);
        if draft.is_changed() && easy_stars(&draft.board, level, usize::MAX, budget)?.is_some() {
            draft.keep();
        }
        draft.undo();
    }
    Ok(())
}

/// A puzzle must need its own level while at least half of its stars are still to be found.
pub(super) fn most_easy_stars<const W: usize>(board: &Board<W>) -> usize {
    board.size * board.stars / 2
}

/// The stars that the levels below `level` place, if that is at most `most` and `level` finishes.
fn easy_stars<const W: usize>(
    board: &Board<W>,
    level: Level,
    most: usize,
    budget: &mut Budget,
) -> Result<Option<usize>, GaveUp> {
    let mut solver = Solver::new(Position::start(board));
    if let Some(easier) = level.below() {
        solver.run(easier, budget)?;
    }
    let placed = solver.position.stars.len();
    if placed > most {
        return Ok(None);
    }
    solver.run(level, budget)?;
    Ok(solver.position.open.is_empty().then_some(placed))
}
