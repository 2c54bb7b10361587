//! The most that is printed.

pub const MAX_BOARDS: usize = 50_000;
/// In characters.
pub const MAX_TITLE: usize = 200;
pub const MAX_FONT_BYTES: usize = 32 << 20;
/// Up to this many pages of puzzles are loose sheets, each with the title and the rules.
pub const MAX_LOOSE_SHEETS: usize = 4;
