//! Finds the board: the largest square that evenly spaced lines divide into quiet cells.

use std::ops::Range;

use bezzel_engine::Puzzle;

use super::{
    edges::{EdgeMap, Edges},
    grid::{Axis, Grid},
    pixels::{mean, median, quantile},
};

const LEAST_CELL_PIXELS: usize = 9;
/// Below this a cell is too blurred to tell a cross from a queen.
const LEAST_CLEAR_CELL_PIXELS: f32 = 12.0;
const LEAST_FIT: f32 = 0.12;
const MOST_SQUARES_TRIED: usize = 150;
/// How far a line may be from its expected place, in cells. The frame's thickness shifts them.
const LINE_SLACK: f32 = 0.17;

pub fn board(edges: &Edges) -> Option<Grid> {
    let (widths, heights) = (edges.level.common_spans(), edges.upright.common_spans());
    let mut squares: Vec<(usize, usize)> = (0..widths.len())
        .flat_map(|x| (0..heights.len()).map(move |y| (x, y)))
        .filter(|&(x, y)| widths[x].len().abs_diff(heights[y].len()) * 14 <= widths[x].len())
        .collect();
    squares.sort_by_key(|&(x, y)| x + y);

    let mut best: Option<(f32, Grid)> = None;
    for (x, y) in squares.into_iter().take(MOST_SQUARES_TRIED) {
        let (width, height) = (&widths[x], &heights[y]);
        let columns = Profile::new(&edges.upright, width, height);
        let rows = Profile::new(&edges.level, height, width);
        for size in Puzzle::MIN_SIZE..=Puzzle::MAX_SIZE.min(width.len() / LEAST_CELL_PIXELS) {
            let fit = columns.fit(size).min(rows.fit(size));
            let score = fit * width.len() as f32;
            if fit >= LEAST_FIT && best.as_ref().is_none_or(|(best, _)| score > *best) {
                best = Some((score, Grid { size, x: columns.axis(size), y: rows.axis(size) }));
            }
        }
    }
    best.map(|(_, grid)| grid)
}

/// Why `grid` may not be a whole, legible board.
pub fn doubt(edges: &Edges, grid: &Grid) -> Option<String> {
    if grid.x.pitch.min(grid.y.pitch) < LEAST_CLEAR_CELL_PIXELS {
        return Some("The board is too small in the picture to be read reliably.".to_owned());
    }
    let runs_on = |map: &EdgeMap, across: Axis, along: Axis| {
        [-0.6, grid.size as f32 + 0.25].into_iter().any(|from| {
            let beyond = along.pixels(from, from + 0.35);
            let line = |line: usize| {
                let lanes = across.pixels(line as f32 - 0.1, line as f32 + 0.1);
                quantile(lanes.map(|lane| map.cover(lane, &beyond)), 1.0)
            };
            quantile((1..grid.size).map(line), 0.2) > 0.9
        })
    };
    (runs_on(&edges.upright, grid.x, grid.y) || runs_on(&edges.level, grid.y, grid.x))
        .then(|| "The grid goes on past the square that was read: is the board cut off?".to_owned())
}

/// How much of each lane across a square is an edge.
struct Profile {
    start: usize,
    cover: Vec<f32>,
}

impl Profile {
    fn new(map: &EdgeMap, lanes: &Range<usize>, span: &Range<usize>) -> Self {
        let cover = lanes.clone().map(|lane| map.cover(lane, span)).collect();
        Self { start: lanes.start, cover }
    }

    /// The lanes within `reach` cells of `place`, which is also counted in cells.
    fn near(&self, size: usize, place: f32, reach: f32) -> Range<usize> {
        let pitch = self.cover.len() as f32 / size as f32;
        Axis { origin: 0.0, pitch }.pixels(place - reach, place + reach)
    }

    fn peak(&self, lanes: Range<usize>) -> f32 {
        self.cover[lanes].iter().copied().fold(0.0, f32::max)
    }

    /// Near 1 if there is a line wherever `size` cells need one, and none between.
    fn fit(&self, size: usize) -> f32 {
        let lines = (1..size).map(|line| self.peak(self.near(size, line as f32, LINE_SLACK)));
        let between = (0..size).map(|cell| self.peak(self.near(size, cell as f32 + 0.5, 0.22)));
        let faintest = quantile(lines.clone(), 0.0);
        // Even where only colours part the cells, each line shows along one cell at least.
        if faintest < 0.7 / size as f32 {
            return 0.0;
        }
        (mean(lines) + faintest) / 2.0 - 0.85 * mean(between)
    }

    /// The even spacing that passes closest to the middle of every inner line.
    fn axis(&self, size: usize) -> Axis {
        let middle = |line: usize| {
            let lanes = self.near(size, line as f32, LINE_SLACK + 0.03);
            let (floor, peak) = (median(self.cover.iter().copied()), self.peak(lanes.clone()));
            let weight = |lane: usize| (self.cover[lane] - (floor + peak) / 2.0).max(1e-6);
            let moment: f32 = lanes.clone().map(|lane| weight(lane) * (lane as f32 + 0.5)).sum();
            moment / lanes.map(weight).sum::<f32>()
        };
        let middles: Vec<f32> = (1..size).map(middle).collect();
        let centre = size as f32 / 2.0;
        let offsets = (1..size).map(|line| line as f32 - centre);
        let pitch = mean(offsets.clone().zip(&middles).map(|(offset, middle)| offset * middle))
            / mean(offsets.map(|offset| offset * offset));
        Axis { origin: self.start as f32 + mean(middles) - centre * pitch, pitch }
    }
}
