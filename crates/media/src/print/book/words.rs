//! What a book says.

use std::ops::Range;

use bezzel_engine::Level;

use super::Book;
use crate::print::{Dress, Entry};

/// "1 star", "2 stars".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {}", plural(count, noun))
}

/// "one star", "two stars", and in figures past six.
fn spelled(count: usize, noun: &str) -> String {
    match ["no", "one", "two", "three", "four", "five", "six"].get(count) {
        Some(word) => format!("{word} {}", plural(count, noun)),
        None => counted(count, noun),
    }
}

pub fn plural(count: usize, noun: &str) -> String {
    format!("{noun}{}", if count == 1 { "" } else { "s" })
}

/// Boards by their printed numbers: "7", "1–10".
pub fn numbers(boards: &Range<usize>) -> String {
    match boards.len() {
        1 => boards.end.to_string(),
        _ => format!("{}–{}", boards.start + 1, boards.end),
    }
}

fn square(size: usize) -> String {
    format!("{size}×{size}")
}

fn level_name(level: Level) -> String {
    let (initial, rest) = level.id().split_at(1);
    initial.to_uppercase() + rest + if level == Level::Beyond { " master" } else { "" }
}

/// "Hard · 10×10 · 2 stars".
pub fn kind(Entry { puzzle, level, .. }: &Entry, dress: Dress) -> String {
    let facts = [square(puzzle.size()), counted(puzzle.stars(), dress.piece())];
    level.map(level_name).into_iter().chain(facts).collect::<Vec<_>>().join(" · ")
}

/// "a", or "a to b".
fn span<T: Ord + Copy>(
    values: impl Iterator<Item = T> + Clone,
    name: impl Fn(T) -> String,
) -> Option<String> {
    let (least, most) = (values.clone().min()?, values.max()?);
    Some(if least == most { name(least) } else { format!("{} to {}", name(least), name(most)) })
}

impl Book<'_> {
    /// "30 puzzles · 6×6 to 9×9 · Easy to Hard".
    pub(super) fn summary(&self) -> String {
        let facts = [
            Some(counted(self.entries.len(), "puzzle")),
            span(self.entries.iter().map(|entry| entry.puzzle.size()), square),
            span(self.entries.iter().filter_map(|entry| entry.level), level_name),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

pub fn rules(entries: &[Entry], dress: Dress, has_codes: bool) -> String {
    let (piece, stars) = (dress.piece(), entries[0].puzzle.stars());
    let (place, caption) = if entries.iter().all(|entry| entry.puzzle.stars() == stars) {
        (spelled(stars, piece), "")
    } else {
        (format!("the same number of {piece}s"), ", as given above the board")
    };
    let mut rules = format!(
        "Place {place} in every row, every column and every outlined region{caption}. \
         No two {piece}s may touch, not even at a corner."
    );
    if entries.iter().all(|entry| entry.level.is_some_and(|level| level < Level::Beyond)) {
        rules += " There is just one solution, and it needs no guessing.";
    }
    if has_codes {
        rules += " Scan a board’s code to play it with hints.";
    }
    rules
}
