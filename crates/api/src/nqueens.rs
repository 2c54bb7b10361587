//! The answers about Eight Queens.

use bezzel_engine::Budget;
use bezzel_engine::nqueens::{Advice, AdviceError, Completions, Line, Position, Square};
use serde::Serialize;

use crate::{
    Failure, FailureCode,
    terms::{names, read_all},
};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NQueensHint {
    #[cfg_attr(test, ts(type = "number"))]
    pub completions: u128,
    pub lift: Vec<String>,
    pub look: Option<NQueensLine>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NQueensLine {
    #[cfg_attr(test, ts(type = r#""rank" | "file""#))]
    pub kind: &'static str,
    pub index: u32,
    pub safe: Vec<String>,
}

impl NQueensHint {
    pub fn new(
        size: u32,
        given: &[String],
        placed: &[String],
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let advice = Advice::new(&position(size, given)?, &read_all(placed)?, budget);
        Ok(match advice.map_err(no_advice)? {
            Advice::Solved => Self { completions: 1, lift: Vec::new(), look: None },
            Advice::Lift(queens) => Self { completions: 0, lift: names(&queens), look: None },
            Advice::Look { completions, line, safe, .. } => {
                let (kind, index) = match line {
                    Line::Rank(index) => ("rank", index),
                    Line::File(index) => ("file", index),
                };
                let look = Some(NQueensLine { kind, index, safe: names(&safe) });
                Self { completions, lift: Vec::new(), look }
            }
        })
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NQueensSolution {
    pub solution: Option<Vec<String>>,
}

impl NQueensSolution {
    pub fn new(size: u32, given: &[String], budget: &mut Budget) -> Result<Self, Failure> {
        let position = position(size, given)?;
        // The page has no use for a solution too long to draw.
        Completions::of(&position).map_err(Failure::invalid)?;
        let found = position.completion(budget)?;
        Ok(Self { solution: found.map(|solution| names(solution.queens())) })
    }
}

pub fn position(size: u32, given: &[String]) -> Result<Position, Failure> {
    Position::new(size, read_all::<Square>(given)?).map_err(Failure::invalid)
}

fn no_advice(error: AdviceError) -> Failure {
    let code = match error {
        AdviceError::Unsolvable => FailureCode::Impossible,
        AdviceError::GaveUp(_) => FailureCode::GaveUp,
        _ => FailureCode::Invalid,
    };
    Failure::new(code, error)
}
