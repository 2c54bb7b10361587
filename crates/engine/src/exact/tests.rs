use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::{
    generate::tests::planted,
    testing::{all_solutions, cells_from, puzzles, seeded},
};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn both_searches_find_just_what_brute_force_finds(puzzle in puzzles()) {
        let expected: HashSet<_> = all_solutions(&puzzle).into_iter().collect();
        let board = Board::<2>::new(&puzzle);
        let (start, budget, limit) = (Position::start(&board), &mut Budget::default(), 30);
        let deep = depth_first::search(&start, limit, usize::MAX, budget).unwrap().unwrap();
        for found in [deep, learning::search(&start, limit, budget).unwrap()] {
            let distinct: HashSet<_> = found.iter().copied().collect();
            prop_assert!(distinct.is_subset(&expected));
            prop_assert_eq!(distinct.len(), found.len());
            prop_assert_eq!(found.len(), expected.len().min(limit));
        }
        prop_assert_eq!(solve(&puzzle, budget).verdict, Verdict::from_count(expected.len()));
    }

    #[test]
    fn marks_narrow_the_solutions(puzzle in puzzles(), stars: [u8; 2], empties: [u8; 4]) {
        let board = Board::<2>::new(&puzzle);
        let stars = cells_from(&stars, &board);
        let empties = cells_from(&empties, &board) - stars;
        let mut expected = all_solutions(&puzzle);
        expected.retain(|&solution| stars.within(solution) && !empties.meets(solution));
        let position = Position::with_marks(&board, stars, empties);
        let found = find_solutions(&position, 5, &mut Budget::default()).unwrap();
        prop_assert_eq!(found.len(), expected.len().min(5));
        prop_assert!(found.iter().all(|solution| expected.contains(solution)));
    }
}

#[test]
fn the_two_searches_agree_on_boards_with_three_stars() {
    for seed in 0..40 {
        let board = Board::<4>::new(&planted(13, 3, seed));
        let mut position = Position::start(&board);
        position.open -= (0..6).map(|nth| (seed as usize * 31 + nth * 29) % 169).collect();
        let budget = &mut Budget::default();
        let deep = depth_first::search(&position, 100, usize::MAX, budget).unwrap().unwrap();
        assert_eq!(deep.len(), learning::search(&position, 100, budget).unwrap().len());
    }
}

#[test]
fn every_size_is_solved() {
    for size in 4..=32 {
        for stars in [1, size / 6].into_iter().filter(|&stars| stars > 0) {
            let puzzle = planted(size, stars, 7);
            let found = solve(&puzzle, &mut Budget::default());
            assert!(!found.solutions.is_empty(), "{puzzle}: {:?}", found.verdict);
            let board = Board::<16>::new(&puzzle);
            for solution in found.solutions {
                assert!(board.is_solution(solution.iter().map(|&at| board.index_of(at)).collect()));
            }
        }
    }
}

#[test]
fn too_many_stars_for_the_board_is_no_solution() {
    for (size, stars) in [(6, 2), (7, 2), (15, 4), (31, 8), (32, 9), (32, 16)] {
        let rows: Vec<usize> = (0..size * size).map(|cell| cell / size).collect();
        let puzzle = Puzzle::new(size, stars, &rows).unwrap();
        assert_eq!(solve(&puzzle, &mut Budget::default()).verdict, Verdict::None, "{puzzle}");
    }
}

#[test]
fn running_out_of_budget_is_not_a_verdict() {
    let puzzle = planted(14, 3, 1);
    assert_eq!(solve(&puzzle, &mut Budget::new(20)).verdict, Verdict::Unknown);
    let board = Board::<4>::new(&puzzle);
    assert_eq!(learning::search(&Position::start(&board), 2, &mut Budget::new(20)), Err(GaveUp));
}
