//! Rows, columns and regions.

use std::{
    fmt,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
};

use crate::format::region_letter;

/// What sort of unit it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum UnitKind {
    Row,
    Column,
    Region,
}

impl UnitKind {
    pub(crate) const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Region];
    pub(crate) const LINES: [Self; 2] = [Self::Row, Self::Column];

    pub(crate) fn noun(self) -> &'static str {
        ["row", "column", "region"][self as usize]
    }
}

/// A row, column or region. It prints as `row 3`, `column 5` or `region C`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit(u8);

impl Unit {
    /// The length of an array indexed by [`Unit::slot`].
    pub(crate) const SLOTS: usize = 96;

    #[inline]
    pub(crate) fn new(kind: UnitKind, index: usize) -> Self {
        Self(kind as u8 * 32 + index as u8)
    }

    /// Whether it is a row, a column or a region.
    #[inline]
    pub fn kind(self) -> UnitKind {
        match self.0 / 32 {
            0 => UnitKind::Row,
            1 => UnitKind::Column,
            _ => UnitKind::Region,
        }
    }

    /// Its number among the units of its kind, counted from 0.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 % 32)
    }

    #[inline]
    pub(crate) fn slot(self) -> usize {
        usize::from(self.0)
    }

    /// A line's number or a region's letter.
    pub(crate) fn label(self) -> String {
        match self.kind() {
            UnitKind::Region => region_letter(self.index()).to_string(),
            _ => (self.index() + 1).to_string(),
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind().noun(), self.label())
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of units, which iterates rows first, then columns, then regions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Units(u128);

impl Units {
    pub const NONE: Self = Self(0);

    /// The units of one kind whose indices are the set bits of `mask`.
    #[inline]
    pub fn of_kind(kind: UnitKind, mask: u32) -> Self {
        Self(u128::from(mask) << (kind as u32 * 32))
    }

    /// The indices of the members of one kind, as bits.
    #[inline]
    pub fn mask(self, kind: UnitKind) -> u32 {
        (self.0 >> (kind as u32 * 32)) as u32
    }

    #[inline]
    pub fn only(self, kind: UnitKind) -> Self {
        Self::of_kind(kind, self.mask(kind))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// For some rows, columns; for some columns, rows.
    pub fn across(self) -> UnitKind {
        if self.mask(UnitKind::Row) == 0 { UnitKind::Row } else { UnitKind::Column }
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl Iterator for Units {
    type Item = Unit;

    #[inline]
    fn next(&mut self) -> Option<Unit> {
        (self.0 != 0).then(|| {
            let unit = Unit(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            unit
        })
    }
}

impl From<Unit> for Units {
    #[inline]
    fn from(unit: Unit) -> Self {
        Self(1 << unit.0)
    }
}

impl FromIterator<Unit> for Units {
    fn from_iter<I: IntoIterator<Item = Unit>>(units: I) -> Self {
        units.into_iter().fold(Self::NONE, |all, unit| all | unit.into())
    }
}

impl BitAnd for Units {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Units {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Units {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Units {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The set bits of `mask`, lowest first.
#[inline]
pub(crate) fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(member)
    })
}
