//! What to tell a player: where to look next, or which queens to lift.

use bezzel_words::{Message, ToMessage, message};

use super::{Completions, Line, Position, PositionError, Square, TooLarge};
use crate::{Budget, GaveUp};

/// The way forward from a player's position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Every queen is in place.
    Solved,
    /// The position can be completed.
    #[non_exhaustive]
    Look {
        /// In how many ways.
        completions: u128,
        /// The queenless line with the fewest safe squares; among equals, the highest rank.
        line: Line,
        /// Those squares.
        safe: Vec<Square>,
    },
    /// The position cannot be completed until these queens are lifted. No fewer would do, and
    /// among equally few these are the ones that leave the earliest queens standing.
    Lift(Vec<Square>),
}

/// Why there is no [`Advice`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.message())]
pub enum AdviceError {
    /// The player's queens cannot stand on the board.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The board is too large for its completions to be counted.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// Lifting all of the player's queens would not help.
    Unsolvable,
    /// The budget ran out.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

impl ToMessage for AdviceError {
    fn message(&self) -> Message {
        match self {
            Self::Position(error) => error.message(),
            Self::TooLarge(error) => error.message(),
            Self::Unsolvable => message!("nqueens-unsolvable"),
            Self::GaveUp(error) => error.message(),
        }
    }
}

impl Advice {
    /// Advises a player who has added `placed`, in that order, to the locked queens of `given`.
    pub fn new(
        given: &Position,
        placed: &[Square],
        budget: &mut Budget,
    ) -> Result<Self, AdviceError> {
        let position = given.with(placed.iter().copied())?;
        let completions = Completions::of(&position)?;
        let Some((line, safe)) = tightest_line(&position) else {
            return Ok(Self::Solved);
        };
        match completions.count_up_to(u64::MAX, budget)? {
            0 => fewest_to_lift(given, placed, budget).map(Self::Lift),
            count => Ok(Self::Look { completions: count.into(), line, safe }),
        }
    }
}

fn tightest_line(position: &Position) -> Option<(Line, Vec<Square>)> {
    let ranks = (0..position.size()).rev().map(Line::Rank);
    let files = (0..position.size()).map(Line::File);
    ranks
        .chain(files)
        .filter(|line| !position.queens().iter().any(|&queen| line.contains(queen)))
        .map(|line| (line, position.safe_squares(line)))
        .min_by_key(|(_, safe)| safe.len())
}

fn fewest_to_lift(
    given: &Position,
    placed: &[Square],
    budget: &mut Budget,
) -> Result<Vec<Square>, AdviceError> {
    if can_be_completed(given, budget)? {
        for keep in (0..placed.len()).rev() {
            if let Some(kept) = completable_with(given, placed, keep, budget)? {
                let lifted = placed.iter().filter(|queen| !kept.queens().contains(queen));
                return Ok(lifted.copied().collect());
            }
        }
    }
    Err(AdviceError::Unsolvable)
}

fn can_be_completed(position: &Position, budget: &mut Budget) -> Result<bool, AdviceError> {
    Ok(Completions::of(position)?.count_up_to(1, budget)? == 1)
}

/// `position` with the earliest `keep` of `candidates` that leave it completable.
fn completable_with(
    position: &Position,
    candidates: &[Square],
    keep: usize,
    budget: &mut Budget,
) -> Result<Option<Position>, AdviceError> {
    if keep == 0 {
        return Ok(can_be_completed(position, budget)?.then(|| position.clone()));
    }
    for (index, &queen) in candidates[..=candidates.len() - keep].iter().enumerate() {
        budget.spend(2)?;
        let later = &candidates[index + 1..];
        let found = completable_with(&position.with([queen])?, later, keep - 1, budget)?;
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
