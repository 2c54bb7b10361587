//! Squares and their chess names.

use std::{fmt, str::FromStr};

use bezzel_words::{Argument, Message, ToMessage, message};

use crate::excerpt::excerpt;

const LETTERS: u64 = 26;

/// A square, named as in chess: `a1` is the bottom left. Files after `z` are `aa`, `ab` and so on.
///
/// Squares sort by file, then by rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    file: u32,
    rank: u32,
}

/// Text that does not name a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ParseSquareError(String);

impl ToMessage for ParseSquareError {
    fn message(&self) -> Message {
        message!("not-a-square", text = Argument::quoted(&self.0))
    }
}

impl Square {
    /// The square on a file and a rank, both counted from 0.
    pub const fn new(file: u32, rank: u32) -> Self {
        Self { file, rank }
    }

    /// The file, counted from 0 on the left.
    pub const fn file(self) -> u32 {
        self.file
    }

    /// The rank, counted from 0 at the bottom.
    pub const fn rank(self) -> u32 {
        self.rank
    }

    /// Whether a queen here attacks `other`. She does not attack her own square.
    pub const fn attacks(self, other: Self) -> bool {
        let across = self.file.abs_diff(other.file);
        let up = self.rank.abs_diff(other.rank);
        match (across, up) {
            (0, 0) => false,
            (0, _) | (_, 0) => true,
            _ => across == up,
        }
    }

    /// Her file, rank, rising and falling diagonal, each numbered below [`Self::line_count`].
    #[inline]
    pub(super) fn lines(self, size: u32) -> [usize; 4] {
        let (file, rank, size) = (self.file as usize, self.rank as usize, size as usize);
        [file, size + rank, 3 * size + rank - file, 4 * size + rank + file]
    }

    pub(super) fn line_count(size: u32) -> usize {
        6 * size as usize
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text.trim()).ok_or_else(|| ParseSquareError(excerpt(text)))
    }
}

fn parse(name: &str) -> Option<Square> {
    let (letters, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let file = letters.bytes().try_fold(0u64, |file, letter| {
        let value = letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a' + 1)?;
        file.checked_mul(LETTERS)?.checked_add(value.into())
    })?;
    let from_zero = |number: u64| u32::try_from(number.checked_sub(1)?).ok();
    Some(Square::new(from_zero(file)?, from_zero(digits.parse().ok()?)?))
}

/// Writes a file as spreadsheets write their columns.
fn write_file(f: &mut fmt::Formatter<'_>, file: u64) -> fmt::Result {
    if file >= LETTERS {
        write_file(f, file / LETTERS - 1)?;
    }
    write!(f, "{}", char::from(b'a' + (file % LETTERS) as u8))
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_file(f, self.file.into())?;
        write!(f, "{}", u64::from(self.rank) + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Square> for Argument {
    fn from(square: Square) -> Self {
        square.to_string().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_and_written() {
        for (name, file, rank) in [
            ("a1", 0, 0),
            ("h8", 7, 7),
            ("z26", 25, 25),
            ("aa27", 26, 26),
            ("zz1", 701, 0),
            ("aaa1", 702, 0),
        ] {
            assert_eq!(name.parse(), Ok(Square::new(file, rank)));
            assert_eq!(Square::new(file, rank).to_string(), name);
        }
        assert_eq!(" C5\r".parse(), Ok(Square::new(2, 4)));
        let farthest = Square::new(u32::MAX, u32::MAX);
        assert_eq!(farthest.to_string().parse(), Ok(farthest));
    }

    #[test]
    fn other_text_is_refused_and_quoted() {
        let too_far = ["a99999999999", "zzzzzzzzzzzzzzzzzzzz1"];
        let malformed = ["", "a", "5", "a0", "5a", "a-1", "a+1", "r1c1", "é1"];
        for text in malformed.into_iter().chain(too_far) {
            let message = text.parse::<Square>().unwrap_err().to_string();
            assert!(message.starts_with(&format!("{text:?} is not a square")));
        }
    }
}
