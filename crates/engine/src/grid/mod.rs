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

/// Each width of bitboard is a copy of every search, which a first download cannot afford.
pub(crate) const HAS_ALL_WIDTHS: bool = !cfg!(all(target_family = "wasm", feature = "_small-wasm"));

/// Calls a function that is generic over `W` with the narrowest bitboard that holds the size.
macro_rules! sized {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        match $size {
            ..=8 if $crate::grid::HAS_ALL_WIDTHS => $function::<1>($($argument),*),
            ..=11 => $function::<2>($($argument),*),
            _ if !$crate::grid::HAS_ALL_WIDTHS => unreachable!("larger boards go to the full module"),
            12..=16 => $function::<4>($($argument),*),
            17..=25 => $function::<10>($($argument),*),
            _ => $function::<16>($($argument),*),
        }
    };
}
pub(crate) use sized;
