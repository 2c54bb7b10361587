use serde_json::json;

use crate::{Running, command, run};

fn printed(arguments: &str) -> String {
    let done = run(&format!("nqueens {arguments}"));
    assert_eq!((done.status, done.stderr.as_str()), (0, ""), "{arguments}");
    done.stdout
}

#[test]
fn count_prints_the_number_alone() {
    assert_eq!(printed("count 13 --threads 3"), "73712\n");
    assert_eq!(printed("count 8 --distinct"), "12\n");
    assert_eq!(printed("count 8 --given a1 --json"), "{\"count\":\"4\"}\n");
    assert_eq!(printed("count 3"), "0\n");
}

#[test]
fn shards_add_up() {
    for (option, whole) in [("", 724), ("--distinct", 92)] {
        let shard = |number| printed(&format!("count 10 {option} --shard {number}/3"));
        assert_eq!(
            (1..=3).map(|number| shard(number).trim().parse::<u32>().unwrap()).sum::<u32>(),
            whole
        );
    }
}

#[test]
fn list_is_in_order_on_any_number_of_threads() {
    assert_eq!(printed("list 4"), "a2 b4 c1 d3\na3 b1 c4 d2\n");
    assert_eq!(printed("list 8 --given C5, --given g4"), "a8 b2 c5 d3 e1 f7 g4 h6\n");
    let families = printed("list 12 --distinct --threads 1");
    assert_eq!(families.lines().count(), 1787);
    assert_eq!(printed("list 12 --distinct --threads 3"), families);
}

#[test]
fn a_list_too_long_to_finish_streams_and_ends_with_its_reader() {
    let mut listing = Running::start(command("nqueens list 22"));
    assert!(listing.read_line().starts_with("a1 b3 c5 "));
    listing.stdout = None;
    assert!(listing.child.wait().unwrap().success());
}

#[test]
fn solve_completes_or_says_why_not() {
    let solution = printed("solve 100 --given a1,cv99,ab50");
    assert_eq!(solution.split(' ').count(), 100);
    assert!(solution.starts_with("a1 ") && solution.ends_with(" cv99\n"), "{solution}");
    assert_eq!(
        run("nqueens solve 4 --json").json(),
        [json!({"solution": ["a2", "b4", "c1", "d3"]})]
    );

    for (arguments, status, message) in [
        ("solve 6 --given a1", 1, "a board of 6×6 has no solution with these queens"),
        ("list 3", 1, "a board of 3×3 has no solution\n"),
        ("solve 9999 --given a1 --effort 0.0001", 1, "gave up"),
        ("solve 8 --given a1,b3,h8", 2, "the queens on a1 and h8 attack each other"),
        ("solve 8 --given r1c1", 2, "\"r1c1\" is not a square"),
        ("solve 10000001", 2, "from 1 to 10000000"),
        ("count 33", 2, "up to size 32, not 33"),
        ("count 0", 2, "from size 1 to 32, not 0"),
        ("list 0", 2, "from size 1 to 32, not 0"),
        ("count 10000001", 2, "up to size 32, not 10000001"),
        ("list 10000001", 2, "up to size 32, not 10000001"),
        ("count 8 --shard 4/3", 2, "I from 1 to M"),
    ] {
        let done = run(&format!("nqueens {arguments}"));
        assert_eq!((done.status, done.stdout.as_str()), (status, ""), "{arguments}");
        assert!(done.stderr.contains(message), "{done:?}");
    }
}
