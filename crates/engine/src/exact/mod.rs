//! Exact search: does a puzzle have no solution, one, or several?

mod search;

pub(crate) use search::find_solutions;

use crate::{
    Budget, Cell, Puzzle,
    grid::{Board, Position, sized},
};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It has no solution.
    None,
    /// It has exactly one.
    Unique,
    /// It has at least two.
    Multiple,
    /// The budget ran out first.
    Unknown,
}

/// What [`solve`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// How many there are.
    pub verdict: Verdict,
    /// At most two solutions, each as its stars in reading order.
    pub solutions: Vec<Vec<Cell>>,
}

/// Searches until it has found two solutions or ruled out any more.
///
/// ```
/// use bezzel_engine::{Budget, Verdict, solve};
///
/// let found = solve(&"4x4/1/AABBAABBCCDDCCDD".parse()?, &mut Budget::default());
/// assert_eq!(found.verdict, Verdict::Multiple);
/// assert_eq!(found.solutions.len(), 2);
/// # Ok::<(), bezzel_engine::ParseError>(())
/// ```
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Solutions {
    sized!(puzzle.size(), solve_sized(puzzle, budget))
}

fn solve_sized<const W: usize>(puzzle: &Puzzle, budget: &mut Budget) -> Solutions {
    let board = Board::<W>::new(puzzle);
    let Ok(found) = find_solutions(&Position::start(&board), 2, budget) else {
        return Solutions { verdict: Verdict::Unknown, solutions: Vec::new() };
    };
    let solutions = found.iter().map(|&stars| board.names(stars)).collect();
    Solutions { verdict: Verdict::from_count(found.len()), solutions }
}

impl Verdict {
    pub(crate) fn from_count(solutions: usize) -> Self {
        match solutions {
            0 => Self::None,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }
}
