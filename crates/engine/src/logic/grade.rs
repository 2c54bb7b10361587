//! A puzzle's level.

use super::{Solver, Technique};
use crate::{
    Budget, GaveUp, Level, Puzzle, Verdict,
    exact::find_solutions,
    grid::{Board, sized},
};

/// What [`grade`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// How many solutions the puzzle has.
    pub verdict: Verdict,
    /// Its level, if it has exactly one solution and the budget lasted.
    pub level: Option<Level>,
    /// The techniques used, easiest first, and how often. Empty when there is no level.
    pub techniques: Vec<(Technique, u32)>,
    /// Whether the budget ran out.
    pub gave_up: bool,
}

/// Finds the first level whose techniques finish the puzzle.
pub fn grade(puzzle: &Puzzle, budget: &mut Budget) -> Grade {
    let mut grade =
        Grade { verdict: Verdict::Unknown, level: None, techniques: Vec::new(), gave_up: false };
    grade.gave_up = sized!(puzzle.size(), fill_in(&mut grade, puzzle, budget)).is_err();
    grade
}

fn fill_in<const W: usize>(
    grade: &mut Grade,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let board = Board::<W>::new(puzzle);
    let mut solver = Solver::after(Level::Hard, &board, budget)?;
    // Techniques lose no solution, so the search can start where they stopped.
    grade.verdict = Verdict::from_count(find_solutions(&solver.position, 2, budget)?.len());
    if grade.verdict == Verdict::Unique {
        solver.run(Level::Master, budget)?;
        grade.techniques = solver.uses().collect();
        let hardest = solver.uses().map(|(technique, _)| technique.level()).max();
        grade.level = if solver.position.is_solved() { hardest } else { Some(Level::Beyond) };
    }
    Ok(())
}
