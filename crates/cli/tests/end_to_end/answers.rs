use serde_json::json;

use crate::*;

#[test]
fn solve_draws_the_board() {
    let expected = "\
4x4/1/ABCCAACCAACCDDDD  one solution
     1   2   3   4
   ┌───┬───┬───────┐
 1 │ · │ ★ │ ·   · │
   │   └───┤       │
 2 │ ·   · │ ·   ★ │
   │       │       │
 3 │ ★   · │ ·   · │
   ├───────┴───────┤
 4 │ ·   ·   ★   · │
   └───────────────┘
   r1c2 r2c4 r3c1 r4c3

";
    let solved = run(&format!("solve {UNIQUE}"));
    assert_eq!(solved, Run { status: 0, stdout: expected.into(), stderr: String::new() });
}

#[test]
fn solve_tells_the_verdicts_apart() {
    for (puzzle, verdict, solutions, status) in
        [(UNIQUE, "unique", 1, 0), (MULTIPLE, "multiple", 2, 1), (UNSOLVABLE, "none", 0, 1)]
    {
        let solved = run(&format!("solve --json {puzzle}"));
        let [report] = &solved.json()[..] else { panic!("{solved:?}") };
        assert_eq!(solved.status, status);
        assert_eq!(report["puzzle"], puzzle);
        assert_eq!(report["verdict"], verdict);
        assert_eq!(report["solutions"].as_array().unwrap().len(), solutions);
    }
}

#[test]
fn running_out_of_effort_is_never_taken_for_an_answer() {
    let puzzle = run("generate --size 9 --stars 2 --seed 1").stdout;
    for name in ["solve", "grade", "explain", "hint"] {
        let answer = run(&format!("{name} --json --effort 0.0000001 {puzzle}"));
        assert_eq!((answer.status, &answer.json()[0]["gave_up"]), (1, &json!(true)), "{name}");
    }
}

#[test]
fn grade_gives_a_level_only_to_a_unique_puzzle() {
    let graded = run(&format!("grade --json {UNIQUE} {MULTIPLE}"));
    let levels: Vec<_> = graded.json().iter().map(|report| report["level"].clone()).collect();
    assert_eq!((graded.status, levels), (1, vec![json!("easy"), json!(null)]));
}

#[test]
fn grades_output_is_a_puzzle_file() {
    let graded = run(&format!("grade {UNIQUE} {UNSOLVABLE}"));
    assert!(graded.stdout.starts_with(&format!("{UNIQUE}  easy: no-touching ×")), "{graded:?}");
    assert!(graded.stdout.ends_with(&format!("{UNSOLVABLE}  no solution\n")), "{graded:?}");
    assert_eq!(run_command(command("grade"), graded.stdout.clone()), graded);
}

#[test]
fn following_the_hints_solves_a_puzzle() {
    let puzzle = run("generate --size 6 --level hard --seed 1").stdout;
    let (mut placed, mut dots) = (Vec::new(), Vec::new());
    let names = |cells: &Value| serde_json::from_value::<Vec<String>>(cells.clone()).unwrap();
    let ask = |placed: &[String], dots: &[String]| {
        format!("hint {puzzle} --placed={} --dots={}", placed.join(","), dots.join(","))
    };
    for _ in 0..36 {
        let step = run(&(ask(&placed, &dots) + " --json")).json()[0]["step"].take();
        if step.is_null() {
            break;
        }
        placed.extend(names(&step["stars"]));
        dots.extend(names(&step["empties"]));
    }
    assert!(run(&ask(&placed, &dots)).stdout.contains("Solved"));
    placed.sort();
    assert_eq!(placed, names(&run(&format!("solve --json {puzzle}")).json()[0]["solutions"][0]));
}

#[test]
fn a_hint_shows_mistakes_first() {
    let arguments = format!("hint {UNIQUE} --placed r1c1 --dots r2c4,r4c4");
    let hint = run(&format!("{arguments} --json"));
    let expected = json!({ "verdict": "unique", "mistakes": ["r1c1", "r2c4"], "step": null });
    assert_eq!(hint.json(), [expected]);
    assert_eq!(hint.status, 0);
    let drawn = run(&arguments).stdout;
    assert!(drawn.contains(" 1 │[★]│ B │ C   C │") && drawn.contains("r1c1,r2c4"), "{drawn}");
}

#[test]
fn a_hint_says_what_is_wrong_with_its_request() {
    for (arguments, status, reason) in [
        (format!("{UNIQUE} --placed r5c1"), 2, "r5c1"),
        (UNSOLVABLE.to_owned(), 1, "no solution"),
        (MULTIPLE.to_owned(), 1, "several solutions"),
    ] {
        let hint = run(&format!("hint {arguments}"));
        assert!(hint.status == status && hint.stderr.contains(reason), "{hint:?}");
    }
}
