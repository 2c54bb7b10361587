//! Boards on paper. Everything is first drawn as a `Scene`, which then becomes PDF, SVG or PNG.

mod book;
mod design;
mod draw;
mod entry;
mod output;
mod picture;
mod scene;
mod site;
mod text;

pub use book::Book;
pub use design::{Design, Dress, Paper, PerPage};
pub use entry::{Entry, Flaw};
pub use picture::Picture;
pub use site::Site;
pub use text::Fonts;

pub const MAX_BOARDS: usize = 50_000;
/// In characters.
pub const MAX_TITLE: usize = 200;
pub const MAX_FONT_BYTES: usize = 32 << 20;

/// Why nothing was printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("there are no boards to print")]
    NoBoards,
    #[error("a book holds {MAX_BOARDS} boards at most")]
    TooManyBoards,
    #[error("the title has {0} characters, over the limit of {MAX_TITLE}")]
    LongTitle(usize),
    #[error("the title holds the control character U+{:04X}", u32::from(*.0))]
    ControlCharacter(char),
    #[error("the font lacks “{0}” (U+{code:04X}), which is in the title", code = u32::from(*.0))]
    MissingCharacter(char),
    #[error("the font is larger than {} MiB", MAX_FONT_BYTES >> 20)]
    LargeFont,
    #[error("the font is not a TrueType or OpenType file with outlines (.ttf, .otf or .ttc)")]
    NotAFont,
    #[error("the font cannot be embedded: {0}")]
    DamagedFont(String),
    #[error("it was cancelled")]
    Cancelled,
}
