//! Levels of difficulty.

use std::{fmt, str::FromStr};

use bezzel_words::{Argument, Message, ToMessage, message};

use crate::excerpt::excerpt;

/// A puzzle's level is the first whose techniques, with all easier ones, finish it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The rules alone.
    Easy,
    /// One cell or one line weighed against one unit.
    Medium,
    /// All the ways to fill a unit, or several regions counted together.
    Hard,
    /// One further idea that a person can see at a glance, such as a count over several lines.
    Expert,
    /// A supposition, followed step by step to a contradiction.
    Master,
    /// No technique finishes it.
    Beyond,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &'static [Self] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Beyond];

    /// The name used on the command line and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Beyond => "beyond",
        }
    }

    pub(crate) fn below(self) -> Option<Self> {
        Self::ALL.iter().copied().rfind(|&level| level < self)
    }
}

/// Text that is not a level's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ParseLevelError(String);

impl ToMessage for ParseLevelError {
    fn message(&self) -> Message {
        message!("not-a-level", text = Argument::quoted(&self.0))
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |level: &Self| level.id().eq_ignore_ascii_case(text.trim());
        let level = Self::ALL.iter().copied().find(named);
        level.ok_or_else(|| ParseLevelError(excerpt(text)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl From<Level> for Argument {
    fn from(level: Level) -> Self {
        level.id().into()
    }
}
