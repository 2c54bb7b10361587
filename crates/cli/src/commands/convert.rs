//! `bezzel convert`: from any format to another.

use anyhow::Result;
use bezzel_api::Written;
use bezzel_engine::{Cell, Puzzle, format::Format};

use crate::{
    batch::{Answer, Batch},
    input::Input,
    outcome::Status,
};

pub const EXAMPLES: &str = "\
Examples:
  bezzel convert 'https://puzz.link/p?starbattle/5/5/1/9bdic6kd'
  bezzel convert grid.txt --stars 2 --to puzzlink
  bezzel convert screenshot.png --to grid";

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,

    /// line, grid, puzzlink, pzprv3 or sbn; the last two keep the marks
    #[arg(long, value_name = "FORMAT", default_value_t = Format::Line)]
    to: Format,

    #[command(flatten)]
    batch: Batch,
}

impl Convert {
    pub fn run(self) -> Result<Status> {
        let Self { input, to, batch } = self;
        batch.answer_imported(input, move |read| {
            write(to, &read.puzzle, [&read.stars, &read.empties], batch)
        })
    }
}

pub fn write(
    format: Format,
    puzzle: &Puzzle,
    [stars, empties]: [&[Cell]; 2],
    batch: Batch,
) -> Answer {
    match Written::new(format, puzzle, stars, empties) {
        Ok(report) => {
            // A blank line keeps puzzles of several lines apart.
            let end = if report.text.contains('\n') { "\n\n" } else { "\n" };
            Answer::new(batch.format(&report, || format!("{}{end}", report.text)), Status::Fine)
        }
        Err(failure) => Answer::problem(failure, Status::Refused),
    }
}
