//! Puzzles as text, in Bezzel's line form and in other programs' formats.
//!
//! ```
//! use bezzel_engine::{Budget, format::{self, Format, StarCount}};
//!
//! let found = format::read("My puzzle\n\nABCC\nAACC\nAACC\nDDDD\n").remove(0);
//! let imported = found.reading?.settle(None, &mut Budget::default())?;
//! assert_eq!(imported.star_count, StarCount::OnlyUnique);
//!
//! let link = Format::PuzzLink.write(&imported.puzzle, &[], &[])?;
//! assert_eq!(link, "https://puzz.link/p?starbattle/4/4/1/p4083o");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod array;
mod block;
mod boxes;
mod dotted;
mod error;
mod grid;
mod line;
mod one_line;
mod puzzlink;
mod pzprv3;
mod reader;
mod reading;
mod sbn;
mod walls;

use std::{fmt, str::FromStr};

pub use error::{ParseError, ParseFormatError, WriteError};
pub use reader::{Found, Reader, read};
pub use reading::{Imported, Reading, StarCount};

use crate::{Cell, Puzzle, excerpt::excerpt};

/// A format that can be written. More can be [read].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Bezzel's own: `4x4/1/ABCCAACCAACCDDDD`.
    Line,
    /// The size, the stars, and then a line of letters for each row.
    Grid,
    /// A puzz.link address.
    PuzzLink,
    /// The file format of puzz.link. It holds marks.
    Pzprv3,
    /// Star Battle Lab's notation. It holds marks.
    Sbn,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] =
        &[Self::Line, Self::Grid, Self::PuzzLink, Self::Pzprv3, Self::Sbn];

    /// The name used on the command line and in JSON.
    pub fn id(self) -> &'static str {
        ["line", "grid", "puzzlink", "pzprv3", "sbn"][self as usize]
    }

    /// The puzzle as text, with no final newline, and with the marks if the format holds them.
    pub fn write(
        self,
        puzzle: &Puzzle,
        stars: &[Cell],
        empties: &[Cell],
    ) -> Result<String, WriteError> {
        let marks = reading::Marks::lay_out(puzzle.size(), stars, empties);
        match self {
            Self::Line => Ok(puzzle.to_string()),
            Self::Grid => Ok(grid::write(puzzle)),
            Self::PuzzLink => puzzlink::write(puzzle),
            Self::Pzprv3 => pzprv3::write(puzzle, &marks),
            Self::Sbn => sbn::write(puzzle, &marks),
        }
    }
}

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |format: &Self| format.id().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or_else(|| ParseFormatError(excerpt(text)))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
