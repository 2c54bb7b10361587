//! One solution, on a board of any size.
//!
//! Repairing a near miss is fast while the board is roomy, but proves nothing when it fails.
//! Exhaustive search is fast when little room is left. They take turns, with ever more work.

mod exhaust;
mod repair;

use super::{Position, Square, recipe};
use crate::{Budget, GaveUp, random::Random};

impl Position {
    /// A solution that contains every queen of this position, or `None` if there is none.
    pub fn completion(&self, budget: &mut Budget) -> Result<Option<Position>, GaveUp> {
        let size = self.size();
        let added = match self.queens() {
            [] => recipe::construct(size),
            _ => search(&Room::left_by(self), budget)?,
        };
        Ok(added.map(|mut queens| {
            queens.extend(self.queens());
            Position::from_valid(size, queens)
        }))
    }
}

fn search(room: &Room, budget: &mut Budget) -> Result<Option<Vec<Square>>, GaveUp> {
    let mut random = Random::new(0, 0);
    // Enough for the first repair to succeed on a roomy board.
    let mut work = 1000 + 100 * room.files.len() as u64;
    loop {
        if let Some(queens) =
            budget.at_most(work, |budget| repair::run(room, &mut random, budget))?
        {
            return Ok(Some(queens));
        }
        if room.files.len() <= exhaust::MOST_QUEENS
            && let Some(answer) = budget.at_most(work, |budget| exhaust::run(room, budget))?
        {
            return Ok(answer);
        }
        work = work.saturating_mul(2);
    }
}

/// What the given queens leave to the others.
struct Room {
    size: u32,
    files: Vec<u32>,
    ranks: Vec<u32>,
    /// By the numbers of [`Square::lines`].
    is_held: Vec<bool>,
}

impl Room {
    fn left_by(position: &Position) -> Self {
        let size = position.size();
        let mut is_held = vec![false; Square::line_count(size)];
        for line in position.queens().iter().flat_map(|queen| queen.lines(size)) {
            is_held[line] = true;
        }
        let free = |direction: usize| {
            let is_free = |&index: &u32| !is_held[Square::new(index, index).lines(size)[direction]];
            (0..size).filter(is_free).collect()
        };
        Self { size, files: free(0), ranks: free(1), is_held }
    }

    fn is_safe(&self, square: Square) -> bool {
        !square.lines(self.size).iter().any(|&line| self.is_held[line])
    }
}
