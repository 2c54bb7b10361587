use bezzel_engine::{Cell, Puzzle};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

const CLEAN: &str = "4x4/1/AABBAABBCCDDCCDD";

fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

#[test]
fn any_spelling_prints_as_the_clean_one() {
    for text in ["4X4/1/aabbaabbccddccdd", "  4×4/01/ZZaaZZaaAAzzAAzz\ta comment\r"] {
        assert_eq!(text.parse::<Puzzle>().unwrap().to_string(), CLEAN);
    }
}

#[test]
fn the_largest_board_runs_on_into_small_letters() {
    let rows: Vec<usize> = (0..32 * 32).map(|cell| cell / 32).collect();
    let puzzle = Puzzle::new(32, 8, &rows).unwrap();
    assert!(puzzle.to_string().ends_with("fff"));
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
}

#[test]
fn errors_name_the_cause_and_place() {
    assert_eq!(refusal("4x4/1/AABBAA?BCCDDCCDD"), "'?' at r2c3 is not a region letter");
    assert_eq!(refusal("4x4/1/AABB"), "4 cells on a 4×4 board, which has 16");
    assert_eq!(refusal("4x4/1/AABBAABBCCDDCCDE"), "5 regions on a 4×4 board, which needs 4");
    assert_eq!(refusal("4x5/1/AABB"), "the board is 4×5, but must be square");
    assert_eq!(refusal("4x4/one/AABB"), "\"one\" is not a number of stars");
    assert!(refusal("33x33/1/A").contains("4 to 32"));
    assert!(refusal("4x4/3/AABBAABBCCDDCCDD").contains("3 stars do not fit"));
    assert!(refusal(&"long".repeat(1000)).len() < 200);
}

#[test]
fn cells_are_named_from_one() {
    assert_eq!(" R10C2 ".parse(), Ok(Cell::new(9, 1)));
    assert_eq!(Cell::new(9, 1).to_string(), "r10c2");
    assert!(["r0c1", "r1", "a1", "r1c1c1", ""].iter().all(|name| name.parse::<Cell>().is_err()));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(2000) })]

    #[test]
    fn whatever_parses_prints_back(text in "(4x4|0x0|[0-9]{0,21}x[0-9]{0,21})/[0-2]/([A-D]{16}|.{0,20})") {
        if let Ok(puzzle) = text.parse::<Puzzle>() {
            prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
}
