//! One machine's share of a count.

use std::str::FromStr;

use bezzel_words::{Message, ToMessage, message};

/// Share I of M, written `I/M`. The counts of shares 1 to M add up to the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 0.
    pub(super) index: u64,
    pub(super) count: u64,
}

/// Text that does not name a shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct ParseShardError;

impl ToMessage for ParseShardError {
    fn message(&self) -> Message {
        message!("not-a-shard")
    }
}

impl Shard {
    /// The whole count.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    pub(super) fn take<T>(self, items: impl Iterator<Item = T>) -> Vec<T> {
        items.skip(self.index as usize).step_by(self.count as usize).collect()
    }
}

impl FromStr for Shard {
    type Err = ParseShardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |number: &str| number.trim().parse::<u32>().map_err(|_| ParseShardError);
        let (number, count) = text.split_once('/').ok_or(ParseShardError)?;
        let (number, count) = (u64::from(read(number)?), u64::from(read(count)?));
        let shard = (1..=count).contains(&number).then(|| Self { index: number - 1, count });
        shard.ok_or(ParseShardError)
    }
}
