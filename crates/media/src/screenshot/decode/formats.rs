//! PNG, JPEG and WebP. Each is refused from its header alone if it is too large.

use std::{fmt::Display, io::Cursor};

use image_webp::WebPDecoder;
use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use crate::screenshot::{
    error::Error,
    limits::{MAX_PIXELS, MAX_SIDE},
};

/// A picture as its file has it.
pub struct Decoded {
    pub width: u32,
    pub height: u32,
    /// 1 for grey and 3 for colour, or one more with alpha.
    pub channels: usize,
    /// A byte for each channel of each pixel, row by row.
    pub samples: Vec<u8>,
    pub exif: Option<Vec<u8>>,
}

type Decoder = fn(&[u8]) -> Result<Decoded, Error>;

pub fn decoder_for(start: &[u8]) -> Option<Decoder> {
    if start.starts_with(b"\x89PNG\r\n\x1A\n") {
        Some(png)
    } else if start.starts_with(b"\xFF\xD8\xFF") {
        Some(jpeg)
    } else if start.starts_with(b"RIFF") && start.get(8..12) == Some(b"WEBP") {
        Some(webp)
    } else {
        None
    }
}

fn png(file: &[u8]) -> Result<Decoded, Error> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let pixels = count_pixels(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; pixels * channels];
    reader.next_frame(&mut samples).map_err(damaged)?;
    let exif = reader.info().exif_metadata.as_deref().map(Vec::from);
    Ok(Decoded { width, height, channels, samples, exif })
}

fn jpeg(file: &[u8]) -> Result<Decoded, Error> {
    let options = DecoderOptions::default()
        .jpeg_set_out_colorspace(ColorSpace::RGB)
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let header = decoder.info().expect("the headers have been decoded");
    let (width, height) = (header.width.into(), header.height.into());
    let mut samples = vec![0; count_pixels(width, height)? * 3];
    decoder.decode_into(&mut samples).map_err(damaged)?;
    Ok(Decoded { width, height, channels: 3, samples, exif: header.exif_data })
}

fn webp(file: &[u8]) -> Result<Decoded, Error> {
    let mut decoder = WebPDecoder::new(Cursor::new(file)).map_err(damaged)?;
    // Otherwise a chunk is given all the memory that it claims to need.
    decoder.set_memory_limit(file.len());
    let (width, height) = decoder.dimensions();
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    let mut samples = vec![0; count_pixels(width, height)? * channels];
    decoder.read_image(&mut samples).map_err(damaged)?;
    let exif = decoder.exif_metadata().unwrap_or_default();
    Ok(Decoded { width, height, channels, samples, exif })
}

fn count_pixels(width: u32, height: u32) -> Result<usize, Error> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_PIXELS {
        Err(Error::TooManyPixels(width, height))
    } else if width.max(height) > MAX_SIDE {
        Err(Error::TooLong(width, height))
    } else {
        Ok(pixels as usize)
    }
}

fn damaged(cause: impl Display) -> Error {
    Error::Damaged(cause.to_string().trim().to_owned())
}
