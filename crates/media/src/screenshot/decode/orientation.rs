//! Cameras store a picture as the sensor lay, and note in its Exif data how to turn it.

use crate::screenshot::bitmap::Bitmap;

const ORIENTATION_TAG: u32 = 0x112;
const ENTRY_BYTES: usize = 12;

pub fn upright(stored: Bitmap, exif: &[u8]) -> Bitmap {
    let Some(orientation @ 2..=8) = orientation(exif) else { return stored };
    let is_on_its_side = orientation >= 5;
    let runs_leftwards = matches!(orientation, 2 | 3 | 7 | 8);
    let runs_upwards = matches!(orientation, 3 | 4 | 6 | 7);

    let swap = |x, y| if is_on_its_side { (y, x) } else { (x, y) };
    let (width, height) = swap(stored.width(), stored.height());
    Bitmap::from_fn(width, height, |x, y| {
        let (x, y) = swap(x, y);
        stored.at(
            if runs_leftwards { stored.width() - 1 - x } else { x },
            if runs_upwards { stored.height() - 1 - y } else { y },
        )
    })
}

/// Exif data is laid out as TIFF: a byte order, and the offset of a list of tagged entries.
fn orientation(exif: &[u8]) -> Option<u32> {
    let is_big_endian = match exif.first_chunk()? {
        b"MM\0*" => true,
        b"II*\0" => false,
        _ => return None,
    };
    let number = |at: usize, length: usize| {
        let bytes = exif.get(at..)?.get(..length)?.iter();
        let append = |number: u32, &byte: &u8| number << 8 | u32::from(byte);
        Some(if is_big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) })
    };
    let list = number(4, 4)? as usize;
    let mut entries = (0..number(list, 2)? as usize).map(|index| list + 2 + index * ENTRY_BYTES);
    let entry = entries.find(|&entry| number(entry, 2) == Some(ORIENTATION_TAG))?;
    number(entry + 8, 2)
}
