//! Dotted strings: `<size>x<stars>.<a letter for each cell>[.<metadata>]`.

use super::{
    error::{self, ParseError},
    line,
    reading::Reading,
};

/// `None` unless `word` begins as a dotted string does.
pub(super) fn read(word: &str) -> Option<Result<Reading, ParseError>> {
    let mut parts = word.split('.');
    let ((size, stars), letters) = (parts.next()?.split_once(['x', 'X'])?, parts.next()?);
    let read = || {
        let size = error::side(size, size)?;
        line::require_letters(letters, size)?;
        Reading::new(size, Some(error::stars(stars)?), letters.to_ascii_uppercase().as_bytes())
    };
    // A file's name, such as 8x8.txt, is too short to be one.
    (size.parse::<u8>().is_ok() && stars.parse::<u8>().is_ok() && letters.len() > 8).then(read)
}
