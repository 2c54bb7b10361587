//! Requests to make, solve and grade a puzzle.

use bezzel_engine::Watcher;
use serde::Deserialize;

use crate::{
    Failure, FailureCode, GradeReport, SolveReport,
    operation::{Operation, short_budget, usual_budget},
    reports::Generated,
    terms::{read_puzzle, read_recipe, read_seed},
};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GenerateRequest {
    size: usize,
    stars: usize,
    #[cfg_attr(test, ts(type = "Level"))]
    level: String,
    /// 64 bits in decimal, since a JavaScript number holds only 53.
    seed: String,
}

impl Operation for GenerateRequest {
    type Answer = Generated;

    fn answer(self, watcher: &mut dyn Watcher) -> Result<Generated, Failure> {
        let recipe = read_recipe(self.size, self.stars, &self.level)?;
        let puzzle = recipe
            .generate(read_seed(&self.seed)?, 0, &mut usual_budget(watcher))
            .map_err(|error| Failure::new(FailureCode::GaveUp, error))?;
        Ok(Generated::new(&puzzle, &recipe))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolveRequest {
    puzzle: String,
}

impl Operation for SolveRequest {
    type Answer = SolveReport;

    fn answer(self, watcher: &mut dyn Watcher) -> Result<SolveReport, Failure> {
        Ok(SolveReport::new(&read_puzzle(&self.puzzle)?, &mut usual_budget(watcher)))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GradeRequest {
    puzzle: String,
}

impl Operation for GradeRequest {
    type Answer = GradeReport;

    fn answer(self, watcher: &mut dyn Watcher) -> Result<GradeReport, Failure> {
        Ok(GradeReport::new(&read_puzzle(&self.puzzle)?, &mut short_budget(watcher)))
    }
}
