//! From a file's bytes to opaque pixels, within limits.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage, Rgba,
    metadata::Orientation,
};

use super::{
    error::Error,
    limits::{MAX_BYTES, MAX_PIXELS, MAX_SIDE},
};

/// How much of a file [`is_picture`] needs.
pub const SIGNATURE_BYTES: usize = 12;

/// A 4K screen is read as it is, and anything larger is shrunk.
const MOST_PIXELS_READ: u32 = 9_000_000;

pub fn is_picture(start: &[u8]) -> bool {
    format(start).is_some()
}

fn format(start: &[u8]) -> Option<ImageFormat> {
    image::guess_format(start).ok().filter(ImageFormat::reading_enabled)
}

/// The picture, and the factor by which it was shrunk.
pub fn decode(file: &[u8]) -> Result<(RgbImage, u32), Error> {
    if file.len() > MAX_BYTES {
        return Err(Error::TooManyBytes);
    }
    let damaged = |error: ImageError| Error::Damaged(error.to_string().trim().to_owned());
    let format = format(file).ok_or(Error::UnknownFormat)?;
    let mut decoder =
        ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(Error::TooManyPixels(width, height));
    }
    if width.max(height) > MAX_SIDE {
        return Err(Error::TooLong(width, height));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut decoded = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    decoded.apply_orientation(orientation);
    let factor = (width * height).div_ceil(MOST_PIXELS_READ).saturating_sub(1).isqrt() + 1;
    Ok((shrink(on_white(decoded), factor), factor))
}

fn on_white(decoded: DynamicImage) -> RgbImage {
    if let DynamicImage::ImageRgb8(opaque) = decoded {
        return opaque;
    }
    let clear = decoded.into_rgba8();
    RgbImage::from_fn(clear.width(), clear.height(), |x, y| {
        let Rgba([red, green, blue, alpha]) = clear[(x, y)];
        let blend = |channel: u8| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8;
        Rgb([blend(red), blend(green), blend(blue)])
    })
}

fn shrink(picture: RgbImage, factor: u32) -> RgbImage {
    if factor == 1 {
        return picture;
    }
    let (width, height) = (picture.width().div_ceil(factor), picture.height().div_ceil(factor));
    image::imageops::thumbnail(&picture, width, height)
}
