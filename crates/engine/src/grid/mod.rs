//! The working form of a puzzle, shared by every search: bitboards, units and positions.

mod board;
mod cells;
mod packing;
mod position;
mod unit;
mod units;

pub(crate) use board::Board;
pub(crate) use cells::Cells;
pub(crate) use position::Position;
pub use unit::{Unit, UnitKind};
pub(crate) use units::Units;

/// The words in a bitboard that holds any board.
pub(crate) const WIDEST: usize = 16;

/// Each width of bitboard is a copy of every search, which a first download cannot afford.
pub(crate) const HAS_ALL_WIDTHS: bool = !cfg!(all(target_family = "wasm", feature = "_small-wasm"));

/// Calls a function that is generic over `W` with the narrowest bitboard that holds the size.
macro_rules! sized {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        match $size {
            ..=8 if $crate::grid::HAS_ALL_WIDTHS => $function::<1>($($argument),*),
            ..=$crate::Puzzle::MAX_SIZE_IN_SMALL_WASM => $function::<2>($($argument),*),
            _ if !$crate::grid::HAS_ALL_WIDTHS => unreachable!("larger boards go to the full module"),
            ..=16 => $function::<4>($($argument),*),
            ..=25 => $function::<10>($($argument),*),
            _ => $function::<16>($($argument),*),
        }
    };
}
pub(crate) use sized;

/// As [`sized!`] with fewer widths, for the large searches whose copies are slow to compile.
macro_rules! roughly_sized {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        match $size {
            ..=$crate::Puzzle::MAX_SIZE_IN_SMALL_WASM => $function::<2>($($argument),*),
            _ if !$crate::grid::HAS_ALL_WIDTHS => unreachable!("larger boards go to the full module"),
            ..=16 => $function::<4>($($argument),*),
            _ => $function::<16>($($argument),*),
        }
    };
}
pub(crate) use roughly_sized;
