//! From a command's INPUT arguments to a stream of puzzles.

mod source;
mod text;

use std::{
    ffi::{OsStr, OsString},
    fmt,
    fs::File,
    io::{self, IsTerminal},
    path::Path,
    sync::Arc,
};

use anyhow::{Result, bail};
use bezzel_engine::Puzzle;

/// A puzzle, or the reason why there is none at this place.
pub struct Entry {
    pub place: Place,
    pub puzzle: Result<Puzzle, String>,
}

#[derive(Clone)]
pub struct Place {
    source: Arc<str>,
    line: Option<u64>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}", self.source),
            None => f.write_str(&self.source),
        }
    }
}

#[derive(clap::Args)]
pub struct Input {
    /// A puzzle in line form, a file with one on each line, or - for standard input (the default)
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
}

impl Input {
    /// Whether somebody will be typing the puzzles while the command runs.
    pub fn is_typed(&self) -> bool {
        self.inputs.iter().any(|input| input == "-") && io::stdin().is_terminal()
    }

    /// Reads lazily, opening each file when its turn comes.
    pub fn entries(mut self) -> Result<impl Iterator<Item = Entry> + Send + 'static> {
        if self.inputs.is_empty() {
            if io::stdin().is_terminal() {
                bail!(
                    "no puzzle given. Name a puzzle or a file, pipe some in, or use - to type them:\n  \
                     bezzel solve 6x6/1/AAABBBAAAABBAACBBBDDCCBBDDEEEBDDFFFF\n  \
                     bezzel generate --size 8 | bezzel grade"
                );
            }
            self.inputs.push("-".into());
        }
        Ok(self.inputs.into_iter().zip(1..).flat_map(|(input, position)| open(&input, position)))
    }
}

fn open(input: &OsStr, position: usize) -> source::Entries {
    let path = Path::new(input);
    if input == "-" {
        source::file("stdin", Ok(io::stdin()))
    } else if let Some(text) = input.to_str().filter(|text| is_inline(text) && !path.is_file()) {
        source::argument(position, text)
    } else {
        source::file(&path.display().to_string(), File::open(path))
    }
}

/// Whether an argument starts as line form does, with a size such as `8x8/`.
fn is_inline(argument: &str) -> bool {
    let is_number = |text: &str| text.parse::<u64>().is_ok();
    let size = argument.trim_start().split_once('/').map(|(size, _)| size);
    size.and_then(|size| size.split_once(['x', 'X', '×']))
        .is_some_and(|(rows, columns)| is_number(rows) && is_number(columns))
}
