//! What the Eight Queens explorer shows, and its fresh levels.

use std::ops::{ControlFlow, RangeInclusive};

use bezzel_engine::Budget;
use bezzel_engine::nqueens::{Completions, Position, Square, even_then_odd};
use serde::Serialize;

use crate::{Failure, FailureCode, nqueens::position, terms::names};

/// Every solution of these sizes is visited while the player waits.
const LISTED_SIZES: RangeInclusive<u32> = 1..=12;
const LEVEL_SIZES: RangeInclusive<u32> = 8..=12;
const RECIPE_SIZES: RangeInclusive<u32> = 4..=1000;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NQueensFamilies {
    pub total: usize,
    pub families: Vec<NQueensFamily>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NQueensFamily {
    /// The first member's rank on each file, from 0.
    pub ranks: Vec<u32>,
    pub members: usize,
}

impl NQueensFamilies {
    pub fn new(size: u32, budget: &mut Budget) -> Result<Self, Failure> {
        let mut families = Vec::new();
        completions(size, LISTED_SIZES, &[])?.distinct().for_each(budget, |first| {
            families.push(NQueensFamily {
                ranks: ranks(first.queens()),
                members: first.family().len(),
            });
            ControlFlow::Continue(())
        })?;
        Ok(Self { total: families.iter().map(|family| family.members).sum(), families })
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NQueensHeat {
    pub completions: u32,
    /// By file and then rank, the completions with a queen there.
    pub through: Vec<Vec<u32>>,
}

impl NQueensHeat {
    pub fn new(size: u32, given: &[String], budget: &mut Budget) -> Result<Self, Failure> {
        let all = completions(size, LISTED_SIZES, given)?;
        let mut heat =
            Self { completions: 0, through: vec![vec![0; size as usize]; size as usize] };
        all.for_each(budget, |solution| {
            heat.completions += 1;
            for queen in solution.queens() {
                heat.through[queen.file() as usize][queen.rank() as usize] += 1;
            }
            ControlFlow::Continue(())
        })?;
        Ok(heat)
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NQueensLevel {
    pub given: Vec<String>,
}

impl NQueensLevel {
    pub fn new(size: u32, seed: u64, budget: &mut Budget) -> Result<Self, Failure> {
        let level = completions(size, LEVEL_SIZES, &[])?.narrow_to_one(seed, budget)?;
        Ok(Self { given: names(level.ok_or_else(no_solution)?.queens()) })
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NQueensRecipe {
    pub recipe: Vec<u32>,
    pub clashes: Vec<[String; 2]>,
    pub construction: Vec<u32>,
}

impl NQueensRecipe {
    pub fn new(size: u32, budget: &mut Budget) -> Result<Self, Failure> {
        let construction = sized(size, RECIPE_SIZES, &[])?.completion(budget)?;
        let construction = ranks(construction.ok_or_else(no_solution)?.queens());
        let recipe = even_then_odd(size);
        let mut clashes = Vec::new();
        for (index, queen) in recipe.iter().enumerate() {
            let attacked = recipe[index..].iter().filter(|other| queen.attacks(**other));
            clashes.extend(attacked.map(|other| [queen.to_string(), other.to_string()]));
        }
        Ok(Self { recipe: ranks(&recipe), clashes, construction })
    }
}

fn sized(size: u32, sizes: RangeInclusive<u32>, given: &[String]) -> Result<Position, Failure> {
    if !sizes.contains(&size) {
        let (least, most) = sizes.into_inner();
        return Err(Failure::invalid(format!(
            "the size must be from {least} to {most}, not {size}"
        )));
    }
    position(size, given)
}

fn completions(
    size: u32,
    sizes: RangeInclusive<u32>,
    given: &[String],
) -> Result<Completions, Failure> {
    Completions::of(&sized(size, sizes, given)?).map_err(Failure::invalid)
}

fn ranks(queens: &[Square]) -> Vec<u32> {
    queens.iter().map(|queen| queen.rank()).collect()
}

fn no_solution() -> Failure {
    Failure::new(FailureCode::Impossible, "a board of this size has no solution")
}
