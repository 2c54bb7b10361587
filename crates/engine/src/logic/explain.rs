//! A whole solution, step by step.

use super::{Step, Vocabulary, easiest::easiest, path::Path, words::Words};
use crate::{
    Budget, GaveUp, Level, Puzzle, Verdict, grade,
    grid::{Board, Position, sized},
};

/// What [`explain`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// How many solutions the puzzle has.
    pub verdict: Verdict,
    /// Its level, if it has exactly one solution and the budget lasted.
    pub level: Option<Level>,
    /// The steps from the empty board to the last star, or as far as the techniques and the
    /// budget go. Empty unless there is exactly one solution.
    pub steps: Vec<Step>,
    /// Whether the budget ran out.
    pub gave_up: bool,
}

/// Solves the puzzle by the easiest step each time, then leaves out the steps it did not need.
///
/// ```
/// use bezzel_engine::{Budget, Vocabulary, explain};
///
/// let puzzle = "4x4/1/ABCCAACCAACCDDDD".parse()?;
/// let steps = explain(&puzzle, Vocabulary::Queens, &mut Budget::default()).steps;
/// assert_eq!(steps[0].look, "Look at region B.");
/// assert_eq!(steps.iter().flat_map(|step| &step.stars).count(), 4);
/// # Ok::<(), bezzel_engine::ParseError>(())
/// ```
pub fn explain(puzzle: &Puzzle, vocabulary: Vocabulary, budget: &mut Budget) -> Explanation {
    let grade = grade(puzzle, budget);
    let mut steps = Vec::new();
    let mut gave_up = grade.gave_up;
    if !gave_up && grade.verdict == Verdict::Unique {
        let words = Words::new(vocabulary);
        gave_up = sized!(puzzle.size(), tell(&mut steps, puzzle, words, budget)).is_err();
    }
    Explanation { verdict: grade.verdict, level: grade.level.filter(|_| !gave_up), steps, gave_up }
}

/// Fills in `steps`, with as many as it has if the budget runs out.
fn tell<const W: usize>(
    steps: &mut Vec<Step>,
    puzzle: &Puzzle,
    words: Words,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let board = Board::<W>::new(puzzle);
    let mut path = Path::new(Position::start(&board), has_every_star, budget)?;
    let outcome = finish(&mut path, budget);
    *steps = path.told(words);
    outcome
}

fn finish<const W: usize>(path: &mut Path<W>, budget: &mut Budget) -> Result<(), GaveUp> {
    while !path.arrived {
        let Some(step) = easiest(&path.end, budget)? else { return Ok(()) };
        path.follow(&step, budget)?;
        budget.note_progress(1.0 - path.end.open.len() as f32 / path.end.board.all.len() as f32);
    }
    path.prune(budget)
}

fn has_every_star<const W: usize>(
    _: &Position<W>,
    now: &Position<W>,
    _: &mut Budget,
) -> Result<bool, GaveUp> {
    Ok(now.stars.len() == now.board.size * now.board.stars)
}
