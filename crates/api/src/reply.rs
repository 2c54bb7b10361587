//! What goes back to the page.

use std::fmt;

use bezzel_engine::GaveUp;
use serde::Serialize;

use crate::{
    ExplainReport, GradeReport, HintReport, SolveReport,
    drills::{DrillReport, JudgeReport},
    explorer::{NQueensFamilies, NQueensHeat, NQueensLevel, NQueensRecipe},
    formats::{ReadReport, Written},
    nqueens::{NQueensHint, NQueensSolution},
    reports::Generated,
    setter::{InspectReport, TweakList},
    techniques::TechniqueList,
};
#[cfg(feature = "media")]
use crate::{picture::PictureReport, print::Printed};

/// One line of an answer: any number of `progress`, then one `ok` or `error`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Progress(f32),
    Ok(Box<Answer>),
    Error(Failure),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Answer {
    Generated(Generated),
    Solve(SolveReport),
    Grade(GradeReport),
    Explain(ExplainReport),
    Hint(Box<HintReport>),
    Drill(Box<DrillReport>),
    Judge(Box<JudgeReport>),
    Read(ReadReport),
    #[cfg(feature = "media")]
    Picture(Box<PictureReport>),
    Written(Written),
    #[cfg(feature = "media")]
    Printed(Printed),
    Inspection(InspectReport),
    Tweaks(TweakList),
    Techniques(TechniqueList),
    NQueensHint(NQueensHint),
    NQueensSolution(NQueensSolution),
    NQueensFamilies(NQueensFamilies),
    NQueensHeat(NQueensHeat),
    NQueensLevel(NQueensLevel),
    NQueensRecipe(NQueensRecipe),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Failure {
    pub code: FailureCode,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum FailureCode {
    /// The request could not be read.
    Invalid,
    /// It was read, but what it asks for does not exist.
    Impossible,
    GaveUp,
    Cancelled,
    Busy,
    Internal,
}

impl Failure {
    pub fn new(code: FailureCode, message: impl fmt::Display) -> Self {
        Self { code, message: message.to_string() }
    }

    pub fn invalid(message: impl fmt::Display) -> Self {
        Self::new(FailureCode::Invalid, message)
    }
}

impl From<GaveUp> for Failure {
    fn from(error: GaveUp) -> Self {
        Self::new(FailureCode::GaveUp, error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Failure {}
