//! Finds the board: the largest square that evenly spaced lines divide into quiet cells.

use bezzel_engine::Puzzle;

use super::{edges::Edges, grid::Grid, legibility, profile::Profile};

const LEAST_CELL_PIXELS: usize = 9;
/// Of [`Profile::fit`].
const LEAST_FIT: f32 = 0.08;
/// A square's sides may differ by one part in this many.
const SQUARENESS: usize = 14;
const MOST_SQUARES_TRIED: usize = 150;

pub fn board(edges: &Edges) -> Option<Grid> {
    let (widths, heights) = (edges.level.common_spans(), edges.upright.common_spans());
    let mut squares: Vec<(usize, usize)> = (0..widths.len())
        .flat_map(|x| (0..heights.len()).map(move |y| (x, y)))
        .filter(|&(x, y)| {
            widths[x].len().abs_diff(heights[y].len()) * SQUARENESS <= widths[x].len()
        })
        .collect();
    // The spans come commonest first.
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
    let whole = contenders.position(|(_, grid)| legibility::doubt(edges, grid).is_none());
    Some(grids.swap_remove(whole.unwrap_or(0)).1)
}
