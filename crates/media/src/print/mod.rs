//! Boards on paper. Everything is first drawn as a `Scene`, which then becomes PDF, SVG or PNG.

mod book;
mod design;
mod draw;
mod entry;
mod error;
mod limits;
mod output;
mod picture;
mod piece;
mod scene;
mod site;
mod text;
mod vocabulary;

pub use book::{Book, Cramped};
pub use design::{ChoiceError, Design, Paper, PerPage, read_vocabulary};
pub use entry::{Entry, Flaw};
pub use error::{Error, code_point};
pub use limits::{MAX_BOARDS, MAX_FONT_BYTES, MAX_LOOSE_SHEETS, MAX_TITLE};
pub use picture::Picture;
pub use site::{Site, SiteError};
pub use text::Fonts;
pub use vocabulary::suitable_vocabulary;
