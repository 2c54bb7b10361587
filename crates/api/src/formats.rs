//! Puzzles read from text, and written as text.

use bezzel_engine::{
    Budget, Cell, Puzzle,
    format::{self, Format, Imported, StarCount},
};
use serde::Serialize;

use crate::{Failure, FailureCode, terms::names};

/// The page lists what it has read, and a longer list would help nobody.
const MOST_LISTED: usize = 100;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadReport {
    pub puzzles: Vec<ReadPuzzle>,
    /// Each begins with its line number.
    pub problems: Vec<String>,
    /// How many more puzzles and problems there were.
    pub unlisted: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadPuzzle {
    pub puzzle: String,
    pub placed: Vec<String>,
    pub dots: Vec<String>,
    /// Says which number of stars was taken and why, if the source did not state it.
    pub note: Option<String>,
}

impl ReadReport {
    pub fn new(text: &str, stars: Option<usize>, budget: &mut Budget) -> Self {
        let found = format::read(text);
        let unlisted = found.len().saturating_sub(MOST_LISTED);
        let mut report = Self { puzzles: Vec::new(), problems: Vec::new(), unlisted };
        for found in found.into_iter().take(MOST_LISTED) {
            match found.reading.and_then(|reading| Ok(reading.settle(stars, budget)?)) {
                Ok(imported) => report.puzzles.push((&imported).into()),
                Err(error) => report.problems.push(format!("Line {}: {error}", found.line)),
            }
        }
        report
    }
}

impl From<&Imported> for ReadPuzzle {
    fn from(imported: &Imported) -> Self {
        Self {
            puzzle: imported.puzzle.to_string(),
            placed: names(&imported.stars),
            dots: names(&imported.empties),
            note: star_note(imported),
        }
    }
}

/// Which number of stars was taken and why, where the source did not state it.
pub fn star_note(imported: &Imported) -> Option<String> {
    let why = match imported.star_count {
        StarCount::Given => "as you asked",
        StarCount::OnlyUnique => "the only count that gives exactly one solution",
        StarCount::Default => "the default, since the solutions single out no count",
        _ => return None,
    };
    let stars = imported.puzzle.stars();
    Some(format!("took {stars} star{}, {why}", if stars == 1 { "" } else { "s" }))
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Written {
    pub puzzle: String,
    pub text: String,
}

impl Written {
    pub fn new(
        format: Format,
        puzzle: &Puzzle,
        placed: &[Cell],
        dots: &[Cell],
    ) -> Result<Self, Failure> {
        let text = format
            .write(puzzle, placed, dots)
            .map_err(|error| Failure::new(FailureCode::Impossible, error))?;
        Ok(Self { puzzle: puzzle.to_string(), text })
    }
}
