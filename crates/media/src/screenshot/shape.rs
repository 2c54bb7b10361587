//! Tells a queen or star from a cross or dot, by size and shape. Lengths are in cells.

use bezzel_engine::Mark;

use super::{
    grid::{SAMPLE_AREA, Sample},
    pixels::{Colour, mean, quantile},
};

/// Between these two widths, only its shape tells what a mark is.
const LEAST_STAR_WIDTH: f32 = 0.27;
const MOST_DOT_WIDTH: f32 = 0.36;
const LEAST_STAR_AREA: f32 = 0.045;
const MOST_OFF_CENTRE: f32 = 0.14;
/// Crowns and stars are heavier below their middle; dots and crosses are not.
const LEAST_STAR_SAG: f32 = 0.04;
const MOST_DOT_SAG: f32 = 0.02;

pub struct Unclear;

/// `texture` is the contrast that the region's pattern, or noise, reaches without any mark.
pub fn classify(samples: &[Sample], ground: Colour, texture: f32) -> Result<Option<Mark>, Unclear> {
    let middle = samples.iter().filter(|sample| !sample.is_on_rim());
    let peak = quantile(middle.map(|sample| sample.contrast(ground)), 0.995);
    let stands_out = peak >= 1.3 * texture + 19.0;
    if !stands_out {
        return Ok(None);
    }
    // Ink is what is about a third of the way from the ground, or the pattern, to the peak.
    let threshold = (0.35 * peak).max(texture + 0.3 * (peak - texture));
    let ink: Vec<&Sample> = samples.iter().filter(|it| it.contrast(ground) > threshold).collect();
    Shape::of(&ink).mark().map(Some)
}

struct Shape {
    off_centre: f32,
    longer_side: f32,
    shorter_side: f32,
    area: f32,
    /// The share of its outer ink that is level with its centre, or straight above or below it.
    on_axes: f32,
    /// How far its weight lies below its middle, as a share of its height.
    sag: f32,
}

impl Shape {
    fn of(ink: &[&Sample]) -> Self {
        let extent = |along: fn(&Sample) -> f32| {
            let [low, high] = [0.02, 0.98].map(|at| quantile(ink.iter().map(|it| along(it)), at));
            ((low + high) / 2.0, high - low)
        };
        let ((x, width), (y, height)) = (extent(|it| it.x), extent(|it| it.y));
        let places = ink.iter().map(|it| ((it.x - x).abs() / width, (it.y - y).abs() / height));
        let outer = places.filter(|(across, down)| across.max(*down) > 0.33);
        Self {
            off_centre: x.abs().max(y.abs()),
            longer_side: width.max(height),
            shorter_side: width.min(height),
            area: ink.len() as f32 * SAMPLE_AREA,
            on_axes: mean(outer.map(|(across, down)| f32::from(across.min(down) < 0.14))),
            sag: (mean(ink.iter().map(|it| it.y)) - y) / height.max(0.01),
        }
    }

    fn mark(&self) -> Result<Mark, Unclear> {
        let (is_solid, sags) = (self.area >= LEAST_STAR_AREA, self.sag >= LEAST_STAR_SAG);
        let is_small = self.longer_side < MOST_DOT_WIDTH;
        let is_dot = self.longer_side < LEAST_STAR_WIDTH
            || is_small && (self.sag < MOST_DOT_SAG || !is_solid);
        // Away from its centre, a cross has ink only towards the corners.
        let is_cross = self.on_axes < if sags { 0.12 } else { 0.22 };
        let is_star = is_solid && (sags || !is_small) && self.shorter_side > 0.8 * LEAST_STAR_WIDTH;
        if self.off_centre > MOST_OFF_CENTRE {
            Err(Unclear)
        } else if is_dot || is_cross {
            Ok(Mark::Empty)
        } else if is_star {
            Ok(Mark::Star)
        } else {
            Err(Unclear)
        }
    }
}
