//! A row of the table of techniques, as the rest of the engine and its users see it.

use std::{fmt, str::FromStr};

use super::{
    Vocabulary,
    deduction::Deduction,
    pass::Pass,
    techniques::{About, Drills, Method, TABLE, searches},
    words::Words,
};
use crate::{
    Budget, GaveUp, Level,
    excerpt::excerpt,
    grid::{Cells, Position},
};

/// A named way to decide cells. Techniques sort easiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Technique(u8);

impl Technique {
    pub(super) const COUNT: usize = TABLE.len();

    pub(super) const NO_TOUCHING: Self = Self(0);
    pub(super) const UNIT_COMPLETE: Self = Self(1);

    /// Every technique, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The name used on the command line and in JSON, such as `last-spots`.
    pub fn id(self) -> &'static str {
        self.about().id
    }

    /// The name shown to players.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    /// The level at which it is first needed.
    pub fn level(self) -> Level {
        self.about().level
    }

    /// The idea, in a sentence or two.
    pub fn summary(self, vocabulary: Vocabulary) -> String {
        Words::new(vocabulary).retell(self.about().summary)
    }

    /// How to spot it on a board.
    pub fn lesson(self, vocabulary: Vocabulary) -> String {
        Words::new(vocabulary).retell(self.about().lesson)
    }

    /// The fewest stars in a row with which puzzles call for it. Its drills have this many.
    pub fn fewest_stars(self) -> usize {
        self.drills().stars
    }

    pub(super) fn drills(self) -> &'static Drills {
        &self.about().drill
    }

    pub(super) fn up_to(level: Level) -> impl Iterator<Item = Self> {
        Self::all().take_while(move |technique| technique.level() <= level)
    }

    /// Whether it only says what a placed star rules out.
    pub(super) fn is_swept(self) -> bool {
        self == Self::NO_TOUCHING || self == Self::UNIT_COMPLETE
    }

    pub(super) fn method(self) -> Method {
        self.about().method
    }

    fn about(self) -> &'static About {
        &TABLE[self.index()]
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
#[error("{0:?} is not a technique: choose one of {ids}", ids = all_ids())]
pub struct ParseTechniqueError(String);

fn all_ids() -> String {
    Technique::all().map(Technique::id).collect::<Vec<_>>().join(", ")
}

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let technique =
            Self::all().find(|technique| technique.id().eq_ignore_ascii_case(text.trim()));
        technique.ok_or_else(|| ParseTechniqueError(excerpt(text)))
    }
}

/// Prints its [id](Technique::id), which parses back.
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
