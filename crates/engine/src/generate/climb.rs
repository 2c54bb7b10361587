//! Moves border cells between regions until the wanted techniques finish the puzzle.

use super::random::Random;
use crate::{
    Budget, GaveUp, Level, Unit,
    grid::{Board, Cells, Position},
    logic::Solver,
};

/// True if it reshaped `board` into a puzzle of `level` whose solution is `solution`.
pub(super) fn climb<const W: usize>(
    board: &mut Board<W>,
    solution: Cells<W>,
    level: Level,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    let Some(mut open) = left_open(board, level, budget)? else { return Ok(false) };
    let smallest = if level == Level::Easy { 1 } else { 2 };
    let patience = board.size * board.size * 20;
    let mut idle = 0;
    while !open.is_empty() && idle < patience {
        idle += 1;
        budget.spend(1)?;
        let Some(cell) = random.pick(board.all - solution) else { break };
        let from = board.region_of(cell);
        let Some(neighbour) = random.pick(board.beside(cell) - board.cells(from)) else { continue };
        let to = board.region_of(neighbour);
        let sides = |region| (board.beside(cell) & board.cells(region)).len();
        let frays = (sides(to)..sides(from)).any(|_| !random.one_in(3));
        if frays || board.cells(from).len() <= smallest || !stays_connected(board, from, cell) {
            continue;
        }
        board.move_to_region(cell, to);
        match left_open(board, level, budget)? {
            Some(now) if now.len() <= open.len() => {
                idle = if now.len() < open.len() { 0 } else { idle };
                open = now;
                budget.note_progress(1.0 - open.len() as f32 / board.all.len() as f32);
            }
            _ => board.move_to_region(cell, from),
        }
    }
    Ok(open.is_empty())
}

/// The cells that the techniques of `level` leave open, or `None` if the puzzle is too easy.
fn left_open<const W: usize>(
    board: &Board<W>,
    level: Level,
    budget: &mut Budget,
) -> Result<Option<Cells<W>>, GaveUp> {
    let mut solver = Solver::new(Position::start(board));
    if let Some(easier) = level.below() {
        solver.run(easier, budget)?;
        if solver.position.stars.len() * 2 > board.size * board.stars {
            return Ok(None);
        }
    }
    solver.run(level, budget)?;
    Ok(Some(solver.position.open))
}

fn stays_connected<const W: usize>(board: &Board<W>, region: Unit, without: usize) -> bool {
    let mut unreached = board.cells(region) - Cells::only(without);
    let mut frontier: Cells<W> = unreached.first().into_iter().collect();
    while !frontier.is_empty() {
        unreached -= frontier;
        frontier = unreached & frontier.iter().map(|cell| board.beside(cell)).collect();
    }
    unreached.is_empty()
}
