//! Open cells that are now known.

use crate::{GaveUp, grid::Cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Conclusion<const W: usize> {
    pub stars: Cells<W>,
    pub empties: Cells<W>,
}

impl<const W: usize> Conclusion<W> {
    pub const NOTHING: Self = Self::empties(Cells::NONE);

    pub const fn stars(stars: Cells<W>) -> Self {
        Self { stars, empties: Cells::NONE }
    }

    pub const fn empties(empties: Cells<W>) -> Self {
        Self { stars: Cells::NONE, empties }
    }

    #[inline]
    pub fn empties_if(holds: bool, empties: Cells<W>) -> Self {
        if holds { Self::empties(empties) } else { Self::NOTHING }
    }

    /// What both conclusions agree on.
    pub fn common(self, other: Self) -> Self {
        Self { stars: self.stars & other.stars, empties: self.empties & other.empties }
    }

    pub fn and(self, other: Self) -> Self {
        Self { stars: self.stars | other.stars, empties: self.empties | other.empties }
    }

    pub fn resized<const V: usize>(self) -> Conclusion<V> {
        Conclusion { stars: self.stars.resized(), empties: self.empties.resized() }
    }

    pub fn is_nothing(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn cells(&self) -> Cells<W> {
        self.stars | self.empties
    }
}

pub(super) type Outcome<const W: usize> = Result<Conclusion<W>, GaveUp>;
