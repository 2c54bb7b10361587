//! Draws the stars that a new puzzle is built around.

use super::random::Random;
use crate::{Budget, GaveUp, grid::Cells};

/// Odds against a swap that adds one more touch.
const RELUCTANCE: usize = 40;

/// `per_line` stars in every row and column, none touching.
///
/// Swapping the columns of two stars keeps the counts right. The walk may pass through layouts
/// whose stars touch, and favours no valid layout over another.
pub(super) fn draw<const W: usize>(
    size: usize,
    per_line: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Cells<W>, GaveUp> {
    let mut walk = Walk::new(size, per_line, random);
    loop {
        budget.spend(walk.stars.len() as u64)?;
        for _ in 0..walk.stars.len() * 4 {
            walk.try_swap(random);
        }
        if walk.touches == 0 {
            return Ok(walk.stars.iter().map(|&(row, column)| row * size + column).collect());
        }
    }
}

struct Walk {
    stars: Vec<(usize, usize)>,
    /// For each cell, the stars on or around it. The board has a margin of one cell.
    near: [[u8; 34]; 34],
    touches: usize,
}

impl Walk {
    fn new(size: usize, per_line: usize, random: &mut Random) -> Self {
        let mut columns: Vec<usize> = (0..size * per_line).map(|star| star % size).collect();
        random.shuffle(&mut columns);
        let stars = columns.iter().enumerate().map(|(star, &column)| (star / per_line, column));
        let mut walk = Self { stars: stars.collect(), near: [[0; 34]; 34], touches: 0 };
        for star in walk.stars.clone() {
            walk.put(star);
        }
        walk
    }

    fn try_swap(&mut self, random: &mut Random) {
        let (a, b) = (random.below(self.stars.len()), random.below(self.stars.len()));
        if a == b {
            return;
        }
        let before = self.touches;
        self.swap(a, b);
        if !(before..self.touches).all(|_| random.one_in(RELUCTANCE)) {
            self.swap(a, b);
        }
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.lift(self.stars[a]);
        self.lift(self.stars[b]);
        (self.stars[a].1, self.stars[b].1) = (self.stars[b].1, self.stars[a].1);
        self.put(self.stars[a]);
        self.put(self.stars[b]);
    }

    fn put(&mut self, (row, column): (usize, usize)) {
        self.touches += usize::from(self.near[row + 1][column + 1]);
        for line in &mut self.near[row..row + 3] {
            line[column..column + 3].iter_mut().for_each(|count| *count += 1);
        }
    }

    fn lift(&mut self, (row, column): (usize, usize)) {
        for line in &mut self.near[row..row + 3] {
            line[column..column + 3].iter_mut().for_each(|count| *count -= 1);
        }
        self.touches -= usize::from(self.near[row + 1][column + 1]);
    }
}
