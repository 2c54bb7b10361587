//! The two sides of a count, and how much they are to read.

use super::demand::Demand;
use crate::{
    Unit, UnitKind,
    grid::{Cells, Position, Units},
};

/// A wider count is a master's step.
pub const MOST_EXPERT_WIDTH: usize = 6;

/// Cells that are known to hold at least so many stars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Group<const W: usize> {
    pub cells: Cells<W>,
    pub least: usize,
}

impl<const W: usize> Group<W> {
    pub fn missing(&self, position: &Position<W>) -> usize {
        self.least.saturating_sub((self.cells & position.stars).len())
    }
}

/// Units and groups that need stars, against units that have room for them. Blocks cover the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Count<const W: usize> {
    pub need: Units,
    pub groups: Vec<Group<W>>,
    pub room: Units,
}

impl<const W: usize> Count<W> {
    #[inline]
    pub fn new(need: impl Into<Units>, room: impl Into<Units>) -> Self {
        Self { need: need.into(), groups: Vec::new(), room: room.into() }
    }

    /// The stars that its units and groups still need.
    pub fn needed(&self, position: &Position<W>) -> usize {
        let in_groups: usize = self.groups.iter().map(|group| group.missing(position)).sum();
        position.missing_in(self.need) + in_groups
    }

    /// The open cells of all that needs stars.
    pub fn needy_cells(&self, position: &Position<W>) -> Cells<W> {
        let in_groups: Cells<W> = self.groups.iter().map(|group| group.cells).collect();
        position.room_in(self.need) | (in_groups & position.open)
    }

    /// The things to keep in mind, of which a band of neighbouring lines is one.
    pub fn width(&self) -> usize {
        let of_side = |units: Units| {
            let first_lines =
                UnitKind::LINES.map(|kind| units.mask(kind) & !(units.mask(kind) << 1));
            (first_lines[0].count_ones() + first_lines[1].count_ones()) as usize
                + units.only(UnitKind::Region).len()
        };
        of_side(self.need) + self.groups.len() + of_side(self.room)
    }

    /// How much there is to take in.
    pub fn effort(&self, position: &Position<W>, blocks: usize) -> usize {
        let (width, things) = (self.width(), (self.need | self.room).len() + self.groups.len());
        let cells = self.needy_cells(position).len();
        least_effort(width, things) + 2 * blocks + cells / 2 + 3 * self.cells_needed_twice(position)
    }

    /// How many open cells lie where needy units and groups cross.
    pub fn cells_needed_twice(&self, position: &Position<W>) -> usize {
        let units = UnitKind::ALL.map(|kind| position.room_in(self.need.only(kind)));
        let groups = self.groups.iter().map(|group| group.cells & position.open);
        units.into_iter().chain(groups).fold(Demand::NONE, Demand::more).repeated().len()
    }
}

/// The effort of a count before its cells and blocks. Each further thing to keep in mind costs
/// more than the last.
pub fn least_effort(width: usize, units_and_groups: usize) -> usize {
    width * (width + 2) + units_and_groups
}

/// Each band of neighbouring lines among `units`, and each region.
pub fn pieces(units: Units) -> Vec<Units> {
    let mut pieces: Vec<Units> = Vec::new();
    let mut last: Option<Unit> = None;
    for unit in units {
        let goes_on = last.is_some_and(|last| {
            unit.kind() != UnitKind::Region
                && (last.kind(), last.index() + 1) == (unit.kind(), unit.index())
        });
        match pieces.last_mut() {
            Some(band) if goes_on => *band |= unit.into(),
            _ => pieces.push(unit.into()),
        }
        last = Some(unit);
    }
    pieces
}
