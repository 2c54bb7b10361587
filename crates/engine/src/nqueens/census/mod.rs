//! Counting solutions fast, in parts that callers share out among threads and machines.

mod families;
mod front;
mod half;
mod halves;
mod instructions;
mod pairs;
mod shard;
mod subsets;
mod tally;
#[cfg(test)]
mod tests;

use std::fmt;

use halves::Halves;
pub use instructions::Instructions;
pub use shard::{ParseShardError, Shard};
pub use tally::Tally;

use super::{Completions, Position, symmetry::Symmetry};
use crate::{Budget, GaveUp};

/// A prime, so that a part's splits follow no pattern and all parts take about equally long.
const MOST_PARTS: u64 = 2039;
/// A part is worth its set-up from this many splits.
const FEWEST_SPLITS: u64 = 32;
/// This makes hundreds or thousands of groups: enough to share out, and few enough to keep.
const FILES_FIXED_IN_A_GROUP: usize = 3;

/// A count of [`Completions`], cut into parts that can be done in any order, on any thread.
///
/// ```
/// use bezzel_engine::Budget;
/// use bezzel_engine::nqueens::{Census, Completions, Position, Shard, Tally};
///
/// let census = Census::new(&Completions::of(&Position::new(12, [])?)?, Shard::WHOLE);
/// let parts = (0..census.parts()).map(|part| census.count(part, &mut Budget::default()));
/// assert_eq!(parts.sum::<Result<Tally, _>>()?.total(), 14_200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Census {
    plan: Plan,
    instructions: Instructions,
}

enum Plan {
    /// Each part takes some of the splits of one position.
    Splits { job: Box<Job>, shard: Shard, parts: u64 },
    /// Each part counts the families that grow from one rim. A family is spread over many splits,
    /// so a shard made of splits would not hold a whole number of them.
    Rims(Vec<Position>),
    /// Each part lists a group. Given queens leave no symmetry to count families by.
    Groups(Vec<Completions>),
}

impl Census {
    /// Plans the count of one `shard` of `completions`.
    pub fn new(completions: &Completions, shard: Shard) -> Self {
        let position = &completions.start;
        let is_distinct = completions.distinct_given.is_some();
        let plan = if is_distinct && !position.queens().is_empty() {
            Plan::Groups(shard.take(completions.split(FILES_FIXED_IN_A_GROUP)))
        } else if is_distinct && shard != Shard::WHOLE {
            Plan::Rims(shard.take(families::rims(position.size())))
        } else {
            let job = Box::new(Job::new(position, is_distinct));
            let worthwhile = job.halves.split_count() / shard.count / FEWEST_SPLITS;
            Plan::Splits { job, shard, parts: (worthwhile | 1).min(MOST_PARTS) }
        };
        Self { plan, instructions: Instructions::best() }
    }

    /// Counts with these instructions rather than the best. The result is the same.
    #[must_use]
    pub fn using(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }

    /// The number of parts.
    pub fn parts(&self) -> usize {
        match &self.plan {
            Plan::Splits { parts, .. } => *parts as usize,
            Plan::Rims(rims) => rims.len(),
            Plan::Groups(groups) => groups.len(),
        }
    }

    /// Counts one part, numbered from 0. There is nothing to count past the last.
    pub fn count(&self, part: usize, budget: &mut Budget) -> Result<Tally, GaveUp> {
        match &self.plan {
            _ if part >= self.parts() => Ok(Tally::default()),
            Plan::Splits { job, shard, parts } => {
                let first = shard.index + shard.count * part as u64;
                job.count(first, shard.count * parts, self.instructions, budget)
            }
            Plan::Rims(rims) => Job::new(&rims[part], true).count(0, 1, self.instructions, budget),
            Plan::Groups(groups) => {
                Ok(Tally::of(groups[part].count_up_to(u64::MAX, budget)?.into(), 1))
            }
        }
    }
}

impl fmt::Debug for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Census")
            .field("parts", &self.parts())
            .field("instructions", &self.instructions)
            .finish_non_exhaustive()
    }
}

/// The completions of one position, or their families.
struct Job {
    position: Position,
    halves: Halves,
    /// Completions are alike if one of these turns the one into the other.
    symmetries: Vec<Symmetry>,
}

impl Job {
    fn new(position: &Position, is_distinct: bool) -> Self {
        let mut symmetries = families::symmetries_of(position);
        if !is_distinct {
            symmetries.truncate(1);
        }
        Self { position: position.clone(), halves: Halves::new(position), symmetries }
    }

    /// Counts the splits from `first` on, `step` apart.
    fn count(
        &self,
        first: u64,
        step: u64,
        instructions: Instructions,
        budget: &mut Budget,
    ) -> Result<Tally, GaveUp> {
        let splits = (0..).map(|turn| first + turn * step);
        let splits = splits.take_while(|&split| split < self.halves.split_count());
        let mut count = self.halves.count(splits, instructions, budget)?;
        if first == 0 {
            count += families::count_symmetric(&self.position, &self.symmetries[1..], budget)?;
        }
        Ok(Tally::of(count, self.symmetries.len()))
    }
}
