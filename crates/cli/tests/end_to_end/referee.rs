//! A solver for one-star boards that shares nothing with the engine.

/// Every solution of a puzzle in line form, each as the names of its cells.
pub fn solutions(puzzle: &str) -> Vec<Vec<String>> {
    let regions = puzzle.rsplit('/').next().unwrap().as_bytes();
    let size = regions.len().isqrt();
    let fits = |columns: &[usize], column: usize| {
        let region = regions[columns.len() * size + column];
        let shares = |(row, &taken): (usize, &usize)| {
            taken == column || regions[row * size + taken] == region
        };
        columns.last().is_none_or(|above| above.abs_diff(column) > 1)
            && !columns.iter().enumerate().any(shares)
    };
    let mut starts = vec![Vec::new()];
    for _ in 0..size {
        let mut longer = Vec::new();
        for start in &starts {
            let open = (0..size).filter(|&column| fits(start, column));
            longer.extend(open.map(|column| [start, &[column][..]].concat()));
        }
        starts = longer;
    }
    let name = |(row, column): (usize, usize)| format!("r{}c{}", row + 1, column + 1);
    starts.into_iter().map(|columns| columns.into_iter().enumerate().map(name).collect()).collect()
}
