//! Every solution that a position leads to, found by backtracking from file a.

use std::ops::ControlFlow;

use bezzel_words::{Message, ToMessage, message};

use super::{
    Position, Square,
    lines::{self, Lines},
};
use crate::{Budget, GaveUp};

/// The solutions that contain every queen of a position, in order of their ranks from file a.
#[derive(Clone, Debug)]
pub struct Completions {
    pub(super) start: Position,
    /// The queens by which families are told apart, if only one of each is wanted.
    pub(super) distinct_given: Option<Vec<Square>>,
}

/// The board is larger than [`Completions::MAX_SIZE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct TooLarge(u32);

impl ToMessage for TooLarge {
    fn message(&self) -> Message {
        message!("nqueens-too-large", size = self.0 as usize, max = Completions::MAX_SIZE as usize)
    }
}

impl Completions {
    /// The largest board.
    pub const MAX_SIZE: u32 = lines::MAX_SIZE;

    /// The completions of `position`.
    pub fn of(position: &Position) -> Result<Self, TooLarge> {
        if position.size() > Self::MAX_SIZE {
            return Err(TooLarge(position.size()));
        }
        Ok(Self { start: position.clone(), distinct_given: None })
    }

    /// Keeps only the first of the completions that are turns or mirrors of each other.
    #[must_use]
    pub fn distinct(mut self) -> Self {
        self.distinct_given.get_or_insert_with(|| self.start.queens().to_vec());
        self
    }

    /// Shows each one to `visit`, until it says to stop.
    pub fn for_each(
        &self,
        budget: &mut Budget,
        mut visit: impl FnMut(Position) -> ControlFlow<()>,
    ) -> Result<(), GaveUp> {
        let mut visit_wanted = |queens: &[Square]| {
            let solution = Position::from_valid(self.start.size(), queens.to_vec());
            match &self.distinct_given {
                Some(given) if !solution.leads_its_family(given) => ControlFlow::Continue(()),
                _ => visit(solution),
            }
        };
        extend(&mut self.start.queens().to_vec(), self.lines(), budget, &mut visit_wanted).map(drop)
    }

    /// Counts them one by one, and stops at `most`. A [`Census`](super::Census) is far faster.
    pub fn count_up_to(&self, most: u64, budget: &mut Budget) -> Result<u64, GaveUp> {
        let mut count = 0;
        self.for_each(budget, |_| {
            count += 1;
            if count < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(count.min(most))
    }

    /// The same completions in the same order, in groups that agree on the next `files` free files.
    pub fn split(&self, files: usize) -> impl Iterator<Item = Self> + use<> {
        let enough = self.start.queens().len().saturating_add(files);
        let mut stack = vec![self.clone()];
        std::iter::from_fn(move || {
            loop {
                let group = stack.pop()?;
                let (size, queens, lines) =
                    (group.start.size(), group.start.queens(), group.lines());
                let Some(file) = lines.first_free_file().filter(|_| queens.len() < enough) else {
                    return Some(group);
                };
                let bottom = stack.len();
                for queen in lines.safe_squares(file).filter(|&at| !lines.with(at).is_dead_end()) {
                    let start = Position::from_valid(size, [queens, &[queen]].concat());
                    stack.push(Self { start, distinct_given: group.distinct_given.clone() });
                }
                stack[bottom..].reverse();
            }
        })
    }

    pub(super) fn lines(&self) -> Lines {
        Lines::new(self.start.size(), self.start.queens())
    }
}

fn extend(
    queens: &mut Vec<Square>,
    lines: Lines,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&[Square]) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, GaveUp> {
    budget.spend(1)?;
    let Some(file) = lines.first_free_file() else {
        return Ok(visit(queens));
    };
    for queen in lines.safe_squares(file).filter(|&queen| !lines.with(queen).is_dead_end()) {
        queens.push(queen);
        if extend(queens, lines.with(queen), budget, visit)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
        queens.pop();
    }
    Ok(ControlFlow::Continue(()))
}
