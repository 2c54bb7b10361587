//! Solutions written down without any search.

use super::{Position, Square};

/// The even ranks rising and then the odd ones, a queen on each file from a.
///
/// It is a solution unless the size leaves 2 or 3 on division by 6. There is no board, and so no
/// queen, past [`Position::MAX_SIZE`].
pub fn even_then_odd(size: u32) -> Vec<Square> {
    if size > Position::MAX_SIZE {
        return Vec::new();
    }
    let (evens, odds) = evens_and_odds(size);
    by_file(evens, odds)
}

/// The recipe, mended for the sizes at which it fails. Sizes 2 and 3 have no solution.
pub(super) fn construct(size: u32) -> Option<Vec<Square>> {
    let (mut evens, mut odds) = evens_and_odds(size);
    match size % 6 {
        2 | 3 if size < 6 => return None,
        // 3, 1, 7, 9, …, 5
        2 => {
            odds.swap(0, 1);
            odds[2..].rotate_left(1);
        }
        // 4, 6, …, 2 and then 5, 7, …, 1, 3
        3 => {
            evens.rotate_left(1);
            odds.rotate_left(2);
        }
        _ => {}
    }
    Some(by_file(evens, odds))
}

/// Ranks as a player counts them, from 1.
fn evens_and_odds(size: u32) -> (Vec<u32>, Vec<u32>) {
    (1..=size).partition(|rank| rank % 2 == 0)
}

fn by_file(evens: Vec<u32>, odds: Vec<u32>) -> Vec<Square> {
    let ranks = evens.into_iter().chain(odds);
    ranks.zip(0..).map(|(rank, file)| Square::new(file, rank - 1)).collect()
}
