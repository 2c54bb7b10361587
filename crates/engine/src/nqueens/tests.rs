use super::*;
use crate::{Budget, GaveUp};

fn squares(names: &str) -> Vec<Square> {
    let names = names.split_whitespace();
    names.map(|name| name.parse().unwrap()).collect()
}

fn position(size: u32, names: &str) -> Position {
    Position::new(size, squares(names)).unwrap()
}

fn count(position: &Position) -> u128 {
    position.count_completions(&mut Budget::default()).unwrap()
}

fn advise(size: u32, given: &str, placed: &[Square]) -> Result<Advice, AdviceError> {
    Advice::new(&position(size, given), placed, &mut Budget::default())
}

/// Every peaceful set of queens, with at most one a file, found without the search under test.
fn peaceful_sets(size: u32) -> Vec<Vec<Square>> {
    let mut sets = vec![Vec::new()];
    for file in 0..size {
        for set in sets.clone() {
            for square in (0..size).map(|rank| Square::new(file, rank)) {
                if !set.iter().any(|queen: &Square| queen.attacks(square)) {
                    sets.push([set.as_slice(), &[square]].concat());
                }
            }
        }
    }
    sets
}

#[test]
fn empty_boards_have_the_published_counts() {
    let counts: Vec<_> = (1..=10).map(|size| count(&position(size, ""))).collect();
    assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]);
}

#[test]
fn known_solutions_are_their_own_completion() {
    for names in [
        "a2 b4 c1 d3",
        "a3 b1 c4 d2",
        "a5 b3 c1 d4 e2",
        "a3 b6 c2 d5 e1 f4",
        "a2 b4 c6 d1 e3 f5",
        "a4 b1 c5 d2 e6 f3",
        "a5 b3 c1 d6 e4 f2",
        "a1 b3 c5 d7 e2 f4 g6",
        "a8 b2 c4 d1 e7 f5 g3 h6",
        "a1 b5 c8 d6 e3 f7 g2 h4",
    ] {
        let queens = squares(names);
        let size = queens.len() as u32;
        assert_eq!(count(&position(size, names)), 1);
        assert_eq!(advise(size, "", &queens), Ok(Advice::Solved));
    }
}

#[test]
fn given_queens_narrow_the_solutions() {
    assert_eq!(count(&position(8, "a1")), 4);
    let two = position(8, "g4 c5");
    assert_eq!(count(&two), 1);
    let solution = two.completion(&mut Budget::default()).unwrap().unwrap();
    assert_eq!(solution.to_string(), "a8 b2 c5 d3 e1 f7 g4 h6");
    let corner = position(6, "a1");
    assert_eq!(corner.completion(&mut Budget::default()), Ok(None));
}

#[test]
fn on_a_chessboard_308_pairs_have_one_completion() {
    let pairs = peaceful_sets(8).into_iter().filter(|set| set.len() == 2);
    let counts = pairs.map(|pair| count(&Position::new(8, pair).unwrap()));
    assert_eq!(counts.filter(|&count| count == 1).count(), 308);
}

#[test]
fn every_size_from_four_has_a_valid_completion() {
    for size in 4..=Position::MAX_SIZE {
        let found = position(size, "").completion(&mut Budget::default());
        let queens = found.unwrap().unwrap().queens().to_vec();
        assert_eq!(queens.len(), size as usize);
        assert!(Position::new(size, queens).is_ok());
    }
}

#[test]
fn advice_agrees_with_brute_force_on_every_6x6_position() {
    let sets = peaceful_sets(6);
    let solutions: Vec<_> = sets.iter().filter(|set| set.len() == 6).collect();
    for placed in &sets {
        let strays = |solution: &&Vec<Square>| -> Vec<Square> {
            let strays = placed.iter().filter(|queen| !solution.contains(queen));
            strays.copied().collect()
        };
        let strays: Vec<_> = solutions.iter().map(strays).collect();
        match advise(6, "", placed).unwrap() {
            Advice::Solved => assert_eq!(placed.len(), 6),
            Advice::Look { completions, .. } => {
                let expected = strays.iter().filter(|set| set.is_empty()).count();
                assert_eq!(completions, expected as u128);
            }
            Advice::Lift(lift) => {
                assert!(strays.contains(&lift), "{placed:?}");
                assert!(strays.iter().all(|set| set.len() >= lift.len()));
            }
        }
    }
}

#[test]
fn the_later_of_two_queens_is_lifted_and_never_a_given() {
    // Each of a4 and c1 belongs to a solution, but no solution has both.
    let lift = |given, placed| advise(6, given, &squares(placed)).unwrap();
    assert_eq!(lift("", "a4 c1"), Advice::Lift(squares("c1")));
    assert_eq!(lift("", "c1 a4"), Advice::Lift(squares("a4")));
    assert_eq!(lift("c1", "a4"), Advice::Lift(squares("a4")));
}

#[test]
fn advice_points_at_the_tightest_line() {
    let expected = Advice::Look { completions: 1, line: Line::Rank(2), safe: squares("d3") };
    assert_eq!(advise(4, "", &squares("b4")), Ok(expected));
}

#[test]
fn givens_without_a_solution_get_no_advice() {
    assert_eq!(advise(6, "a1", &[]), Err(AdviceError::Unsolvable));
    let placed = squares("b3");
    assert_eq!(advise(6, "a1", &placed), Err(AdviceError::Unsolvable));
}

#[test]
fn running_out_of_budget_is_not_a_count() {
    let counted = position(12, "").count_completions(&mut Budget::new(100));
    assert_eq!(counted, Err(GaveUp));
}

#[test]
fn errors_name_the_squares() {
    let error = |size, names| Position::new(size, squares(names)).unwrap_err().to_string();
    assert_eq!(error(0, ""), "a board's size must be from 1 to 32, not 0");
    assert_eq!(error(33, ""), "a board's size must be from 1 to 32, not 33");
    assert_eq!(error(4, "e1"), "e1 is not on a board of 4×4");
    assert_eq!(error(4, "a5"), "a5 is not on a board of 4×4");
    assert_eq!(error(4, "a1 a1"), "there are two queens on a1");
    assert_eq!(error(8, "a2 b4 c6 d8 e1"), "the queens on b4 and e1 attack each other");
}
