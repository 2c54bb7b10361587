//! Search with clause learning, for boards on which depth-first search keeps repeating itself.

use batsat::Lit;

use super::formula::Formula;
use crate::{
    Budget, GaveUp, UnitKind,
    grid::{Cells, Position},
};

/// Up to `limit` solutions that agree with `position`, in which no star has an open neighbour.
pub(super) fn search<const W: usize>(
    position: &Position<W>,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Cells<W>>, GaveUp> {
    let board = position.board;
    let mut formula = Formula::new(budget, board.all.len() as u64);
    let literal =
        |cell| if position.open.contains(cell) { formula.variable() } else { !formula.truth };
    let is_star: Vec<Lit> = board.all.iter().map(literal).collect();
    state_rules(position, &is_star, &mut formula);

    let mut found = Vec::new();
    while found.len() < limit && formula.solve()? {
        let stars: Cells<W> =
            position.open.iter().filter(|&cell| formula.holds(is_star[cell])).collect();
        formula.require(stars.iter().map(|cell| !is_star[cell]));
        found.push(position.stars | stars);
    }
    Ok(found)
}

fn state_rules<const W: usize>(position: &Position<W>, is_star: &[Lit], formula: &mut Formula) {
    let board = position.board;
    let literals = |cells: Cells<W>| cells.iter().map(|cell| is_star[cell]).collect::<Vec<Lit>>();
    for cell in position.open {
        for other in (board.around(cell) & position.open).iter().filter(|&other| other > cell) {
            formula.require([!is_star[cell], !is_star[other]]);
        }
    }
    for region in board.units_of_kind(UnitKind::Region) {
        let blocks: Vec<_> = board.blocks(position.room(region)).map(literals).collect();
        formula.require_count(&blocks, position.missing(region), 1);
    }
    // Pairs of lines add no rule, but they are where a crowded board runs out of room first.
    for lines in board.bands(1).chain(board.bands(2)) {
        let room = position.room_in(lines);
        let slice = |line| literals(room & board.cells(line));
        let slices: Vec<_> = board.units_of_kind(lines.across()).map(slice).collect();
        formula.require_count(&slices, position.missing_in(lines), 2);
    }
}
