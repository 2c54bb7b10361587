//! The chess problem: n queens on an n×n board, no two on one rank, file or diagonal.
//!
//! [`Position::completion`] finds one solution on a board of any size, [`Completions`] lists them
//! all, and a [`Census`] counts them.
//!
//! ```
//! use bezzel_engine::Budget;
//! use bezzel_engine::nqueens::Position;
//!
//! let given = Position::new(8, ["c5".parse()?, "g4".parse()?])?;
//! let solution = given.completion(&mut Budget::default())?.expect("it can be completed");
//! assert_eq!(solution.to_string(), "a8 b2 c5 d3 e1 f7 g4 h6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod census;
mod completions;
mod level;
mod lines;
mod position;
mod recipe;
mod solve;
mod square;
mod symmetry;
#[cfg(test)]
mod tests;

pub use advice::{Advice, AdviceError};
pub use census::{Census, Instructions, ParseShardError, Shard, Tally};
pub use completions::{Completions, TooLarge};
pub use position::{Line, Position, PositionError};
pub use recipe::even_then_odd;
pub use square::{ParseSquareError, Square};
