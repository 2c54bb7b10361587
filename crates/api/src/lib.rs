//! All that the page may ask of the engine, as typed JSON. The command line prints the same
//! reports. This crate is internal to Bezzel: its JSON is stable, its Rust interface is not.

#[cfg(test)]
mod declarations;
mod drills;
mod explorer;
mod formats;
mod nqueens;
mod picture;
mod print;
mod reply;
mod reports;
mod request;
mod setter;
mod step;
mod terms;

pub use formats::{Written, star_note};
pub use nqueens::{NQueensHint, NQueensSolution};
pub use picture::MAX_PICTURE_TEXT;
pub use print::MAX_PRINT_TEXT;
pub use reply::{Answer, Failure, FailureCode, Reply};
pub use reports::{ExplainReport, Generated, GradeReport, HintReport, SolveReport, TechniqueList};
pub use request::handle;
pub use step::StepReport;
pub use terms::Verdict;
