//! The turns and mirrors of a board.

use super::{Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symmetry {
    mirrored: bool,
    quarter_turns: u8,
}

impl Symmetry {
    /// All eight, the one that moves nothing first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|index| Self { mirrored: index >= 4, quarter_turns: index % 4 })
    }

    pub fn apply(self, square: Square, size: u32) -> Square {
        let last = size - 1;
        let file = if self.mirrored { last - square.file() } else { square.file() };
        let turn = |square: Square, _| Square::new(square.rank(), last - square.file());
        (0..self.quarter_turns).fold(Square::new(file, square.rank()), turn)
    }
}

impl Position {
    /// This position turned and mirrored in every way: up to eight positions, in order.
    pub fn family(&self) -> Vec<Position> {
        let mut family: Vec<_> = Symmetry::all().map(|symmetry| self.image(symmetry)).collect();
        family.sort_unstable();
        family.dedup();
        family
    }

    pub(super) fn image(&self, symmetry: Symmetry) -> Position {
        let queens = self.queens().iter().map(|&queen| symmetry.apply(queen, self.size()));
        Position::from_valid(self.size(), queens.collect())
    }

    /// Whether this comes first among its turns and mirrors that have all the queens of `given`.
    pub(super) fn leads_its_family(&self, given: &[Square]) -> bool {
        let mut images = Symmetry::all().skip(1).map(|symmetry| self.image(symmetry));
        !images.any(|image| image < *self && given.iter().all(|queen| image.has(*queen)))
    }
}
