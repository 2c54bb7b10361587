//! Solving as a person does: by named techniques, each with its evidence.

mod band;
mod chain;
mod deduction;
#[cfg(test)]
mod diagram;
mod easiest;
mod explain;
mod flow;
mod grade;
mod hint;
mod path;
mod solver;
mod step;
mod sweep;
mod techniques;
#[cfg(test)]
mod tests;
mod ways;
mod words;

pub use explain::{Explanation, explain};
pub use grade::{Grade, grade};
pub use hint::{Hint, HintError, hint};
pub(crate) use solver::Solver;
pub use step::Step;
pub use techniques::Technique;
pub use words::Vocabulary;
