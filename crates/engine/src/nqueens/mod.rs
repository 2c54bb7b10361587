//! The chess problem: n queens on an n×n board, no two on one rank, file or diagonal.
//!
//! ```
//! use bezzel_engine::Budget;
//! use bezzel_engine::nqueens::Position;
//!
//! let corner = Position::new(8, ["a1".parse()?])?;
//! assert_eq!(corner.count_completions(&mut Budget::default())?, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod position;
mod search;
mod square;
#[cfg(test)]
mod tests;

pub use advice::{Advice, AdviceError};
pub use position::{Line, Position, PositionError};
pub use square::{ParseSquareError, Square};
