//! Regions as drawn by heavy lines.

use super::{
    bitmap::Bitmap,
    grid::Grid,
    guess::{Clarity, Guess},
    pixels::{Colour, colour_at, luma, median, quantile},
};
use crate::partition::{Partition, neighbours};

/// How far to each side of a line its ink is gathered, in cells.
const REACH: f32 = 0.12;
/// Added to every weight, in pixels, so that noise on a board without lines makes no contrast.
const NOISE: f32 = 0.15;

/// The side that two cells share, and how many pixels of solid ink its line amounts to.
struct Side {
    cells: (usize, usize),
    weight: f32,
}

/// `None` if the lines are all much alike.
pub fn guess(picture: &Bitmap, grid: &Grid, grounds: &[Colour]) -> Option<Guess> {
    let sides = weigh_sides(picture, grid, grounds);
    let mut regions = Partition::new(grounds.len(), []);
    for side in &sides {
        if regions.groups() > grid.size {
            regions.join(side.cells);
        }
    }
    match clarity(&regions, &sides) {
        Clarity::Poor => by_threshold(&sides, grounds.len()),
        clarity => Some(Guess { regions, clarity }),
    }
}

/// If these are the regions, every wall between them outweighs every rule inside them.
fn clarity(regions: &Partition, sides: &[Side]) -> Clarity {
    let weights = |inside: bool| {
        let sides = sides.iter().filter(move |side| regions.unites(side.cells) == inside);
        sides.map(|side| side.weight)
    };
    let (rule, heaviest_rule) = (median(weights(true)), quantile(weights(true), 1.0));
    let (wall, lightest_wall) = (median(weights(false)), quantile(weights(false), 0.0));
    let between = |share: f32| rule + (wall - rule) * share;
    let contrast = lightest_wall / heaviest_rule;
    let is_fair = contrast > 1.08 && heaviest_rule < between(0.6) && lightest_wall > between(0.35);
    let is_plain = contrast > 1.2 && heaviest_rule < between(0.45);
    match (is_fair, is_plain) {
        (true, true) => Clarity::Plain,
        (true, false) => Clarity::Fair,
        (false, _) => Clarity::Poor,
    }
}

/// However many regions the heavier lines make, as a start for the user to correct.
fn by_threshold(sides: &[Side], cells: usize) -> Option<Guess> {
    let [light, heavy] = [0.2, 0.9].map(|at| quantile(sides.iter().map(|side| side.weight), at));
    let open = sides.iter().filter(|side| side.weight < (light + heavy) / 2.0);
    let regions = Partition::new(cells, open.map(|side| side.cells));
    (heavy > 1.6 * light).then_some(Guess { regions, clarity: Clarity::Poor })
}

/// Every side, lightest first.
fn weigh_sides(picture: &Bitmap, grid: &Grid, grounds: &[Colour]) -> Vec<Side> {
    let weigh = |(a, b): (usize, usize)| {
        let section = cross_section(picture, grid, (a, b));
        // Measured against the nearer ground, a mere change of colour has no weight.
        let (a, b) = (luma(grounds[a]), luma(grounds[b]));
        let (darker, lighter) = (a.min(b), a.max(b));
        let dark: f32 = section.iter().map(|value| (darker - value).max(0.0)).sum();
        let light: f32 = section.iter().map(|value| (value - lighter).max(0.0)).sum();
        [(dark, darker), (light, 255.0 - lighter)]
    };
    let inks: Vec<_> = neighbours(grid.size).map(weigh).collect();
    // Lines are dark or light, whichever the board has more of.
    let heaviest = |shade: usize| quantile(inks.iter().map(|ink| ink[shade].0), 0.95);
    let shade = usize::from(heaviest(1) > heaviest(0));
    let side = |(cells, ink): (_, &[(f32, f32); 2])| {
        let (amount, room) = ink[shade];
        Side { cells, weight: NOISE + amount / room.max(40.0) }
    };
    let mut sides: Vec<Side> = neighbours(grid.size).zip(&inks).map(side).collect();
    sides.sort_by(|a, b| a.weight.total_cmp(&b.weight));
    sides
}

/// The brightness of each pixel across the line between two cells, away from its ends.
fn cross_section(picture: &Bitmap, grid: &Grid, (a, b): (usize, usize)) -> Vec<f32> {
    let ((left, top), (right, bottom)) = (grid.centre(a), grid.centre(b));
    let (x, y) = ((left + right) / 2.0, (top + bottom) / 2.0);
    let reach = (grid.x.pitch * REACH).round().max(2.0) as i32;
    let brightness = |across: i32| {
        median((-10..=10).map(|step| {
            let (across, along) = (across as f32, step as f32 * 0.028 * grid.x.pitch);
            let (dx, dy) = if b == a + 1 { (across, along) } else { (along, across) };
            luma(colour_at(picture, x + dx, y + dy))
        }))
    };
    (-reach..=reach).map(brightness).collect()
}
