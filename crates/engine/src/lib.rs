//! Solves, grades, explains and generates Queens and Star Battle puzzles.
//!
//! A puzzle is an n×n board cut into n regions. Its solution puts k stars in every row, column
//! and region, with no two touching, even at a corner. Queens is the case k = 1.
//!
//! ```
//! use bezzel_engine::{Budget, Level, Recipe, Verdict, grade, solve};
//!
//! let recipe = Recipe::new(9, 2, Level::Hard)?;
//! let puzzle = recipe.generate(1848, 0, &mut Budget::default())?;
//!
//! assert_eq!(solve(&puzzle, &mut Budget::default()).verdict, Verdict::Unique);
//! assert_eq!(grade(&puzzle, &mut Budget::default()).level, Some(Level::Hard));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The engine has no I/O, clock or threads. Every search takes a [`Budget`], and the same input
//! gives the same result on every platform.

#![warn(missing_docs)]

mod budget;
mod cell;
mod exact;
mod format;
mod generate;
mod grid;
mod level;
mod logic;
pub mod nqueens;
mod puzzle;
#[cfg(test)]
mod testing;

pub use budget::{Budget, GaveUp, Watcher};
pub use cell::{Cell, ParseCellError};
pub use exact::{Solutions, Verdict, solve};
pub use format::ParseError;
pub use generate::{GenerateError, Recipe, RecipeError};
pub use grid::{Unit, UnitKind};
pub use level::{Level, ParseLevelError};
pub use logic::{
    Explanation, Grade, Hint, HintError, Step, Technique, Vocabulary, explain, grade, hint,
};
pub use puzzle::{Puzzle, PuzzleError};
