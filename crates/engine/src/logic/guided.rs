//! Searches for counts of no set shape, where the guide points.

use super::{
    Solver,
    count::Count,
    counted::{Counted, Grouping},
    deduction::{Evidence, Setting},
    guide::{Guide, Reach},
    inference::Inference,
    pass::Pass,
};
use crate::{
    Budget, GaveUp, Level,
    grid::{Cells, Position},
    ranked::ranked,
};

/// The most work for each word of the board. The programme grows far faster than the board, and on
/// large ones this is not enough to ask about every cell.
fn most_work(words: usize) -> u64 {
    (12_500 * words.pow(2) as u64).clamp(50_000, 250_000)
}

/// The search ends at a count that takes this effort, and is less choosy with each that it finds.
const PLAIN_ENOUGH: usize = 60;
const PATIENCE_LOST: usize = 20;

/// Reports some counts within `reach` whose proof `suits`.
pub(super) fn search<const W: usize>(
    position: &Position<W>,
    reach: Reach,
    pass: &mut Pass<W>,
    suits: impl Fn(&[Inference<W>]) -> bool,
) -> Result<(), GaveUp> {
    let serves = |count: &Count<W>, budget: &mut Budget| {
        let evidence = Counted::new(count.need, count.room);
        let proof = evidence.prove(position, evidence.conclude(position, budget)?, Setting::Link);
        Ok(!proof.is_empty() && suits(&proof))
    };
    pass.at_most(most_work(position.board.words()), position, |pass| {
        let cells = most_useful_first(position.open - pass.wanted.ignored, position, pass.budget)?;
        let (mut guide, mut found) = (Guide::new(position, reach), 0);
        for cell in cells {
            let Some(count) = guide.against_star(cell, serves, pass.budget)? else { continue };
            // A cell that is needed twice is hard to draw, and groups lie apart.
            let crosses = count.cells_needed_twice(position) > 0;
            let grouping = if crosses { Grouping::Apart } else { Grouping::None };
            let evidence = Counted::new(count.need, count.room).grouping(grouping);
            found += 1;
            let will_do = evidence.effort(position) <= PLAIN_ENOUGH + found * PATIENCE_LOST;
            pass.consider(position, evidence)?;
            if will_do || pass.has_enough() {
                break;
            }
        }
        Ok(())
    })
}

/// `cells` in order of how far the solve would get if they were empty, and then of how much a star
/// there would rule out, which makes it likelier to fail.
fn most_useful_first<const W: usize>(
    cells: Cells<W>,
    position: &Position<W>,
    budget: &mut Budget,
) -> Result<Vec<usize>, GaveUp> {
    let mut prospects = Vec::new();
    for cell in cells {
        let mut solver =
            Solver::resuming(*position, position.board.units_meeting(Cells::only(cell)));
        solver.position.open.remove(cell);
        solver.run(Level::Hard, budget)?;
        prospects.push((cell, [solver.position.open.len(), position.with_star(cell).open.len()]));
    }
    Ok(ranked(&prospects, |&(_, rank)| rank).into_iter().map(|(cell, _)| cell).collect())
}
