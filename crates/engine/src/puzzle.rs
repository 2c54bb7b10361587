//! A puzzle, valid by construction.

use crate::Cell;

/// An n×n board cut into n regions, with the number of stars that each unit must hold.
///
/// A valid puzzle need not have a solution, and its regions may be in pieces. It parses from and
/// prints as line form:
///
/// ```
/// use bezzel_engine::{Cell, Puzzle};
///
/// let puzzle: Puzzle = "4x4/1/xxyyxxyyzzwwzzww".parse()?;
/// assert_eq!(puzzle.region_of(Cell::new(3, 0)), 2);
/// assert_eq!(puzzle.letter_of(Cell::new(3, 0)), Some('C'));
/// assert_eq!(puzzle.to_string(), "4x4/1/AABBAABBCCDDCCDD");
/// # Ok::<(), bezzel_engine::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: usize,
    stars: usize,
    /// Row by row, numbered in order of first appearance.
    regions: Box<[u8]>,
}

/// Why a size, a star count and some cells do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum PuzzleError {
    #[error("{} is out of range: sizes run from 4 to 32", a_board(*size))]
    Size { size: usize },
    #[error("a puzzle needs at least one star in each row")]
    NoStars,
    #[error("{stars} stars do not fit in a row of {size} cells without touching")]
    TooManyStars { size: usize, stars: usize },
    #[error("{found} cells on {}, which has {}", a_board(*size), size * size)]
    CellCount { size: usize, found: usize },
    #[error("{} on {}, which needs {size}", regions(*found), a_board(*size))]
    RegionCount { size: usize, found: usize },
}

fn a_board(size: usize) -> String {
    let article = if matches!(size, 8 | 11 | 18 | 80..=89) { "an" } else { "a" };
    format!("{article} {size}×{size} board")
}

fn regions(count: usize) -> String {
    if count == 1 { "1 region".to_owned() } else { format!("{count} regions") }
}

/// A to Z, then a to z.
pub(crate) fn region_letter(region: usize) -> char {
    let region = region as u8;
    char::from(if region < 26 { b'A' + region } else { b'a' + (region - 26) })
}

impl Puzzle {
    /// The smallest size.
    pub const MIN_SIZE: usize = 4;
    /// The largest size.
    pub const MAX_SIZE: usize = 32;

    /// Makes a puzzle from one label for each cell, row by row. Equal labels are one region.
    pub fn new<T: PartialEq>(size: usize, stars: usize, labels: &[T]) -> Result<Self, PuzzleError> {
        if !(Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size) {
            return Err(PuzzleError::Size { size });
        }
        if stars == 0 {
            return Err(PuzzleError::NoStars);
        }
        if stars > size.div_ceil(2) {
            return Err(PuzzleError::TooManyStars { size, stars });
        }
        if labels.len() != size * size {
            return Err(PuzzleError::CellCount { size, found: labels.len() });
        }
        let mut seen = Vec::with_capacity(size);
        let mut number = |label| {
            seen.iter().position(|&known| known == label).unwrap_or_else(|| {
                seen.push(label);
                seen.len() - 1
            })
        };
        let regions = labels.iter().map(|label| number(label) as u8).collect();
        if seen.len() != size {
            return Err(PuzzleError::RegionCount { size, found: seen.len() });
        }
        Ok(Self { size, stars, regions })
    }

    /// The number of rows, of columns and of regions.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number of stars in each row, column and region.
    pub fn stars(&self) -> usize {
        self.stars
    }

    /// Whether `cell` lies on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row() < self.size && cell.column() < self.size
    }

    /// The region of `cell`, counted from 0 in order of first appearance.
    ///
    /// # Panics
    /// If the board does not [contain](Self::contains) the cell.
    pub fn region_of(&self, cell: Cell) -> usize {
        assert!(self.contains(cell), "{cell} is not on the board");
        usize::from(self.regions[cell.row() * self.size + cell.column()])
    }

    /// The letter by which line form and explanations name the region of `cell`, if the board
    /// contains the cell.
    pub fn letter_of(&self, cell: Cell) -> Option<char> {
        self.contains(cell).then(|| region_letter(self.region_of(cell)))
    }

    pub(crate) fn regions(&self) -> &[u8] {
        &self.regions
    }
}

impl std::fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
