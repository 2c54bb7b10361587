//! Regions as shown by the colours of cells.

use super::{
    grid::Grid,
    guess::{Clarity, Guess},
    pixels::{Colour, distance, mean},
};
use crate::partition::{Partition, neighbours};

/// How far apart two samples of one colour may be, from a clean file to a much compressed one.
const TOLERANCES: [u8; 6] = [2, 4, 6, 8, 11, 14];

pub fn guess(grid: &Grid, grounds: &[Colour]) -> Guess {
    // The least tolerance is the least likely to have run two colours together.
    let stable = TOLERANCES.into_iter().find_map(|tolerance| {
        // Colours count only if a good deal more tolerance would group them the same way.
        let colours = group(grounds, tolerance);
        let is_stable = colours == group(grounds, tolerance + tolerance / 2 + 2);
        is_stable.then(|| interpret(grid, grounds, colours))?
    });
    stable.unwrap_or_else(|| {
        let groupings = TOLERANCES.into_iter().map(|tolerance| group(grounds, tolerance));
        let regions = groupings.min_by_key(|colours| colours.groups().abs_diff(grid.size));
        Guess { regions: regions.expect("there are tolerances"), clarity: Clarity::Poor }
    })
}

fn group(grounds: &[Colour], tolerance: u8) -> Partition {
    let pairs = (0..grounds.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let alike = pairs.filter(|&(a, b)| distance(grounds[a], grounds[b]) <= tolerance);
    Partition::new(grounds.len(), alike)
}

/// Makes the right number of regions out of `colours`, if there is just one way to.
fn interpret(grid: &Grid, grounds: &[Colour], colours: Partition) -> Option<Guess> {
    let patches =
        Partition::new(grounds.len(), neighbours(grid.size).filter(|&pair| colours.unites(pair)));
    // The cell under a pointer is often a shade of its region's colour.
    let mut unshaded: Vec<Partition> = Vec::new();
    for (cell, beside) in neighbours(grid.size).flat_map(|(a, b)| [(a, b), (b, a)]) {
        if colours.is_alone(cell) && is_shade(grounds[cell], grounds[beside]) {
            let mut joined = colours.clone();
            joined.join((cell, beside));
            if !unshaded.contains(&joined) {
                unshaded.push(joined);
            }
        }
    }
    let (regions, clarity) = if colours.groups() == grid.size {
        let is_plain = colours == patches && unshaded.is_empty();
        (colours, if is_plain { Clarity::Plain } else { Clarity::Fair })
    } else if colours.groups() == grid.size + 1 && unshaded.len() == 1 {
        (unshaded.pop()?, Clarity::Fair)
    } else if patches.groups() == grid.size {
        (patches, Clarity::Fair)
    } else {
        return None;
    };
    Some(Guess { regions, clarity })
}

/// Whether `shade` is `colour` under a thin veil of black or white.
fn is_shade(shade: Colour, colour: Colour) -> bool {
    [0.0, 255.0].into_iter().any(|veil: f32| {
        let [shade, colour] =
            [shade, colour].map(|it| it.map(|part| (f32::from(part) - veil).abs()));
        let kept = mean(shade) / mean(colour).max(1.0);
        (0.6..1.0).contains(&kept) && (0..3).all(|at| (colour[at] * kept - shade[at]).abs() < 7.0)
    })
}
