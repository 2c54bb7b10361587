//! The table of techniques, which drives grading, hints, generation and help.
//!
//! Each has a file with its `ABOUT`, its `search` and its evidence. None may look at the solution
//! or assume that there is only one.

mod band_count;
mod blocked;
mod confined;
mod contradiction;
mod last_spots;
mod leftovers;
mod line_pairs;
mod no_touching;
mod placements;
mod shared_lines;
mod side_by_side;
mod test_a_cell;
mod unit_complete;

#[cfg(test)]
use super::diagram::expect;
use super::{
    Vocabulary,
    deduction::{Conclusion, Deduction, Evidence, Outcome, Pass, Picture},
    words::{Words, agree},
};
use crate::{
    Budget, GaveUp, Level,
    grid::{Cells, Position},
};

macro_rules! table {
    ($($technique:ident,)*) => {
        const TABLE: &[About] = &[$($technique::ABOUT),*];

        const fn searches<const W: usize>() -> [Search<W>; TABLE.len()] {
            [$($technique::search),*]
        }
    };
}

// Easiest first.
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

struct About {
    id: &'static str,
    name: &'static str,
    level: Level,
    method: Method,
    /// The idea. Like the lesson, it is written about stars, and Queens swaps the word.
    summary: &'static str,
    /// How to spot it on a board.
    lesson: &'static str,
    drill: Drills,
}

/// The boards to practise it on: small ones, with the fewest stars that call for it.
pub(crate) struct Drills {
    pub size: usize,
    pub stars: usize,
}

/// A named way to decide cells. Techniques sort easiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Technique(u8);

impl Technique {
    pub(crate) const COUNT: usize = TABLE.len();

    pub(super) const NO_TOUCHING: Self = Self(0);
    pub(super) const UNIT_COMPLETE: Self = Self(1);

    /// Every technique, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The name used on the command line and in JSON, such as `last-spots`.
    pub fn id(self) -> &'static str {
        TABLE[self.index()].id
    }

    /// The name shown to players.
    pub fn name(self) -> &'static str {
        TABLE[self.index()].name
    }

    /// The level at which it is first needed.
    pub fn level(self) -> Level {
        TABLE[self.index()].level
    }

    /// The idea, in a sentence or two.
    pub fn summary(self, vocabulary: Vocabulary) -> String {
        Words::new(vocabulary).retell(TABLE[self.index()].summary)
    }

    /// How to spot it on a board.
    pub fn lesson(self, vocabulary: Vocabulary) -> String {
        Words::new(vocabulary).retell(TABLE[self.index()].lesson)
    }

    /// The fewest stars in a row with which puzzles call for it. Its drills have this many.
    pub fn fewest_stars(self) -> usize {
        self.drills().stars
    }

    pub(crate) fn drills(self) -> &'static Drills {
        &TABLE[self.index()].drill
    }

    pub(super) fn up_to(level: Level) -> impl Iterator<Item = Self> {
        Self::all().take_while(move |technique| technique.level() <= level)
    }

    /// Whether it only says what a placed star rules out.
    pub(super) fn is_swept(self) -> bool {
        self == Self::NO_TOUCHING || self == Self::UNIT_COMPLETE
    }

    pub(super) fn method(self) -> Method {
        TABLE[self.index()].method
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(super) fn search<const W: usize>(
        self,
        position: &Position<W>,
        pass: &mut Pass<W>,
    ) -> Result<(), GaveUp> {
        (const { &searches::<W>() })[self.index()](position, pass)
    }

    /// All that it finds in `position`, with the evidence.
    pub(super) fn deductions<const W: usize>(
        self,
        position: &Position<W>,
        budget: &mut Budget,
    ) -> Result<Vec<Deduction<W>>, GaveUp> {
        self.deductions_about(position.open, position, budget)
    }

    /// At least those of its deductions that decide any of `cells`.
    pub(super) fn deductions_about<const W: usize>(
        self,
        cells: Cells<W>,
        position: &Position<W>,
        budget: &mut Budget,
    ) -> Result<Vec<Deduction<W>>, GaveUp> {
        let mut found = Vec::new();
        let mut pass = Pass::new(self, position.board.units(), budget);
        pass.ignored = position.open - cells;
        self.search(position, &mut pass.recording_into(&mut found))?;
        Ok(found)
    }
}

/// Text that is not a technique's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a technique: choose one of {ids}", ids = Technique::all().map(Technique::id).collect::<Vec<_>>().join(", "))]
pub struct ParseTechniqueError(String);

impl std::str::FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let technique =
            Self::all().find(|technique| technique.id().eq_ignore_ascii_case(text.trim()));
        technique.ok_or_else(|| ParseTechniqueError(crate::format::excerpt(text)))
    }
}

impl std::fmt::Debug for Technique {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id())
    }
}
