//! Colours, and the statistics taken of them.

use super::bitmap::Bitmap;
pub use super::bitmap::Colour;

/// The pixel under a point, or the nearest one if the point is outside.
pub fn colour_at(picture: &Bitmap, x: f32, y: f32) -> Colour {
    picture.at((x as u32).min(picture.width() - 1), (y as u32).min(picture.height() - 1))
}

/// The largest difference in any channel.
pub fn distance(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// Brightness as JPEG defines it, which is what compression harms least.
pub fn luma([red, green, blue]: Colour) -> f32 {
    0.299 * f32::from(red) + 0.587 * f32::from(green) + 0.114 * f32::from(blue)
}

/// The value with `share` of the others below it, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f32::max(count, 1.0)
}
