//! The puzzles of one file, stream or argument.

use std::{
    io::{self, Cursor, Read},
    iter,
};

use bezzel_engine::Puzzle;

use super::{
    Entry, Place,
    text::{Line, Lines, MAX_LINE_BYTES},
};

pub type Entries = Box<dyn Iterator<Item = Entry> + Send>;

pub fn argument(position: usize, text: &str) -> Entries {
    let entries = file(&format!("argument {position}"), Ok(Cursor::new(text.to_owned())));
    Box::new(entries.map(|entry| Entry { place: Place { line: None, ..entry.place }, ..entry }))
}

/// Gives at least one entry, so that an empty file is not taken for a batch that went well.
pub fn file(name: &str, bytes: io::Result<impl Read + Send + 'static>) -> Entries {
    let place = Place { source: name.into(), line: None };
    let problem = match bytes.and_then(Lines::new) {
        Ok(lines) => {
            let reader =
                Reader { lines, place: place.clone(), has_puzzles: false, has_failed: false };
            let mut entries = reader.peekable();
            if entries.peek().is_some() {
                return Box::new(entries);
            }
            "there is no puzzle in it".to_owned()
        }
        Err(error) => format!("cannot read: {error}"),
    };
    Box::new(iter::once(Entry { place, puzzle: Err(problem) }))
}

struct Reader {
    lines: Lines,
    place: Place,
    has_puzzles: bool,
    has_failed: bool,
}

impl Reader {
    fn fail(&mut self, reason: &str) -> Result<Puzzle, String> {
        self.has_failed = true;
        Err(format!("cannot read: {reason}"))
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while !self.has_failed {
            self.place.line = Some(self.place.line.unwrap_or(0) + 1);
            let puzzle = match self.lines.read().transpose()? {
                Err(error) => self.fail(&error.to_string()),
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
    // Spreadsheets add quotes and separators.
    let mut words = line.split(is_blank).map(|word| word.trim_matches(['"', ',', ';']));
    let word = words.find(|word| !word.is_empty())?;
    (!word.starts_with('#')).then_some(word)
}
