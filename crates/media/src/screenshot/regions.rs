//! Weighs what the lines say against what the colours say, with the solver for close calls.

use bezzel_engine::{Budget, Puzzle, Verdict, solve};
use image::RgbImage;

use super::{colours, grid::Grid, pixels::Colour, walls};
use crate::partition::Partition;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clarity {
    /// Never trusted.
    Poor,
    /// Trusted if the board has exactly one solution.
    Fair,
    /// Trusted whatever the solver would say.
    Plain,
}

pub struct Guess {
    pub regions: Partition,
    pub clarity: Clarity,
}

/// Each cell's region, and any reason to doubt it.
pub fn read(
    picture: &RgbImage,
    grid: &Grid,
    grounds: &[Colour],
    is_covered: bool,
    budget: &mut Budget,
) -> (Vec<usize>, Option<String>) {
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
        let regions = if count == 1 { "region" } else { "regions" };
        Some(format!("The picture seems to show {count} {regions} on a {size}×{size} board."))
    } else if best.clarity == Clarity::Poor {
        Some(
            "Some borders or colours are hidden, or too unclear to tell the regions apart."
                .to_owned(),
        )
    } else if rival.is_some_and(|rival| rival.regions != best.regions) {
        Some("The colours and the heavy borders show different regions.".to_owned())
    } else if best.clarity == Clarity::Fair && rival.is_none() && !is_unique(size, &labels, budget)
    {
        Some(
            "The regions are hard to make out, and as read they give no single solution."
                .to_owned(),
        )
    } else {
        None
    };
    (labels, doubt)
}

fn is_unique(size: usize, labels: &[usize], budget: &mut Budget) -> bool {
    (1..=size / 4)
        .flat_map(|stars| Puzzle::new(size, stars, labels))
        .any(|puzzle| solve(&puzzle, budget).verdict == Verdict::Unique)
}
