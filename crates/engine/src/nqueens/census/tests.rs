use super::{
    half::{Filler, Half},
    pairs::Matcher,
    *,
};
use crate::{
    nqueens::{
        Square,
        lines::{Diagonals, Lines, bits},
        tests::{list, position, scattered},
    },
    random::Random,
};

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

/// Plain backtracking over the free files of `lines`, each on the ranks that `allowed` gives it.
fn each_way(lines: Lines, allowed: &dyn Fn(u32) -> u32, visit: &mut dyn FnMut(Lines)) {
    let Some(file) = lines.first_free_file() else { return visit(lines) };
    for rank in bits(lines.safe_ranks(file) & allowed(file)) {
        each_way(lines.with(Square::new(file, rank)), allowed, visit);
    }
}

/// Whole counts of this size take too long to check, so single splits are compared.
#[test]
fn halves_of_three_strips_match_the_plain_counter_in_any_batches() {
    let (mut random, mut solutions) = (Random::new(1848, 0), 0);
    for (size, free) in [(19, 18), (25, 19), (28, 18), (32, 19)] {
        let given = scattered(size, (size - free) as usize, &mut random);
        let (lines, mut halves) = (Lines::new(size, given.queens()), Halves::new(&given));
        let left_files = subsets::lowest(lines.free_files, free / 2);
        for _ in 0..2 {
            let split = random.below(halves.split_count() as usize);
            let left = subsets::nth(lines.free_ranks, free / 2, split as u32);
            let allowed = |file: u32| if left_files >> file & 1 == 1 { left } else { !left };
            let mut expected = 0;
            each_way(lines, &allowed, &mut |_| expected += 1);
            for (batch_size, instructions) in
                [(200, Instructions::best()), (5000, Instructions::PORTABLE)]
            {
                halves.batch_size = batch_size;
                let count =
                    halves.count([split as u64].into_iter(), instructions, &mut Budget::default());
                assert_eq!(count, Ok(expected), "split {split} of {size}: {given}");
            }
            solutions += expected;
        }
    }
    assert!(solutions > 1000, "{solutions}");
}

#[test]
fn a_half_of_four_strips_has_the_fronts_of_the_plain_search() {
    let mut random = Random::new(1848, 0);
    let lines = Lines::new(32, scattered(32, 10, &mut random).queens());
    let files: Vec<u32> = bits(lines.free_files).collect();
    for (own, middle_file) in [(&files[..13], files[13]), (&files[9..], files[8])] {
        let free_files = own.iter().map(|file| 1 << file).sum();
        let ranks = subsets::nth(lines.free_ranks, 13, random.below(400_000) as u32);
        let half = Half::new(32, lines, free_files, middle_file);
        let front_of = |diagonals: Diagonals| front::at(half.inner_edge, diagonals, 32);
        let (mut expected, mut found) = (Vec::new(), Vec::new());
        each_way(Lines { free_files, ..lines }, &|_| ranks, &mut |end| {
            expected.push(front_of(end.diagonals) & !front_of(lines.diagonals));
        });
        let gather = |fronts: &mut [u64]| {
            found.extend_from_slice(fronts);
            Ok(())
        };
        Filler::new(&half, 100, Instructions::best()).in_batches(ranks, gather).unwrap();
        expected.sort_unstable();
        found.sort_unstable();
        assert!(expected.len() > 100 && found == expected, "{} fronts", expected.len());
    }
}

#[test]
fn long_lists_are_matched_as_pair_by_pair() {
    let (mut random, bits) = (Random::new(1848, 0), front::busiest_bits(32));
    // Some bits are far commoner than others, as on a board.
    let mut key = || {
        let mut bit = || {
            let among = 1 + random.below(bits.len());
            bits[random.below(among)]
        };
        (0..8).fold(0, |key, _| key | bit())
    };
    let [some, others] = [3000, 4000].map(|count| (0..count).map(|_| key()).collect::<Vec<u64>>());
    let clear_of = |key| others.iter().filter(|&other| key & other == 0).count() as u64;
    let expected: u64 = some.iter().map(clear_of).sum();
    for instructions in [Instructions::PORTABLE, Instructions::best()] {
        let mut matcher = Matcher::new(bits.clone(), instructions);
        assert_eq!(matcher.count(&mut some.clone(), &mut others.clone()), expected);
    }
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
