//! The board to work on, and which of its solutions are wanted.

use anyhow::Result;
use bezzel_api::check_counted_size;
use bezzel_engine::nqueens::{Completions, ParseSquareError, Position, Square};

use crate::batch::Batch;

#[derive(clap::Args)]
#[command(mut_arg("json", |json| json.help("Print each result as one line of JSON")))]
#[command(mut_arg("effort", |effort| {
    effort.help("Work to spend before giving up; 1 is roughly a second [default: 60]")
}))]
pub struct Board {
    /// Number of queens, of files and of ranks
    #[arg(value_name = "N")]
    size: u32,

    /// Queens that every solution must have, such as c5,g4
    #[arg(long, value_name = "SQUARES")]
    given: Vec<String>,

    #[command(flatten)]
    pub batch: Batch,
}

#[derive(clap::Args)]
#[command(mut_arg("effort", |effort| effort.hide(true)))]
pub struct Wanted {
    #[command(flatten)]
    pub board: Board,

    /// Take solutions that are turns or mirrors of each other as one
    #[arg(long)]
    distinct: bool,
}

impl Board {
    /// Takes spaces as well as commas, so that a printed solution can be given back.
    pub fn position(&self) -> Result<Position> {
        let names = self.given.iter().flat_map(|list| list.split([',', ' ', '\t', '\r', '\n']));
        let given: Result<Vec<Square>, ParseSquareError> =
            names.filter(|name| !name.is_empty()).map(str::parse).collect();
        Ok(Position::new(self.size, given?)?)
    }
}

impl Wanted {
    pub fn completions(&self) -> Result<Completions> {
        check_counted_size(self.board.size)?;
        let all = Completions::of(&self.board.position()?)?;
        Ok(if self.distinct { all.distinct() } else { all })
    }
}
