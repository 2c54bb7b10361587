//! Solving as a person does: by named techniques, each with its evidence.

mod deduction;
#[cfg(test)]
mod diagram;
mod flow;
mod grade;
mod hint;
mod solver;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod words;

pub use grade::{Grade, grade};
pub use hint::{Hint, HintError, hint};
pub(crate) use solver::Solver;
pub use step::Step;
pub use techniques::Technique;
pub use words::Vocabulary;
