//! What a handsome board looks like.

use std::ops::RangeInclusive;

use crate::Level;

/// Costs are for [`Random::accepts`](super::random::Random::accepts).
#[derive(Clone)]
pub(super) struct Style {
    pub region_sizes: RangeInclusive<usize>,
    /// The cost of one more edge of border.
    border_cost: i32,
    /// The cost of moving a cell to a region that is larger by a whole line of the board.
    unevenness_cost: i32,
    size: i32,
}

impl Style {
    pub fn new(size: usize, stars: usize, level: Level) -> Self {
        // An easy puzzle can only start from a region of one cell.
        let smallest = if level == Level::Easy { 1 } else { 2 };
        let largest = if stars == 1 { size * 29 / 10 } else { size * 22 / 10 };
        Self {
            region_sizes: smallest..=largest,
            border_cost: 60,
            unevenness_cost: 50,
            size: size as i32,
        }
    }

    /// The cost of adding `borders` edges while moving a cell between regions of these sizes.
    pub fn ugliness(&self, borders: i32, from_size: usize, to_size: usize) -> i32 {
        let unevenness = to_size as i32 + 1 - from_size as i32;
        borders * self.border_cost + unevenness * self.unevenness_cost / self.size
    }
}
