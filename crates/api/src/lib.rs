//! All that the page may ask of the engine, as typed JSON. The command line prints the same
//! reports. This crate is internal to Bezzel: its JSON is stable, its Rust interface is not.

#[cfg(test)]
mod declarations;
mod dispatch;
mod drills;
mod explorer;
mod formats;
#[cfg(feature = "media")]
mod load;
mod nqueens;
#[cfg(feature = "media")]
mod picture;
#[cfg(feature = "media")]
mod print;
mod reply;
mod reports;
mod request;
mod setter;
mod step;
mod techniques;
mod terms;

pub use dispatch::handle;
pub use formats::{Written, star_note};
#[cfg(feature = "media")]
pub use load::{Load, MAX_FILE_REQUEST_BYTES, MAX_REQUEST_BYTES};
pub use reply::{Failure, FailureCode, Reply};
pub use reports::{ExplainReport, GradeReport, HintReport, SolveReport};
pub use step::StepReport;
pub use terms::Verdict;
