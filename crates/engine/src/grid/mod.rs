//! The working form of a puzzle, shared by every search: bitboards, units and positions.

mod board;
mod cells;
mod packing;
mod position;
mod unit;

pub(crate) use board::Board;
pub(crate) use cells::Cells;
pub(crate) use position::Position;
pub use unit::{Unit, UnitKind};
pub(crate) use unit::{Units, members};

/// Calls a function that is generic over `W` with the narrowest bitboard that holds the size.
///
/// Each width is a copy of every search, so WebAssembly, which must be downloaded, has fewer.
macro_rules! sized {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        match $size {
            #[cfg(not(target_family = "wasm"))]
            ..=8 => $function::<1>($($argument),*),
            size if size <= 11 => $function::<2>($($argument),*),
            12..=16 => $function::<4>($($argument),*),
            #[cfg(not(target_family = "wasm"))]
            17..=25 => $function::<10>($($argument),*),
            _ => $function::<16>($($argument),*),
        }
    };
}
pub(crate) use sized;
