//! Why nothing was printed.

use bezzel_words::{Message, ToMessage, message};

use super::limits::{MAX_BOARDS, MAX_FONT_BYTES, MAX_TITLE};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Error {
    NoBoards,
    TooManyBoards,
    LongTitle(usize),
    ControlCharacter(char),
    MissingCharacter(char),
    LargeFont,
    NotAFont,
    DamagedFont(String),
    Cancelled,
}

impl ToMessage for Error {
    fn message(&self) -> Message {
        match *self {
            Self::NoBoards => message!("print-no-boards"),
            Self::TooManyBoards => message!("print-too-many-boards", max = MAX_BOARDS),
            Self::LongTitle(length) => {
                message!("print-long-title", length = length, max = MAX_TITLE)
            }
            Self::ControlCharacter(control) => {
                message!("print-control-character", code = code_point(control))
            }
            Self::MissingCharacter(missing) => {
                message!("print-missing-character", character = missing, code = code_point(missing))
            }
            Self::LargeFont => message!("print-large-font", max = MAX_FONT_BYTES >> 20),
            Self::NotAFont => message!("print-not-a-font"),
            Self::DamagedFont(ref detail) => {
                message!("print-damaged-font", detail = detail.as_str())
            }
            Self::Cancelled => message!("cancelled"),
        }
    }
}

/// "U+2605".
pub fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}
