//! Local search: a queen on each free file and rank, and swaps until no diagonal is shared.

use super::{Room, Square};
use crate::{Budget, GaveUp, random::Random};

/// Random tries at a safe square for each queen of the first layout.
const FIRST_TRIES: usize = 64;
/// The swaps compared at each step, where there are that many.
const PARTNERS: usize = 256;

/// Ends only with a solution, or when the budget does.
pub fn run(room: &Room, random: &mut Random, budget: &mut Budget) -> Result<Vec<Square>, GaveUp> {
    let mut layout = Layout::new(room);
    // Of any two queens that share a diagonal, at least one is a suspect.
    let mut suspects = layout.place_greedily(random, budget)?;
    while !suspects.is_empty() {
        let queen = suspects.swap_remove(random.below(suspects.len()));
        if layout.is_attacked(queen) {
            budget.spend(1 + room.files.len().min(PARTNERS) as u64 / 3)?;
            let partner = layout.best_partner(queen, random);
            layout.swap(queen, partner);
            suspects.extend([queen, partner]);
        }
    }
    Ok((0..room.files.len()).map(|queen| layout.square(queen)).collect())
}

struct Layout<'a> {
    room: &'a Room,
    /// Each free file's rank.
    ranks: Vec<u32>,
    /// The queens on each diagonal, given ones too.
    crowds: Vec<u32>,
}

impl<'a> Layout<'a> {
    fn new(room: &'a Room) -> Self {
        let crowds = room.is_held.iter().map(|&is_held| is_held.into()).collect();
        Self { room, ranks: room.ranks.clone(), crowds }
    }

    fn square(&self, queen: usize) -> Square {
        Square::new(self.room.files[queen], self.ranks[queen])
    }

    fn diagonals(&self, queen: usize) -> [usize; 2] {
        let [_, _, rising, falling] = self.square(queen).lines(self.room.size);
        [rising, falling]
    }

    /// Counts the queens on her diagonals, herself too if she is down.
    fn crowd(&self, queen: usize) -> u32 {
        self.diagonals(queen).iter().map(|&line| self.crowds[line]).sum()
    }

    fn is_attacked(&self, queen: usize) -> bool {
        self.crowd(queen) > 2
    }

    /// Gives the number of queens that she meets.
    fn put_down(&mut self, queen: usize) -> i32 {
        let met = self.crowd(queen);
        self.diagonals(queen).into_iter().for_each(|line| self.crowds[line] += 1);
        met as i32
    }

    /// Gives the number of queens that she leaves.
    fn lift(&mut self, queen: usize) -> i32 {
        self.diagonals(queen).into_iter().for_each(|line| self.crowds[line] -= 1);
        self.crowd(queen) as i32
    }

    /// Gives the queens that found no safe square.
    fn place_greedily(
        &mut self,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, GaveUp> {
        let (count, mut unlucky) = (self.ranks.len(), Vec::new());
        for queen in 0..count {
            for _ in 0..FIRST_TRIES {
                budget.spend(1)?;
                self.ranks.swap(queen, queen + random.below(count - queen));
                if self.crowd(queen) == 0 {
                    break;
                }
            }
            if self.put_down(queen) > 0 {
                unlucky.push(queen);
            }
        }
        Ok(unlucky)
    }

    /// Exchanges two queens' ranks, and gives the change in the number of attacking pairs.
    fn swap(&mut self, queen: usize, partner: usize) -> i32 {
        if queen == partner {
            return 0;
        }
        let ended = self.lift(queen) + self.lift(partner);
        self.ranks.swap(queen, partner);
        self.put_down(queen) + self.put_down(partner) - ended
    }

    /// The best swap may make things worse, which is what leads out of a dead end.
    fn best_partner(&mut self, queen: usize, random: &mut Random) -> usize {
        let count = self.ranks.len();
        let partners = (0..count.min(PARTNERS)).map(|_| random.below(count));
        let best = partners.filter(|&partner| partner != queen).min_by_key(|&partner| {
            let change = self.swap(queen, partner);
            self.swap(queen, partner);
            change
        });
        best.unwrap_or(queen)
    }
}
