//! From a file's bytes to opaque pixels, within limits.

mod formats;
mod orientation;
#[cfg(test)]
mod tests;

use super::{bitmap::Bitmap, error::Error, limits::MAX_BYTES};
use formats::{Decoded, decoder_for};

/// How much of a file [`is_picture`] needs.
pub const SIGNATURE_BYTES: usize = 12;

/// A 4K screen is read as it is, and anything larger is shrunk.
const MOST_PIXELS_READ: u32 = 9_000_000;

pub fn is_picture(start: &[u8]) -> bool {
    decoder_for(start).is_some()
}

/// The picture, and the factor by which it was shrunk.
pub fn decode(file: &[u8]) -> Result<(Bitmap, u32), Error> {
    if file.len() > MAX_BYTES {
        return Err(Error::TooManyBytes);
    }
    let decoder = decoder_for(file).ok_or(Error::UnknownFormat)?;
    let Decoded { width, height, channels, samples, exif } = decoder(file)?;
    let picture = Bitmap::new(width, height, on_white(samples, channels));
    let picture = orientation::upright(picture, &exif.unwrap_or_default());
    let factor = (width * height).div_ceil(MOST_PIXELS_READ).saturating_sub(1).isqrt() + 1;
    Ok((picture.shrunk(factor), factor))
}

/// Red, green and blue for each pixel, with transparency counted as white.
fn on_white(samples: Vec<u8>, channels: usize) -> Vec<u8> {
    fn convert<const N: usize>(samples: &[u8], pixel: impl Fn([u8; N]) -> [u8; 3]) -> Vec<u8> {
        samples.as_chunks().0.iter().map(|&it| pixel(it)).collect::<Vec<_>>().into_flattened()
    }
    let blend = |ink: u8, alpha: u8| 255 - (u16::from(255 - ink) * u16::from(alpha) / 255) as u8;
    match channels {
        1 => convert(&samples, |[grey]| [grey; 3]),
        2 => convert(&samples, |[grey, alpha]| [blend(grey, alpha); 3]),
        3 => samples,
        _ => convert(&samples, |[red, green, blue, alpha]| {
            [blend(red, alpha), blend(green, alpha), blend(blue, alpha)]
        }),
    }
}
