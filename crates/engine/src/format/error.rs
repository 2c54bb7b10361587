//! Why text could not be read or written.

use super::Format;
use crate::{Cell, Puzzle, PuzzleError, Unit, excerpt::excerpt};

/// Why text could not be read as a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum ParseError {
    #[error("{found:?} is not a puzzle: expected size/stars/cells, like 4x4/1/AABBAABBCCDDCCDD")]
    NotAPuzzle { found: String },
    #[error(
        "{found:?} is not a puzzle: expected a link, a grid, or a line like 4x4/1/AABBAABBCCDDCCDD"
    )]
    Unrecognised { found: String },
    #[error("{found:?} is not a size: expected one like 8x8")]
    Size { found: String },
    #[error("the board is {width}×{height}, but must be square")]
    NotSquare { width: usize, height: usize },
    #[error("{found:?} is not a number of stars")]
    Stars { found: String },
    #[error("{found:?} at {cell} is not a region letter")]
    Letter { found: char, cell: Cell },
    #[error("row {row} has {found} cells, the others {others}")]
    RaggedRow { row: usize, found: usize, others: usize },
    #[error("the grid has {rows} rows of {columns} cells, but must be square")]
    RowCount { rows: usize, columns: usize },
    #[error("the size is given as {stated}, but the grid has {found} rows")]
    SizeDiffers { stated: usize, found: usize },
    #[error("line {line} of the drawing is not as long as its first")]
    UnevenDrawing { line: usize },
    #[error("this link is a {kind}, not a Star Battle")]
    OtherPuzzle { kind: String },
    #[error("the walls take {found} characters, but this size needs {expected}")]
    WallLength { found: usize, expected: usize },
    #[error("{found:?} at character {at} of the {part} does not belong there")]
    Character { found: char, at: usize, part: &'static str },
    #[error("it ends before its {part}")]
    CutShort { part: &'static str },
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

/// Why a puzzle cannot be written in some format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum WriteError {
    #[error("{region} is in pieces, and {format} holds only walls; use line or grid")]
    SplitRegion { region: Unit, format: Format },
    #[error("sbn holds boards from 5×5 to 25×25, with up to 9 stars")]
    OutsideSbn,
}

/// Text that is not a format's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a format: choose line, grid, puzzlink, pzprv3 or sbn")]
pub struct ParseFormatError(pub(super) String);

/// The side of a board, checked before anything of that size is built.
pub(super) fn side(width: &str, height: &str) -> Result<usize, ParseError> {
    let (Ok(across), Ok(down)) = (width.trim().parse(), height.trim().parse()) else {
        return Err(ParseError::Size { found: excerpt(&format!("{width}x{height}")) });
    };
    match across {
        _ if across != down => Err(ParseError::NotSquare { width: across, height: down }),
        Puzzle::MIN_SIZE..=Puzzle::MAX_SIZE => Ok(across),
        size => Err(PuzzleError::Size { size }.into()),
    }
}

pub(super) fn stars(text: &str) -> Result<usize, ParseError> {
    text.trim().parse().map_err(|_| ParseError::Stars { found: excerpt(text) })
}
