//! The next thing to tell a player.

use std::collections::BTreeSet;

use super::{Solver, Step, Vocabulary, easiest::easiest, words::Words};
use crate::{
    Budget, Cell, GaveUp, Level, Puzzle, Verdict,
    exact::find_solutions,
    grid::{Board, Cells, Position, sized},
};

/// What [`hint`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Whether the puzzle has one solution or several.
    pub verdict: Verdict,
    /// The player's wrong marks, in reading order.
    pub mistakes: Vec<Cell>,
    /// The easiest step. There is none while there are mistakes, once every star is placed, or
    /// where no technique applies.
    pub step: Option<Step>,
}

/// Why there is no hint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum HintError {
    #[error("{cell} is not on this {size}×{size} board")]
    OffBoard { cell: Cell, size: usize },
    #[error("{cell} is given both as placed and as ruled out")]
    MarkedTwice { cell: Cell },
    #[error("this puzzle has no solution")]
    NoSolution,
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

/// The player's mistakes or, if there are none, the easiest step from their own position.
///
/// `stars` and `empties` are the cells that the player has marked. On a puzzle with several
/// solutions, marks are wrong only when no solution agrees with them all; earlier marks are then
/// trusted before later ones, and stars before empties.
///
/// ```
/// use bezzel_engine::{Budget, Vocabulary, hint};
///
/// let puzzle = "4x4/1/ABCCAACCAACCDDDD".parse()?;
/// let hint = hint(&puzzle, &[], &[], Vocabulary::Queens, &mut Budget::default())?;
/// let step = hint.step.unwrap();
/// assert_eq!(step.technique.id(), "last-spots");
/// assert_eq!(step.stars, ["r1c2".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(
    puzzle: &Puzzle,
    stars: &[Cell],
    empties: &[Cell],
    vocabulary: Vocabulary,
    budget: &mut Budget,
) -> Result<Hint, HintError> {
    check_marks(puzzle, stars, empties)?;
    sized!(puzzle.size(), hint_sized(puzzle, stars, empties, Words::new(vocabulary), budget))
}

pub(super) fn check_marks(
    puzzle: &Puzzle,
    stars: &[Cell],
    empties: &[Cell],
) -> Result<(), HintError> {
    if let Some(&cell) = stars.iter().chain(empties).find(|&&cell| !puzzle.contains(cell)) {
        return Err(HintError::OffBoard { cell, size: puzzle.size() });
    }
    let stars: BTreeSet<&Cell> = stars.iter().collect();
    let twice = empties.iter().find(|cell| stars.contains(cell));
    twice.map_or(Ok(()), |&cell| Err(HintError::MarkedTwice { cell }))
}

fn hint_sized<const W: usize>(
    puzzle: &Puzzle,
    stars: &[Cell],
    empties: &[Cell],
    words: Words,
    budget: &mut Budget,
) -> Result<Hint, HintError> {
    let board = Board::<W>::new(puzzle);
    let position = Position::with_marks(&board, board.set_of(stars), board.set_of(empties));
    let marks = stars.iter().chain(empties).map(|&cell| board.index_of(cell));
    let (verdict, mistakes) = mistakes(&position, marks, budget)?;
    let mistakes = board.names(mistakes);
    if !mistakes.is_empty() || board.is_solution(position.stars) {
        return Ok(Hint { verdict, mistakes, step: None });
    }
    let step = easiest(&position, budget)?.map(|found| Step::new(&found, &position, words));
    Ok(Hint { verdict, mistakes, step })
}

/// The puzzle's verdict and the marks to take back, trusting them in the order given.
fn mistakes<const W: usize>(
    player: &Position<W>,
    marks: impl Iterator<Item = usize>,
    budget: &mut Budget,
) -> Result<(Verdict, Cells<W>), HintError> {
    let mut trusted = Solver::after(Level::Hard, player.board, budget)?.position;
    let solutions = find_solutions(&trusted, 2, budget)?;
    let mut solution = *solutions.first().ok_or(HintError::NoSolution)?;
    let mut mistakes = Cells::NONE;
    for cell in marks {
        let mut with_mark = trusted;
        with_mark.mark(player.stars & Cells::only(cell), Cells::only(cell));
        if solution.contains(cell) != player.stars.contains(cell) {
            let in_doubt = solutions.len() > 1 && trusted.open.contains(cell);
            let other = if in_doubt { find_solutions(&with_mark, 1, budget)?.pop() } else { None };
            let Some(other) = other else {
                mistakes.insert(cell);
                continue;
            };
            solution = other;
        }
        trusted = with_mark;
    }
    Ok((Verdict::from_count(solutions.len()), mistakes))
}
