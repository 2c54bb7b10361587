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
const LEAST_FIT: f32 = 0.08;
const MOST_STRETCH: f32 = 0.05;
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

    let best_grid = |(x, y): (usize, usize)| {
        let (width, height) = (&widths[x], &heights[y]);
        let columns = Profile::new(&edges.upright, width, height);
        let rows = Profile::new(&edges.level, height, width);
        let sizes = Puzzle::MIN_SIZE..=Puzzle::MAX_SIZE.min(width.len() / LEAST_CELL_PIXELS);
        let fits = sizes.map(|size| (columns.fit(size).min(rows.fit(size)), size));
        let (fit, size) = fits.filter(|it| it.0 >= LEAST_FIT).max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((fit * width.len() as f32, Grid { size, x: columns.axis(size), y: rows.axis(size) }))
    };
    let mut grids: Vec<_> =
        squares.into_iter().take(MOST_SQUARES_TRIED).filter_map(best_grid).collect();
    grids.sort_by(|a, b| b.0.total_cmp(&a.0));

    // A part of the board, or the board with a margin, can score as well as the board itself.
    let top_score = grids.first()?.0;
    let mut contenders = grids.iter().take_while(|(score, _)| *score >= top_score / 2.0);
    let whole = contenders.position(|(_, grid)| doubt(edges, grid).is_none());
    Some(grids.swap_remove(whole.unwrap_or(0)).1)
}

/// Why `grid` may not be a whole, legible board.
pub fn doubt(edges: &Edges, grid: &Grid) -> Option<String> {
    if grid.x.pitch.min(grid.y.pitch) < LEAST_CLEAR_CELL_PIXELS {
        return Some("The board is too small in the picture to be read reliably.".to_owned());
    }
    if (grid.x.pitch / grid.y.pitch - 1.0).abs() > MOST_STRETCH {
        return Some("The cells are not square, so this may not be the board.".to_owned());
    }
    let size = grid.size as f32;
    for (map, across, along) in [(&edges.upright, grid.x, grid.y), (&edges.level, grid.y, grid.x)] {
        // How well each inner line shows in a narrow strip that crosses them all.
        let lines_at = |place: f32| {
            let strip = along.pixels(place - 0.18, place + 0.18);
            (1..grid.size).map(move |line| {
                let lanes = across.pixels(line as f32 - 0.1, line as f32 + 0.1);
                quantile(lanes.map(|lane| map.cover(lane, &strip)), 1.0)
            })
        };
        if [-0.42, size + 0.42].into_iter().any(|place| quantile(lines_at(place), 0.2) > 0.9) {
            return Some("The grid goes on past the square read: is the board cut off?".to_owned());
        }
        let is_ruled = quantile((0..grid.size).flat_map(|at| lines_at(at as f32 + 0.5)), 0.3) > 0.4;
        if is_ruled && [0.5, size - 0.5].into_iter().any(|place| median(lines_at(place)) < 0.1) {
            return Some("The grid's lines stop short of one side of the board.".to_owned());
        }
    }
    None
}

/// Whether a board with lines between its cells lacks one, as where something lies over it.
pub fn is_partly_covered(edges: &Edges, grid: &Grid) -> bool {
    let mut sides = Vec::new();
    for (map, across, along) in [(&edges.upright, grid.x, grid.y), (&edges.level, grid.y, grid.x)] {
        for (line, cell) in (1..grid.size).flat_map(|line| (0..grid.size).map(move |at| (line, at)))
        {
            let side = along.pixels(cell as f32 + 0.2, cell as f32 + 0.8);
            let lanes = across.pixels(line as f32 - 0.08, line as f32 + 0.08);
            sides.push(quantile(lanes.map(|lane| map.cover(lane, &side)), 1.0));
        }
    }
    quantile(sides.iter().copied(), 0.35) > 0.8 && quantile(sides, 0.0) < 0.55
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
        // Squaring forgives marks and patterns, but not a line through the middle of the cells.
        (mean(lines) + faintest) / 2.0 - mean(between.map(|cover| cover * cover))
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
