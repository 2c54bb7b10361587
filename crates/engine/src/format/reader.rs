//! Finds the puzzles in a text, a line at a time.

use super::{block::first_block, error::ParseError, grid, one_line, reading::Reading};
use crate::excerpt::excerpt;

/// Lines are held back until it is clear what they are. No puzzle takes half as many as this.
const MOST_HELD: usize = 2400;

/// In bytes: enough for the largest board as an array on one line, and for one row of it.
const LONGEST_HELD: usize = 16_000;
const LONGEST_ROW: usize = 500;

/// A puzzle, or what is wrong with the text that stands in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The line on which it begins, counted from 1.
    pub line: u64,
    /// What is there.
    pub reading: Result<Reading, ParseError>,
}

/// Every puzzle in `text`, in any mix of formats.
pub fn read(text: &str) -> Vec<Found> {
    let (mut reader, text) = (Reader::default(), text.replace("\r\n", "\n"));
    let mut found: Vec<Found> =
        text.split(['\n', '\r']).flat_map(|line| reader.push(line)).collect();
    found.extend(reader.finish());
    found
}

/// Does what [`read`] does for a text of any length, in flat memory.
#[derive(Debug, Default)]
pub struct Reader {
    lines_seen: u64,
    has_found: bool,
    /// Lines that may be part of a grid, with their numbers.
    held: Vec<(u64, String)>,
}

impl Reader {
    /// Takes the next line, and gives whatever that completes.
    pub fn push(&mut self, line: &str) -> Vec<Found> {
        self.lines_seen += 1;
        // Joined files leave byte-order marks inside, web pages zero-width spaces, and DOS a Ctrl+Z.
        let line = line.replace(['\u{FEFF}', '\u{200B}', '\u{1A}'], "");
        let line = line.trim();
        let is_blank = line.chars().all(|symbol| symbol.is_whitespace() || ",;\"".contains(symbol));
        if is_blank || line.starts_with("```") || is_comment(line) {
            return Vec::new();
        }
        let Some(reading) = one_line::read(line) else {
            let kept = if line.len() > LONGEST_HELD { excerpt(line) } else { line.to_owned() };
            self.held.push((self.lines_seen, kept));
            return if self.held.len() < MOST_HELD {
                Vec::new()
            } else {
                self.release(MOST_HELD / 2)
            };
        };
        // One line above the first puzzle is a title, unless it looks like a puzzle gone wrong.
        if !self.has_found && matches!(self.held.as_slice(), [(_, title)] if is_title(title)) {
            self.held.clear();
        }
        let mut found = self.release(0);
        found.push(Found { line: self.lines_seen, reading });
        self.has_found = true;
        found
    }

    /// Gives whatever the end of the text completes.
    pub fn finish(&mut self) -> Vec<Found> {
        self.release(0)
    }

    /// Reads from the held lines until no more than `keep` are left.
    fn release(&mut self, keep: usize) -> Vec<Found> {
        let lines: Vec<&str> = self.held.iter().map(|(_, line)| line.as_str()).collect();
        let row = |line: &&str| grid::labels(if line.len() > LONGEST_ROW { "" } else { line });
        let rows: Vec<grid::Row> = lines.iter().map(row).collect();
        let (mut found, mut at) = (Vec::new(), 0);
        while at + keep < lines.len() {
            if let Some(block) = first_block(&lines[at..], &rows[at..]) {
                found.push(Found { line: self.held[at + block.start].0, reading: block.reading });
                at += block.end;
                continue;
            }
            // Text after a grid is a caption. With no grid, each line was meant as a puzzle.
            if found.is_empty() {
                let unread = self.held[at..lines.len() - keep].iter();
                let error = |text| Err(ParseError::Unrecognised { found: excerpt(text) });
                found
                    .extend(unread.map(|(line, text)| Found { line: *line, reading: error(text) }));
            }
            at = lines.len() - keep;
        }
        self.held.drain(..at);
        self.has_found |= !found.is_empty();
        found
    }
}

/// A row of pzprv3 marks may begin with `#` too, as may a line of a box drawing.
fn is_comment(line: &str) -> bool {
    let is_drawn =
        line.len() >= 7 && line.chars().all(|sign| "#+.| ".contains(sign)) && line.contains(' ');
    line.starts_with('#') && !is_drawn
}

fn is_title(line: &str) -> bool {
    !line.contains('/') && grid::read_task(&grid::labels(line)).is_none()
}
