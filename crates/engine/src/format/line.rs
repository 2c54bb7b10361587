//! Line form: `<n>x<n>/<stars>/<a letter for each cell>`.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{ParseError, excerpt};
use crate::{Cell, Puzzle};

/// A to Z, then a to z.
pub(crate) fn region_letter(region: usize) -> char {
    let region = region as u8;
    char::from(if region < 26 { b'A' + region } else { b'a' + (region - 26) })
}

impl FromStr for Puzzle {
    type Err = ParseError;

    /// Reads line form. Anything after the first space is a comment.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = text.split_whitespace().next().unwrap_or_default();
        let mut parts = word.splitn(3, '/');
        let (Some(shape), Some(stars), Some(letters)) = (parts.next(), parts.next(), parts.next())
        else {
            return Err(ParseError::NotAPuzzle { found: excerpt(text.trim()) });
        };
        let size = read_size(shape)?;
        let stars = stars.parse().map_err(|_| ParseError::Stars { found: excerpt(stars) })?;
        let stray = letters.chars().enumerate().find(|(_, letter)| !letter.is_ascii_alphabetic());
        if let Some((at, found)) = stray.filter(|_| size > 0) {
            return Err(ParseError::Letter { found, cell: Cell::new(at / size, at % size) });
        }
        Ok(Puzzle::new(size, stars, letters.as_bytes())?)
    }
}

fn read_size(shape: &str) -> Result<usize, ParseError> {
    let read = || {
        let (width, height) = shape.split_once(['x', 'X', '×'])?;
        Some((width.parse().ok()?, height.parse().ok()?))
    };
    match read() {
        Some((width, height)) if width == height => Ok(width),
        Some((width, height)) => Err(ParseError::NotSquare { width, height }),
        None => Err(ParseError::Size { found: excerpt(shape) }),
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}/{1}/", self.size(), self.stars())?;
        self.regions().iter().try_for_each(|&region| f.write_char(region_letter(region.into())))
    }
}
