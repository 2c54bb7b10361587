//! Puzzles as text.

mod line;

pub(crate) use line::region_letter;

use crate::{Cell, PuzzleError};

/// Why text could not be read as a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum ParseError {
    #[error("{found:?} is not a puzzle: expected size/stars/cells, like 4x4/1/AABBAABBCCDDCCDD")]
    NotAPuzzle { found: String },
    #[error("{found:?} is not a size: expected one like 8x8")]
    Size { found: String },
    #[error("the board is {width}×{height}, but must be square")]
    NotSquare { width: usize, height: usize },
    #[error("{found:?} is not a number of stars")]
    Stars { found: String },
    #[error("{found:?} at {cell} is not a region letter")]
    Letter { found: char, cell: Cell },
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(30) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
