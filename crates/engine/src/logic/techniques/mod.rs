//! The table of techniques, which drives grading, hints, generation and help.
//!
//! Each has a file with its `ABOUT`, its `search` and its evidence. None may look at the solution
//! or assume that there is only one.

#[cfg(test)]
use super::diagram::expect;
use super::{
    deduction::{Conclusion, Deduction, Evidence, Outcome, Picture},
    pass::Pass,
    words::{Words, agree},
};
use crate::{GaveUp, Level, grid::Position};

/// Rustfmt does not look for modules inside a macro, so `cargo xtask lint` hands it these files.
macro_rules! table {
    ($($technique:ident,)*) => {
        $(mod $technique;)*

        pub(super) const TABLE: &[About] = &[$($technique::ABOUT),*];

        pub(super) const fn searches<const W: usize>() -> [Search<W>; TABLE.len()] {
            [$($technique::search),*]
        }
    };
}

// Easiest first. `Technique` knows the first two by their places.
table! {
    no_touching,
    unit_complete,
    last_spots,
    blocked,
    confined,
    placements,
    shared_lines,
    test_a_cell,
    line_pairs,
    band_count,
    leftovers,
    side_by_side,
    contradiction,
}

type Search<const W: usize> = fn(&Position<W>, &mut Pass<W>) -> Result<(), GaveUp>;

/// How a technique reasons, which decides whether it may be a link of a contradiction.
#[derive(Clone, Copy)]
pub(super) enum Method {
    Direct,
    /// It compares a few ways to fill a unit, and keeps what they share.
    Cases,
    /// It supposes a star. No supposition is made inside another.
    Supposition,
}

pub(super) struct About {
    pub id: &'static str,
    pub name: &'static str,
    pub level: Level,
    pub method: Method,
    /// The idea. Like the lesson, it is written about stars, and Queens swaps the word.
    pub summary: &'static str,
    /// How to spot it on a board.
    pub lesson: &'static str,
    pub drill: Drills,
}

/// The boards to practise it on: small ones, with the fewest stars that call for it.
pub(super) struct Drills {
    pub size: usize,
    pub stars: usize,
}

impl Drills {
    pub const MAX_SIZE: usize = 11;
}

// A row in the wrong place would otherwise be passed over without a word.
const _: () = {
    let mut row = 0;
    while row < TABLE.len() {
        let (About { level, drill, .. }, above) = (&TABLE[row], &TABLE[row.saturating_sub(1)]);
        assert!(above.level as u8 <= *level as u8, "the table must be in order of level");
        assert!(drill.size <= Drills::MAX_SIZE, "a drill's board is too large");
        assert!(drill.size > 4 * drill.stars, "a drill's board is too small for its stars");
        row += 1;
    }
};
