//! From a command's INPUT arguments to a stream of puzzles.

mod text;

use std::{
    ffi::{OsStr, OsString},
    fmt,
    fs::File,
    io::{self, Cursor, IsTerminal, Read},
    iter,
    path::Path,
    sync::Arc,
};

use anyhow::{Result, bail};
use bezzel_engine::Puzzle;

use text::{Line, Lines, MAX_LINE_BYTES};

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

fn open(input: &OsStr, position: usize) -> Box<dyn Iterator<Item = Entry> + Send> {
    let path = Path::new(input);
    if input == "-" {
        Source::read("stdin", Some(0), Ok(io::stdin()))
    } else if let Some(text) = input.to_str().filter(|text| is_inline(text) && !path.is_file()) {
        Source::read(&format!("argument {position}"), None, Ok(Cursor::new(text.to_owned())))
    } else {
        Source::read(&path.display().to_string(), Some(0), File::open(path))
    }
}

/// Whether an argument starts as line form does, with a size such as `8x8/`.
fn is_inline(argument: &str) -> bool {
    let is_number = |text: &str| text.parse::<u64>().is_ok();
    let size = argument.trim_start().split_once('/').map(|(size, _)| size);
    size.and_then(|size| size.split_once(['x', 'X', '×']))
        .is_some_and(|(rows, columns)| is_number(rows) && is_number(columns))
}

/// The entries of one argument.
struct Source {
    lines: Lines,
    place: Place,
    has_puzzles: bool,
    has_failed: bool,
}

impl Source {
    fn read(
        name: &str,
        line: Option<u64>,
        bytes: io::Result<impl Read + Send + 'static>,
    ) -> Box<dyn Iterator<Item = Entry> + Send> {
        let place = Place { source: name.into(), line };
        match bytes.and_then(Lines::new) {
            Ok(lines) => Box::new(Self { lines, place, has_puzzles: false, has_failed: false }),
            Err(error) => {
                let place = Place { line: None, ..place };
                Box::new(iter::once(Entry { place, puzzle: Err(format!("cannot read: {error}")) }))
            }
        }
    }

    fn fail(&mut self, reason: impl fmt::Display) -> Result<Puzzle, String> {
        self.has_failed = true;
        Err(format!("cannot read: {reason}"))
    }
}

impl Iterator for Source {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while !self.has_failed {
            self.place.line = self.place.line.map(|line| line + 1);
            let puzzle = match self.lines.read().transpose()? {
                Err(error) => self.fail(error),
                Ok(Line::TooLong) => {
                    Err(format!("the line is longer than {} KiB", MAX_LINE_BYTES / 1024))
                }
                Ok(Line::Text(line)) => match first_word(&line) {
                    None => continue,
                    // Spares the user a complaint about each "line" of a picture or an archive.
                    Some(_) if !self.has_puzzles && line.contains('\0') => {
                        self.fail("this is not a text file")
                    }
                    Some(word) => word.parse::<Puzzle>().map_err(|error| error.to_string()),
                },
            };
            self.has_puzzles |= puzzle.is_ok();
            return Some(Entry { place: self.place.clone(), puzzle });
        }
        None
    }
}

/// The part of a line that holds its puzzle; `None` for a blank line or a comment.
fn first_word(line: &str) -> Option<&str> {
    // Joined files leave byte-order marks inside, web pages zero-width spaces, and DOS a Ctrl+Z.
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}');
    let word = line.split(is_blank).find(|word| !word.is_empty())?;
    (!word.starts_with('#')).then_some(word)
}
