//! Backtracking over the safe squares, always on the file or rank that has fewest.

use std::collections::BTreeMap;

use super::{Room, Square};
use crate::{Budget, GaveUp};

/// With more queens to place, the safe squares are too many to keep, let alone to exhaust.
pub const MOST_QUEENS: usize = 1000;

/// The queens that complete the board, or `None` if no queens do.
pub fn run(room: &Room, budget: &mut Budget) -> Result<Option<Vec<Square>>, GaveUp> {
    let mut search = Search::new(room, budget)?;
    let is_solved = search.extend(budget)?;
    Ok(is_solved.then_some(search.queens))
}

struct Spot {
    square: Square,
    /// Indexes into [`Search::lines`].
    lines: [usize; 4],
    is_safe: bool,
}

#[derive(Default)]
struct Line {
    spots: Vec<usize>,
    safe_spots: usize,
    has_queen: bool,
}

struct Search {
    spots: Vec<Spot>,
    /// The free files and ranks, which each need a queen, and then the diagonals.
    lines: Vec<Line>,
    queens_wanted: usize,
    queens: Vec<Square>,
    /// The spots that are no longer safe, in the order in which they fell.
    trail: Vec<usize>,
}

impl Search {
    fn new(room: &Room, budget: &mut Budget) -> Result<Self, GaveUp> {
        let mut indexes = BTreeMap::new();
        let mut index_of = |line| {
            let next = indexes.len();
            *indexes.entry(line).or_insert(next)
        };
        // The free files and ranks are numbered first, even those with no safe square.
        for (&file, &rank) in room.files.iter().zip(&room.ranks) {
            let [file, rank, ..] = Square::new(file, rank).lines(room.size);
            _ = [file, rank].map(&mut index_of);
        }
        let mut spots = Vec::new();
        for &file in &room.files {
            budget.spend(room.ranks.len() as u64)?;
            let squares = room.ranks.iter().map(|&rank| Square::new(file, rank));
            for square in squares.filter(|&square| room.is_safe(square)) {
                let lines = square.lines(room.size).map(&mut index_of);
                spots.push(Spot { square, lines, is_safe: true });
            }
        }
        let mut lines: Vec<_> = indexes.values().map(|_| Line::default()).collect();
        for (index, spot) in spots.iter().enumerate() {
            for line in spot.lines {
                lines[line].spots.push(index);
                lines[line].safe_spots += 1;
            }
        }
        let queens_wanted = room.files.len();
        Ok(Self { spots, lines, queens_wanted, queens: Vec::new(), trail: Vec::new() })
    }

    fn extend(&mut self, budget: &mut Budget) -> Result<bool, GaveUp> {
        let open = (0..2 * self.queens_wanted).filter(|&line| !self.lines[line].has_queen);
        let Some(tightest) = open.min_by_key(|&line| self.lines[line].safe_spots) else {
            return Ok(true);
        };
        for along in 0..self.lines[tightest].spots.len() {
            let spot = self.lines[tightest].spots[along];
            if self.spots[spot].is_safe {
                budget.spend(1 + self.queens_wanted as u64 / 16)?;
                let fallen_before = self.trail.len();
                self.place(spot);
                if self.extend(budget)? {
                    return Ok(true);
                }
                self.take_back(spot, fallen_before);
            }
        }
        Ok(false)
    }

    fn place(&mut self, spot: usize) {
        self.queens.push(self.spots[spot].square);
        for line in self.spots[spot].lines {
            self.lines[line].has_queen = true;
            for along in 0..self.lines[line].spots.len() {
                let other = self.lines[line].spots[along];
                if std::mem::take(&mut self.spots[other].is_safe) {
                    self.spots[other].lines.iter().for_each(|&its| self.lines[its].safe_spots -= 1);
                    self.trail.push(other);
                }
            }
        }
    }

    fn take_back(&mut self, spot: usize, fallen_before: usize) {
        self.queens.pop();
        self.spots[spot].lines.iter().for_each(|&line| self.lines[line].has_queen = false);
        for other in self.trail.drain(fallen_before..) {
            self.spots[other].is_safe = true;
            self.spots[other].lines.iter().for_each(|&line| self.lines[line].safe_spots += 1);
        }
    }
}
