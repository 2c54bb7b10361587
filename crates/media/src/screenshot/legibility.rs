//! Reasons to think that a grid is not a whole, legible board. Places are in cells.

use super::{
    doubt::Doubt,
    edges::{EdgeMap, Edges},
    grid::{Axis, Grid},
    pixels::{median, quantile},
};

/// Below this a cell is too blurred to tell a cross from a queen.
const LEAST_CLEAR_CELL_PIXELS: f32 = 12.0;
const MOST_STRETCH: f32 = 0.05;
/// Lines are looked for this far outside the board, which is clear of its frame.
const OUTSIDE: f32 = 0.42;

pub fn doubt(edges: &Edges, grid: &Grid) -> Option<Doubt> {
    if grid.x.pitch.min(grid.y.pitch) < LEAST_CLEAR_CELL_PIXELS {
        Some(Doubt::SmallCells)
    } else if (grid.x.pitch / grid.y.pitch - 1.0).abs() > MOST_STRETCH {
        Some(Doubt::StretchedCells)
    } else {
        Lines::both(edges, grid).iter().find_map(Lines::doubt)
    }
}

/// Whether a board with lines between its cells lacks one, as where something lies over it.
pub fn is_partly_covered(edges: &Edges, grid: &Grid) -> bool {
    let sides: Vec<f32> = Lines::both(edges, grid).iter().flat_map(Lines::sides).collect();
    let most_are_drawn = quantile(sides.iter().copied(), 0.35) > 0.8;
    most_are_drawn && sides.iter().any(|&shown| shown < 0.55)
}

/// A grid's inner lines of one direction.
struct Lines<'e> {
    map: &'e EdgeMap,
    size: usize,
    across: Axis,
    along: Axis,
}

impl<'e> Lines<'e> {
    fn both(edges: &'e Edges, &Grid { size, x, y }: &Grid) -> [Self; 2] {
        [
            Self { map: &edges.upright, size, across: x, along: y },
            Self { map: &edges.level, size, across: y, along: x },
        ]
    }

    fn doubt(&self) -> Option<Doubt> {
        let size = self.size as f32;
        let go_on = |place| quantile(self.at(place), 0.2) > 0.9;
        if go_on(-OUTSIDE) || go_on(size + OUTSIDE) {
            return Some(Doubt::GridGoesOn);
        }
        let in_every_cell = (0..self.size).flat_map(|cell| self.at(cell as f32 + 0.5));
        let is_ruled = quantile(in_every_cell, 0.3) > 0.4;
        let are_missing = |place| median(self.at(place)) < 0.1;
        (is_ruled && (are_missing(0.5) || are_missing(size - 0.5))).then_some(Doubt::LinesStopShort)
    }

    /// How well each line shows in a narrow strip that crosses them all.
    fn at(&self, place: f32) -> impl Iterator<Item = f32> {
        (1..self.size).map(move |line| self.shown(line, 0.1, place - 0.18, place + 0.18))
    }

    /// How well each line shows beside each cell, away from the corners.
    fn sides(&self) -> impl Iterator<Item = f32> {
        let side = |line, cell: f32| self.shown(line, 0.08, cell + 0.2, cell + 0.8);
        (1..self.size).flat_map(move |line| (0..self.size).map(move |cell| side(line, cell as f32)))
    }

    /// The share of a stretch of `line` that is an edge, in the best lane within `slack` of it.
    fn shown(&self, line: usize, slack: f32, from: f32, to: f32) -> f32 {
        let lanes = self.across.pixels(line as f32 - slack, line as f32 + slack);
        let stretch = self.along.pixels(from, to);
        lanes.map(|lane| self.map.cover(lane, &stretch)).fold(0.0, f32::max)
    }
}
