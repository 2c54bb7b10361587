//! Fresh levels: given queens that leave exactly one completion.

use super::{Completions, Position, Square, lines::Lines};
use crate::{Budget, GaveUp, random::Random};

impl Completions {
    /// Adds queens at random until exactly one completion is left, and none of the added ones
    /// could be spared. Gives `None` if there is no completion at all.
    pub fn narrow_to_one(
        &self,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Option<Position>, GaveUp> {
        let mut random = Random::new(seed, self.start.size().into());
        let Some(mut added) = random_completion(self.lines(), &mut random, budget)? else {
            return Ok(None);
        };
        random.shuffle(&mut added);
        let with = |added: &[Square]| {
            Position::from_valid(self.start.size(), [self.start.queens(), added].concat())
        };
        // A queen that is needed now stays needed when others go, so one pass is enough.
        for index in (0..added.len()).rev() {
            let lifted = added.remove(index);
            let without = Self { start: with(&added), distinct_given: None };
            if without.count_up_to(2, budget)? > 1 {
                added.insert(index, lifted);
            }
        }
        Ok(Some(with(&added)))
    }
}

/// The queens that it adds.
fn random_completion(
    lines: Lines,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<Square>>, GaveUp> {
    budget.spend(2)?;
    let Some(file) = lines.first_free_file() else {
        return Ok(Some(Vec::new()));
    };
    let mut choices: Vec<_> = lines.safe_squares(file).collect();
    random.shuffle(&mut choices);
    for queen in choices {
        if let Some(mut queens) = random_completion(lines.with(queen), random, budget)? {
            queens.push(queen);
            return Ok(Some(queens));
        }
    }
    Ok(None)
}
