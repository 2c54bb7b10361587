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
mod name;
mod one_line;
mod puzzlink;
mod pzprv3;
mod reader;
mod reading;
mod sbn;
mod walls;
mod write;

pub use error::{ParseError, WriteError};
pub use name::{Format, ParseFormatError};
pub use reader::{Found, Reader, read};
pub use reading::{Imported, Reading, StarCount};
