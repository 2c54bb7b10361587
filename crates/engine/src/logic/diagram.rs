//! Tests that read like a picture.
//!
//! A cell is its region's letter and then a mark: `*` is a star and `x` an empty cell that are
//! known already; `+` is a star and `-` an empty cell that the technique must find.

use super::{Step, Technique, Vocabulary, deduction::Conclusion, words::Words};
use crate::{
    Budget, Puzzle,
    grid::{Board, Cells, Position},
};

/// Asserts that technique `id` finds exactly the marks drawn, and gives `reason` for them.
#[track_caller]
pub fn expect(id: &str, stars: usize, diagram: &str, reason: &str) {
    let cells: Vec<&str> = diagram.split_whitespace().collect();
    let letters: Vec<&str> = cells.iter().map(|cell| &cell[..1]).collect();
    let board = Board::<2>::new(&Puzzle::new(cells.len().isqrt(), stars, &letters).unwrap());
    let marked =
        |mark| board.all.iter().filter(|&at| cells[at].ends_with(mark)).collect::<Cells<2>>();
    let position = Position::with_marks(&board, marked('*'), marked('x'));
    let expected = Conclusion { stars: marked('+'), empties: marked('-') };

    let technique = id.parse::<Technique>().unwrap();
    let mut found = technique.deductions(&position, &mut Budget::default()).unwrap();
    let step = |deduction: &_| Step::new(deduction, &position, Words::new(Vocabulary::StarBattle));
    let all: Vec<Step> = found.iter().map(step).collect();
    found.retain(|deduction| deduction.conclusion == expected);
    let reasons: Vec<String> = found.iter().map(|deduction| step(deduction).text).collect();
    let others =
        all.iter().map(|step| format!("\n{:?} {:?} {}", step.stars, step.empties, step.text));
    assert!(
        reasons.iter().any(|text| text == reason),
        "{reasons:?}, of:{}",
        others.collect::<String>()
    );
}
