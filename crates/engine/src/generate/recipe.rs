//! What to generate, checked to be possible.

use std::fmt;

use crate::{Level, Technique};

/// A size, star count and level at which puzzles can be made.
///
/// ```
/// use bezzel_engine::{Level, Recipe};
///
/// let refusal = Recipe::new(6, 2, Level::Hard).unwrap_err();
/// assert_eq!(refusal.to_string(), "2 stars need a board of at least 9×9, not 6×6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    size: usize,
    stars: usize,
    level: Level,
    needs: Option<Technique>,
}

/// Why no puzzle can be made to a recipe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum RecipeError {
    #[error("boards are made from 5×5 to 25×25, not {size}×{size}")]
    Size { size: usize },
    #[error("boards are made with 1 to 6 stars, not {stars}")]
    Stars { stars: usize },
    #[error("{stars} stars need a board of at least {0}×{0}, not {size}×{size}", 4 * stars + 1)]
    TooCrowded { size: usize, stars: usize },
    #[error(
        "no easy puzzle has {stars} stars: it would need a region of exactly {stars} cells, \
         and stars in those would touch"
    )]
    TooEasy { stars: usize },
    #[error("\"beyond\" is not a level to generate: such a puzzle could not be explained")]
    Beyond,
    #[error("{needs} is a technique of level {}, which no {level} puzzle needs", needs.level())]
    TechniqueTooHard { needs: Technique, level: Level },
    #[error("{needs} is only called for with {} stars or more", needs.fewest_stars())]
    TooFewStars { needs: Technique },
}

impl Recipe {
    /// Checks that such puzzles exist: sizes 5 to 25, with k stars from size 4k + 1.
    pub fn new(size: usize, stars: usize, level: Level) -> Result<Self, RecipeError> {
        if !(5..=25).contains(&size) {
            Err(RecipeError::Size { size })
        } else if !(1..=6).contains(&stars) {
            Err(RecipeError::Stars { stars })
        } else if size <= 4 * stars {
            Err(RecipeError::TooCrowded { size, stars })
        } else if level == Level::Easy && stars > 1 {
            Err(RecipeError::TooEasy { stars })
        } else if level == Level::Beyond {
            Err(RecipeError::Beyond)
        } else {
            Ok(Self { size, stars, level, needs: None })
        }
    }

    /// Asks as well that each puzzle's [explanation](crate::explain) uses the technique `needs`.
    pub fn needing(self, needs: Technique) -> Result<Self, RecipeError> {
        if needs.level() > self.level {
            Err(RecipeError::TechniqueTooHard { needs, level: self.level })
        } else if self.stars < needs.fewest_stars() {
            Err(RecipeError::TooFewStars { needs })
        } else {
            Ok(Self { needs: Some(needs), ..self })
        }
    }

    /// The technique that its puzzles must use, if any.
    pub fn needs(&self) -> Option<Technique> {
        self.needs
    }

    /// The level to use when none is asked for: medium up to 7×7, hard above.
    pub fn default_level(size: usize, stars: usize) -> Level {
        if size <= 7 && stars == 1 { Level::Medium } else { Level::Hard }
    }

    /// The number of rows, of columns and of regions.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number of stars in each row, column and region.
    pub fn stars(&self) -> usize {
        self.stars
    }

    /// The level of its puzzles.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The level whose techniques must finish a first draft. Harder ones cost too much to run.
    pub(super) fn draft_level(&self) -> Level {
        self.level.min(Level::Hard)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, stars, level, needs } = self;
        let plural = if *stars == 1 { "" } else { "s" };
        write!(f, "a board of {size}×{size} with {stars} star{plural} at level {level}")?;
        needs.map_or(Ok(()), |needs| write!(f, " that needs {needs}"))
    }
}
