//! Grows first regions around a layout of stars.

use crate::{
    Budget, GaveUp, Unit, UnitKind,
    grid::{Board, Cells},
    random::Random,
};

/// Redraws the regions of `board` so that each is connected and holds its share of `stars`.
pub(super) fn grow<const W: usize>(
    board: &mut Board<W>,
    stars: Cells<W>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    while !try_grow(board, stars, board.all, random, budget)? {}
    Ok(())
}

/// One try at the same, within the cells `free` only. It numbers its regions from 0.
pub(super) fn try_grow<const W: usize>(
    board: &mut Board<W>,
    stars: Cells<W>,
    free: Cells<W>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    budget.spend((board.size * board.size) as u64)?;
    let plots = Plots::around(board, stars & free, free, random);
    let Some(groups) = plots.group(board.stars, random) else { return Ok(false) };
    for (index, group) in groups.into_iter().enumerate() {
        for cell in group.iter().flat_map(|star| plots.cells[star]) {
            board.move_to_region(cell, Unit::new(UnitKind::Region, index));
        }
    }
    Ok(true)
}

/// The board shared out among the stars. Each plot is known by its star's cell.
struct Plots<const W: usize> {
    stars: Cells<W>,
    cells: Vec<Cells<W>>,
    neighbours: Vec<Cells<W>>,
}

impl<const W: usize> Plots<W> {
    fn around(board: &Board<W>, stars: Cells<W>, free: Cells<W>, random: &mut Random) -> Self {
        let area = board.size * board.size;
        let mut plots =
            Self { stars, cells: vec![Cells::NONE; area], neighbours: vec![Cells::NONE; area] };
        let mut owners: Vec<Option<usize>> = vec![None; area];
        stars.iter().for_each(|star| owners[star] = Some(star));
        let mut claims: Vec<(usize, usize)> = stars.iter().map(|star| (star, star)).collect();
        while !claims.is_empty() {
            let (cell, star) = claims.swap_remove(random.below(claims.len()));
            let owner = *owners[cell].get_or_insert(star);
            if owner != star {
                plots.neighbours[star].insert(owner);
                plots.neighbours[owner].insert(star);
            } else if !plots.cells[star].contains(cell) {
                plots.cells[star].insert(cell);
                claims.extend((board.beside(cell) & free).iter().map(|next| (next, star)));
            }
        }
        plots
    }

    /// Connected groups of `count` plots, or `None` if it strands some.
    fn group(&self, count: usize, random: &mut Random) -> Option<Vec<Cells<W>>> {
        let (mut free, mut groups) = (self.stars, Vec::new());
        while !free.is_empty() {
            let (mut group, mut reach) = (Cells::NONE, free);
            for _ in 0..count {
                // The most hemmed-in plot goes first, before it is cut off. Chance can outweigh
                // one neighbour but not two.
                let freedom =
                    |&plot: &usize| (self.neighbours[plot] & free).len() * 4 + random.below(6);
                let plot = reach.iter().min_by_key(freedom)?;
                group.insert(plot);
                free.remove(plot);
                reach = free & group.iter().map(|plot| self.neighbours[plot]).collect();
            }
            groups.push(group);
        }
        Some(groups)
    }
}
