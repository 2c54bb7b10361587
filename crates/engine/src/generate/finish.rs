//! Generates a puzzle around regions that a setter has drawn.

use super::{Recipe, frame::Frame, tighten::tighten, to_recipe, work::Work};
use crate::{
    Budget, Cell, Puzzle,
    grid::{Board, sized},
    random::Random,
};

/// Why no puzzle was made around the locked regions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum FinishError {
    #[error("{cell} is off the board, or in two locked regions")]
    Misplaced { cell: Cell },
    #[error("a locked region has no cells")]
    EmptyRegion,
    #[error("the part of the board at {cell} is too small for a region's stars")]
    TooSmall { cell: Cell },
    #[error(
        "the locked regions cut the board into {parts} parts, but it can have only {size} regions"
    )]
    TooManyParts { parts: usize, size: usize },
    #[error("the locked regions leave no cells for the other regions")]
    NothingLeft,
    #[error(
        "found no board of that level around the locked regions; try another level, or lock fewer"
    )]
    GaveUp,
}

impl Recipe {
    /// Like [`generate`](Self::generate), but each list of cells in `locked` is kept as a region.
    pub fn finish(
        &self,
        locked: &[Vec<Cell>],
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Puzzle, FinishError> {
        sized!(self.size(), finish_sized(self, locked, &mut Random::new(seed, 0), budget))
    }
}

fn finish_sized<const W: usize>(
    recipe: &Recipe,
    locked: &[Vec<Cell>],
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Puzzle, FinishError> {
    let frame = Frame::<W>::new(Board::blank(recipe.size(), recipe.stars()), locked, budget)?;
    let search = |budget: &mut Budget| loop {
        if let Some(mut draft) = frame.draft(recipe, random, budget)?
            && tighten(&mut draft, recipe.draft_level(), random, budget)?
            && let Some(puzzle) = to_recipe(draft, recipe, random, budget)?
        {
            return Ok(puzzle);
        }
    };
    Work::to_finish(recipe).spend_on(search, budget).ok_or(FinishError::GaveUp)
}
