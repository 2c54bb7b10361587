//! Solving as a person does: by named techniques, each with its evidence.

mod band;
mod chain;
mod deduction;
#[cfg(test)]
mod diagram;
mod drill;
mod easiest;
mod explain;
mod flow;
mod grade;
mod hint;
mod judge;
mod pass;
mod path;
mod solver;
mod step;
mod sweep;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod ways;
mod words;

pub(crate) use chain::dead_end;
pub use drill::Drill;
pub use explain::{Explanation, explain};
pub use grade::{Grade, grade};
pub use hint::{Hint, HintError, hint};
pub use judge::{Attempt, Judgement, Mark, Ruling};
pub(crate) use solver::Solver;
pub use step::Step;
pub use technique::{ParseTechniqueError, Technique};
pub use words::Vocabulary;
