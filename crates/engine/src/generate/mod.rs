//! Makes puzzles: plant the stars, grow regions around them, then reshape the regions.

mod draft;
mod layout;
mod loosen;
mod random;
mod recipe;
mod regions;
mod style;
#[cfg(test)]
pub(crate) mod tests;
mod tighten;

pub use recipe::{Recipe, RecipeError};

use crate::{
    Budget, GaveUp, Level, Puzzle,
    exact::find_solutions,
    grid::{Board, Position, sized},
};

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The budget ran out, or the search was cancelled.
    #[error("gave up before finding {recipe}")]
    #[non_exhaustive]
    GaveUp {
        /// What was asked for.
        recipe: Recipe,
    },
}

impl Recipe {
    /// Puzzle number `index` of the series that `seed` names.
    ///
    /// Its regions are connected, it has one solution, and its level is exactly the recipe's. In
    /// one release, it depends on the recipe, `seed` and `index` alone.
    pub fn generate(
        &self,
        seed: u64,
        index: u64,
        budget: &mut Budget,
    ) -> Result<Puzzle, GenerateError> {
        let mut random = random::Random::new(seed, index);
        let (size, stars, level) = (self.size(), self.stars(), self.level());
        sized!(size, generate_sized(size, stars, level, &mut random, budget))
            .map_err(|GaveUp| GenerateError::GaveUp { recipe: *self })
    }
}

fn generate_sized<const W: usize>(
    size: usize,
    stars: usize,
    level: Level,
    random: &mut random::Random,
    budget: &mut Budget,
) -> Result<Puzzle, GaveUp> {
    let mut board = Board::<W>::with_regions(size, stars, &vec![0; size * size]);
    loop {
        let solution = layout::draw(size, stars, random, budget)?;
        regions::grow(&mut board, solution, random, budget)?;
        let mut draft = draft::Draft::new(board, solution, style::Style::new(size, stars, level));
        draft.stir(size * size * 3, random);
        draft.keep();
        if draft.sizes_are_in_style()
            && tighten::tighten(&mut draft, level.min(Level::Hard), random, budget)?
            && loosen::loosen(&mut draft, level, random, budget)?
        {
            loosen::trim(&mut draft, level, random, budget)?;
            // The techniques have proved it unique already; exact search is a second opinion.
            if find_solutions(&Position::start(&draft.board), 2, budget)? == [solution] {
                return Ok(draft.board.to_puzzle());
            }
        }
        board = draft.board;
    }
}
