use std::ops::ControlFlow;

use super::*;
use crate::{Budget, GaveUp, random::Random};

fn squares(names: &str) -> Vec<Square> {
    let names = names.split_whitespace();
    names.map(|name| name.parse().unwrap()).collect()
}

pub(super) fn position(size: u32, names: &str) -> Position {
    Position::new(size, squares(names)).unwrap()
}

fn count(position: &Position) -> u64 {
    Completions::of(position).unwrap().count_up_to(u64::MAX, &mut Budget::default()).unwrap()
}

pub(super) fn list(completions: &Completions) -> Vec<Position> {
    let mut all = Vec::new();
    let gather = |solution| {
        all.push(solution);
        ControlFlow::Continue(())
    };
    completions.for_each(&mut Budget::default(), gather).unwrap();
    all
}

/// Up to `queens` queens, dropped on random safe squares.
pub(super) fn scattered(size: u32, queens: usize, random: &mut Random) -> Position {
    let mut placed: Vec<Square> = Vec::new();
    for _ in 0..100 * queens {
        let [file, rank] = [(); 2].map(|()| random.below(size as usize) as u32);
        let square = Square::new(file, rank);
        let is_safe = placed.iter().all(|&queen| queen != square && !queen.attacks(square));
        if is_safe && placed.len() < queens {
            placed.push(square);
        }
    }
    Position::new(size, placed).unwrap()
}

/// Checks the rules afresh, by sorting.
fn assert_completes(solution: &Position, given: &Position) {
    let lines: [fn(i64, i64) -> i64; 4] = [|x, _| x, |_, y| y, |x, y| x + y, |x, y| x - y];
    for line in lines {
        let queens = solution.queens().iter();
        let mut held: Vec<_> = queens.map(|at| line(at.file().into(), at.rank().into())).collect();
        held.sort_unstable();
        held.dedup();
        assert_eq!(held.len(), given.size() as usize);
    }
    assert_eq!(solution.queens().len(), given.size() as usize);
    assert!(solution.queens().iter().all(|queen| queen.file().max(queen.rank()) < given.size()));
    assert!(given.queens().iter().all(|&queen| solution.has(queen)));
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
    for size in (1..=200).chain(100_000..100_006) {
        let empty = position(size, "");
        match empty.completion(&mut Budget::new(0)).unwrap() {
            Some(solution) => assert_completes(&solution, &empty),
            None => assert!(size == 2 || size == 3),
        }
    }
}

#[test]
fn the_recipe_works_unless_the_size_leaves_2_or_3_over_6() {
    for size in 1..=100 {
        let works = Position::new(size, even_then_odd(size)).is_ok();
        assert_eq!(works, [0, 1, 4, 5].contains(&(size % 6)), "{size}");
    }
    assert_eq!(even_then_odd(u32::MAX), []);
    assert_eq!(even_then_odd(8), squares("a2 b4 c6 d8 e1 f3 g5 h7"));
}

#[test]
fn the_small_boards_have_exactly_these_solutions() {
    let all = |size| -> Vec<String> {
        list(&Completions::of(&position(size, "")).unwrap())
            .iter()
            .map(Position::to_string)
            .collect()
    };
    assert_eq!(all(4), ["a2 b4 c1 d3", "a3 b1 c4 d2"]);
    let six = ["a2 b4 c6 d1 e3 f5", "a3 b6 c2 d5 e1 f4", "a4 b1 c5 d2 e6 f3", "a5 b3 c1 d6 e4 f2"];
    assert_eq!(all(6), six);
}

#[test]
fn the_families_of_the_distinct_solutions_are_all_solutions() {
    for size in 1..=9 {
        let all = Completions::of(&position(size, "")).unwrap();
        let firsts = list(&all.clone().distinct());
        let mut members: Vec<_> = firsts.iter().flat_map(Position::family).collect();
        members.sort();
        assert_eq!(members, list(&all));
    }
}

#[test]
fn a_family_is_listed_once_even_if_its_first_member_lacks_the_givens() {
    for given in peaceful_sets(8).into_iter().filter(|set| set.len() == 1) {
        let all = Completions::of(&Position::new(8, given).unwrap()).unwrap();
        let mut seen = std::collections::HashSet::new();
        let firsts = list(&all).into_iter().filter(|solution| seen.insert(solution.family()));
        assert_eq!(firsts.collect::<Vec<_>>(), list(&all.distinct()));
    }
}

#[test]
fn groups_hold_the_same_completions_in_the_same_order() {
    let all = Completions::of(&position(9, "c4")).unwrap();
    for (completions, files) in [(all.clone(), 0), (all.clone(), usize::MAX), (all.distinct(), 2)] {
        let joined: Vec<_> = completions.split(files).flat_map(|group| list(&group)).collect();
        assert_eq!(joined, list(&completions));
    }
}

#[test]
fn a_completion_is_found_exactly_when_there_is_one() {
    let (mut random, mut impossible) = (Random::new(1848, 0), 0);
    for round in 0..400 {
        let size = 4 + round % 26;
        let given = scattered(size, 1 + size as usize / 2, &mut random);
        let any = Completions::of(&given).unwrap().count_up_to(1, &mut Budget::default());
        let found = given.completion(&mut Budget::default()).unwrap();
        assert_eq!(found.is_some(), any == Ok(1), "{size}: {given}");
        found.iter().for_each(|solution| assert_completes(solution, &given));
        impossible += usize::from(found.is_none());
    }
    assert!((50..350).contains(&impossible), "{impossible}");
}

#[test]
fn large_boards_are_completed_or_proved_impossible() {
    let mut random = Random::new(1848, 0);
    for (size, queens) in [(100, 5), (100, 60), (1000, 5), (1000, 700), (50_000, 100)] {
        let given = scattered(size, queens, &mut random);
        assert_completes(&given.completion(&mut Budget::default()).unwrap().unwrap(), &given);
    }
    let crowded = scattered(100, 90, &mut random);
    assert_eq!(crowded.completion(&mut Budget::default()), Ok(None));
    assert_eq!(position(1000, "a1").completion(&mut Budget::new(100)), Err(GaveUp));
}

#[test]
fn a_fresh_level_has_one_completion_and_no_needless_queen() {
    let mut levels = std::collections::HashSet::new();
    for (size, seed) in (8..=12).flat_map(|size| (0..10).map(move |seed| (size, seed))) {
        let all = Completions::of(&position(size, "")).unwrap();
        let level = all.narrow_to_one(seed, &mut Budget::default()).unwrap().unwrap();
        assert_eq!(count(&level), 1);
        for spared in level.queens() {
            let others = level.queens().iter().copied().filter(|queen| queen != spared);
            assert!(count(&Position::new(size, others).unwrap()) > 1);
        }
        levels.insert(level);
    }
    assert!(levels.len() >= 48);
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
    let counted =
        Completions::of(&position(12, "")).unwrap().count_up_to(99, &mut Budget::new(100));
    assert_eq!(counted, Err(GaveUp));
}

#[test]
fn errors_name_the_squares() {
    let error = |size, names| Position::new(size, squares(names)).unwrap_err().to_string();
    assert_eq!(error(0, ""), "a board's size must be from 1 to 10000000, not 0");
    assert_eq!(error(10_000_001, ""), "a board's size must be from 1 to 10000000, not 10000001");
    assert_eq!(error(4, "e1"), "e1 is not on a board of 4×4");
    assert_eq!(error(4, "a5"), "a5 is not on a board of 4×4");
    assert_eq!(error(4, "a1 a1"), "there are two queens on a1");
    assert_eq!(error(8, "a2 b4 c6 d8 e1"), "the queens on b4 and e1 attack each other");
}
