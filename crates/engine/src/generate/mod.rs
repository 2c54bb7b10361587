//! Makes puzzles: plant the stars, grow regions around them, then reshape the regions.

mod draft;
mod harden;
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
    grid::{Board, sized},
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
        // A level may not exist on a tiny board, and there is no need to take long over that.
        let ample = (size as u64).pow(4) * 50_000;
        let search = |budget: &mut Budget| {
            sized!(size, generate_sized(size, stars, level, &mut random, budget))
        };
        budget.at_most(ample, search).ok().flatten().ok_or(GenerateError::GaveUp { recipe: *self })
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
        let earn_level = if level <= Level::Hard { loosen::loosen } else { harden::harden };
        if draft.sizes_are_in_style()
            && tighten::tighten(&mut draft, level.min(Level::Hard), random, budget)?
            && earn_level(&mut draft, level, random, budget)?
        {
            return Ok(draft.board.to_puzzle());
        }
        board = draft.board;
    }
}
