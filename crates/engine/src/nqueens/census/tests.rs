use super::*;
use crate::nqueens::tests::{list, position, scattered};
use crate::random::Random;

/// Each size with its solutions (OEIS A000170) and its families (A002562).
const PUBLISHED: &str = include_str!("../../../tests/data/nqueens.tsv");

fn total(census: &Census) -> u128 {
    let count = |part| census.count(part, &mut Budget::new(u64::MAX)).unwrap();
    let tally: Tally = (0..census.parts()).map(count).sum();
    assert_eq!(tally.eighths % 8, 0, "a fraction of a family is left over");
    tally.total()
}

fn check_published(sizes: std::ops::RangeInclusive<u128>) {
    let mut checked = 0;
    for line in PUBLISHED.lines().filter(|line| !line.starts_with('#')) {
        let row: Vec<u128> = line.split('\t').map(|number| number.parse().unwrap()).collect();
        if sizes.contains(&row[0]) {
            let all = Completions::of(&position(row[0] as u32, "")).unwrap();
            for instructions in [Instructions::PORTABLE, Instructions::best()] {
                let count = |wanted| total(&Census::new(wanted, Shard::WHOLE).using(instructions));
                assert_eq!([count(&all), count(&all.clone().distinct())], row[1..], "{line}");
            }
            checked += 1;
        }
    }
    assert_eq!(checked, sizes.count());
}

#[test]
fn counts_match_the_published_ones() {
    check_published(1..=13);
}

#[test]
#[ignore = "takes a minute"]
fn large_counts_match_the_published_ones() {
    check_published(14..=18);
}

#[test]
fn counts_with_given_queens_match_the_plain_counter() {
    let (mut random, mut solutions) = (Random::new(1848, 0), 0);
    for size in (1..=32).chain(4..=20) {
        let free = 7 + size as usize / 3 - random.below(3);
        let given = scattered(size, (size as usize).saturating_sub(free).max(1), &mut random);
        let all = Completions::of(&given).unwrap();
        for wanted in [all.clone(), all.distinct()] {
            let expected = list(&wanted).len() as u128;
            for instructions in [Instructions::PORTABLE, Instructions::best()] {
                let census = Census::new(&wanted, Shard::WHOLE).using(instructions);
                assert_eq!(total(&census), expected, "{size}: {given}");
            }
            solutions += expected;
        }
    }
    assert!(solutions > 1000, "{solutions}");
}

#[test]
fn a_full_board_counts_once() {
    let solved = Completions::of(&position(4, "a2 b4 c1 d3")).unwrap();
    assert_eq!(total(&Census::new(&solved, Shard::WHOLE)), 1);
}

#[test]
fn shards_add_up_to_the_whole() {
    let boards = (1..=11).map(|size| position(size, "")).chain([position(10, "d2")]);
    for all in boards.map(|board| Completions::of(&board).unwrap()) {
        for (wanted, count) in [(all.clone(), 7), (all.clone().distinct(), 2), (all.distinct(), 5)]
        {
            let shards = (0..count).map(|index| Census::new(&wanted, Shard { index, count }));
            let sum: u128 = shards.map(|census| total(&census)).sum();
            assert_eq!(sum, list(&wanted).len() as u128, "{wanted:?}");
        }
    }
}

#[test]
fn even_the_largest_board_stops_when_the_budget_does() {
    let census = Census::new(&Completions::of(&position(32, "")).unwrap(), Shard::WHOLE);
    assert_eq!(census.count(0, &mut Budget::new(100_000)), Err(GaveUp));
}

#[test]
fn a_shard_is_one_of_its_count() {
    assert_eq!("3/8".parse(), Ok(Shard { index: 2, count: 8 }));
    for text in ["0/8", "9/8", "1/0", "3", "a/b", "-1/2", "1/99999999999"] {
        assert_eq!(text.parse::<Shard>(), Err(ParseShardError), "{text}");
    }
}
