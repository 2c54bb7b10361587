//! The queens, stars, crosses and dots in the cells, told apart by size and shape.

use bezzel_engine::Mark;
use image::RgbImage;

use super::{
    grid::{Grid, SAMPLE_AREA, Sample},
    pixels::{Colour, distance, luma, mean, median, quantile},
};

/// Lengths are in cells. Between these two widths, only its shape tells what a mark is.
const LEAST_STAR_WIDTH: f32 = 0.27;
const MOST_DOT_WIDTH: f32 = 0.36;
const LEAST_STAR_AREA: f32 = 0.045;
const MOST_OFF_CENTRE: f32 = 0.14;
/// In levels of contrast, out of 255.
const STRONGEST_PATTERN: f32 = 55.0;
const LEAST_TWIN_LIKENESS: f32 = 0.92;
const MOST_CELLS_NAMED: usize = 5;

struct Unclear;

/// Each cell's mark, and any reason to doubt them.
pub fn read(
    picture: &RgbImage,
    grid: &Grid,
    grounds: &[Colour],
    regions: &[usize],
) -> (Vec<Option<Mark>>, Option<String>) {
    let cells = 0..grounds.len();
    let rim_contrast = |cell: usize| {
        let rim = grid.samples(picture, cell).into_iter().filter(Sample::is_on_rim);
        quantile(rim.map(|sample| contrast(&sample, grounds[cell])), 0.985)
    };
    let rims: Vec<f32> = cells.clone().map(rim_contrast).collect();
    // A queen can reach the rim, and fill a small region, so the whole board sets a ceiling.
    let ceiling = (2.5 * median(rims.iter().copied())).min(STRONGEST_PATTERN);

    let classify_cell = |cell: usize| {
        let fellows = cells.clone().filter(|&other| regions[other] == regions[cell]);
        let texture = median(fellows.map(|other| rims[other])).min(ceiling);
        classify(&grid.samples(picture, cell), grounds[cell], texture)
    };
    let by_shape: Vec<_> = cells.clone().map(classify_cell).collect();

    // A board draws all its queens alike, so a borderline mark is whatever its twins are.
    let ink = |cell: usize| -> Vec<f32> {
        let middle = grid.samples(picture, cell).into_iter().filter(|sample| !sample.is_on_rim());
        middle.map(|sample| contrast(&sample, grounds[cell])).collect()
    };
    let mark_of_twins = |cell: usize| {
        let own = ink(cell);
        let clear =
            cells.clone().filter_map(|other| Some((other, (*by_shape[other].as_ref().ok()?)?)));
        let mut twins =
            clear.filter(|&(other, _)| likeness(&own, &ink(other)) > LEAST_TWIN_LIKENESS);
        let (_, mark) = twins.next()?;
        twins.all(|(_, other)| other == mark).then_some(mark)
    };
    // A board with many unclear cells is in doubt anyway.
    let has_few_unclear = by_shape.iter().filter(|mark| mark.is_err()).count() <= MOST_CELLS_NAMED;
    let (mut marks, mut unclear) = (Vec::new(), Vec::new());
    for cell in cells.clone() {
        marks.push(match by_shape[cell] {
            Ok(mark) => mark,
            Err(Unclear) => has_few_unclear.then(|| mark_of_twins(cell)).flatten(),
        });
        if by_shape[cell].is_err() && marks[cell].is_none() {
            unclear.push(grid.cell(cell).to_string());
        }
    }
    let doubt = match unclear.len() {
        0 => None,
        1..=MOST_CELLS_NAMED => Some(format!("It is unclear what is in {}.", unclear.join(", "))),
        count => Some(format!("It is unclear what is in {count} of the cells.")),
    };
    (marks, doubt)
}

/// The cosine between two patterns of ink: 1 where they differ only in strength.
fn likeness(a: &[f32], b: &[f32]) -> f32 {
    let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    product(a, b) / (product(a, a) * product(b, b)).sqrt().max(f32::EPSILON)
}

/// Hue counts for less than brightness, since compression smears it.
fn contrast(sample: &Sample, ground: Colour) -> f32 {
    (luma(sample.colour) - luma(ground)).abs().max(0.6 * f32::from(distance(sample.colour, ground)))
}

/// `texture` is the contrast that the region's pattern, or noise, reaches without any mark.
fn classify(samples: &[Sample], ground: Colour, texture: f32) -> Result<Option<Mark>, Unclear> {
    let middle = samples.iter().filter(|sample| !sample.is_on_rim());
    let peak = quantile(middle.map(|sample| contrast(sample, ground)), 0.995);
    if peak < 1.3 * texture + 19.0 {
        return Ok(None);
    }
    let threshold = (0.35 * peak).max(texture + 0.3 * (peak - texture));
    let ink: Vec<&Sample> = samples.iter().filter(|it| contrast(it, ground) > threshold).collect();
    let extent = |along: fn(&Sample) -> f32| {
        let [low, high] = [0.02, 0.98].map(|at| quantile(ink.iter().map(|it| along(it)), at));
        ((low + high) / 2.0, high - low)
    };
    let ((x, width), (y, height)) = (extent(|it| it.x), extent(|it| it.y));
    if x.abs().max(y.abs()) > MOST_OFF_CENTRE {
        return Err(Unclear);
    }
    // Away from its centre, a cross has ink only towards the corners.
    let places = ink.iter().map(|it| ((it.x - x).abs() / width, (it.y - y).abs() / height));
    let outer = places.filter(|(across, down)| across.max(*down) > 0.33);
    let on_axes = mean(outer.map(|(across, down)| f32::from(across.min(down) < 0.14)));
    // Crowns and stars are heavier below their middle; dots and crosses are not.
    let sag = (mean(ink.iter().map(|it| it.y)) - y) / height.max(0.01);
    let is_solid = ink.len() as f32 * SAMPLE_AREA >= LEAST_STAR_AREA;
    let is_cross = on_axes < 0.12 || on_axes < 0.22 && sag < 0.04;
    let is_small_note = width.max(height) < MOST_DOT_WIDTH && (sag < 0.02 || !is_solid);
    if width.max(height) < LEAST_STAR_WIDTH || is_small_note || is_cross {
        Ok(Some(Mark::Empty))
    } else if width.max(height) < MOST_DOT_WIDTH && sag < 0.04 {
        Err(Unclear)
    } else if is_solid && width.min(height) > 0.8 * LEAST_STAR_WIDTH {
        Ok(Some(Mark::Star))
    } else {
        Err(Unclear)
    }
}
