//! Weighs what the lines say against what the colours say, with the solver for close calls.

use bezzel_engine::{Budget, Puzzle, Verdict, solve};

use super::{
    bitmap::Bitmap,
    colours,
    doubt::Doubt,
    grid::Grid,
    guess::{Clarity, Guess},
    pixels::Colour,
    walls,
};

/// Each cell's region, and any reason to doubt it.
pub fn read(
    picture: &Bitmap,
    grid: &Grid,
    grounds: &[Colour],
    is_covered: bool,
    budget: &mut Budget,
) -> (Vec<usize>, Option<Doubt>) {
    let size = grid.size;
    let mut guesses: Vec<Guess> = walls::guess(picture, grid, grounds).into_iter().collect();
    let mut by_colour = colours::guess(grid, grounds);
    // Whatever lies over the board has a colour too, and could pass for a region.
    if is_covered {
        by_colour.clarity = Clarity::Poor;
    }
    guesses.push(by_colour);
    guesses.sort_by_key(|it| (std::cmp::Reverse(it.clarity), it.regions.groups().abs_diff(size)));
    let best = &guesses[0];
    let rival = guesses.get(1).filter(|rival| rival.clarity == best.clarity);
    let (labels, count) = (best.regions.labels(), best.regions.groups());

    let doubt = if count != size {
        Some(Doubt::RegionCount { regions: count, size })
    } else if best.clarity == Clarity::Poor {
        Some(Doubt::UnclearRegions)
    } else if rival.is_some_and(|rival| rival.regions != best.regions) {
        Some(Doubt::ColoursAndWallsDiffer)
    } else if best.clarity == Clarity::Fair && rival.is_none() && !is_unique(size, &labels, budget)
    {
        Some(Doubt::NoSingleSolution)
    } else {
        None
    };
    (labels, doubt)
}

fn is_unique(size: usize, labels: &[usize], budget: &mut Budget) -> bool {
    (1..=Puzzle::max_solvable_stars(size))
        .flat_map(|stars| Puzzle::new(size, stars, labels))
        .any(|puzzle| solve(&puzzle, budget).verdict == Verdict::Unique)
}
