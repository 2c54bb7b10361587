use serde_json::json;

use crate::*;

fn master_puzzle() -> String {
    run("generate --size 8 --needs contradiction --seed 1").stdout
}

fn steps_of(puzzle: &str) -> Vec<Value> {
    run(&format!("explain --json {puzzle}")).json()[0]["steps"].as_array().unwrap().clone()
}

/// The cells that `steps` list under `field`, sorted.
fn cells(steps: &[Value], field: &str) -> Vec<String> {
    let lists = steps.iter().flat_map(|step| step[field].as_array().unwrap());
    let mut names: Vec<String> = lists.map(|name| name.as_str().unwrap().to_owned()).collect();
    names.sort();
    names
}

#[test]
fn the_steps_lead_to_the_exact_solution() {
    let puzzle = master_puzzle();
    let steps = steps_of(&puzzle);
    let solved = run(&format!("solve --json {puzzle}")).json();
    let stars = cells(&steps, "stars");
    assert_eq!(json!([stars]), solved[0]["solutions"]);
    assert!(cells(&steps, "empties").iter().all(|cell| !stars.contains(cell)));
}

#[test]
fn the_text_has_every_step_in_order_and_indents_the_links() {
    let puzzle = master_puzzle();
    let explained = run(&format!("explain {puzzle}"));
    assert_eq!(explained.status, 0);
    assert!(explained.stdout.starts_with(&format!("{}  master\n", puzzle.trim())));
    assert!(explained.stdout.contains('☆') && explained.stdout.ends_with("Solved.\n\n"));

    let mut lines = explained.stdout.lines();
    let mut expect = |indent: &str, text: &Value| {
        let wanted = format!("{indent}{}", text.as_str().unwrap());
        assert!(lines.any(|line| line == wanted), "{wanted}");
    };
    for step in steps_of(&puzzle) {
        for beat in step["proof"].as_array().unwrap() {
            expect("", &beat["text"]);
            let links = beat["cases"][0]["beats"].as_array().into_iter().flatten();
            links.for_each(|link| expect("    ", &link["text"]));
        }
    }
}

#[test]
fn a_small_board_brackets_what_its_step_concludes() {
    let explained = run(&format!("explain {UNIQUE}")).stdout;
    let expected = "
    1  2  3  4
 1  A [B] C  C
 2  A  A  C  C
 3  A  A  C  C
 4  D  D  D  D
";
    assert!(explained.contains(expected) && explained.contains("Place: r1c2\n"), "{explained}");
}

#[test]
fn only_a_unique_puzzle_has_steps() {
    let explained = run(&format!("explain {MULTIPLE} {UNSOLVABLE}"));
    let expected = format!("{MULTIPLE}  several solutions\n\n{UNSOLVABLE}  no solution\n\n");
    assert_eq!((explained.status, explained.stdout), (1, expected));
    assert!(steps_of(MULTIPLE).is_empty());
}

#[test]
fn a_hint_shows_the_links_of_a_contradiction() {
    let puzzle = master_puzzle();
    let mut steps = Vec::new();
    loop {
        let (placed, dots) = (cells(&steps, "stars").join(","), cells(&steps, "empties").join(","));
        let ask = format!("hint {puzzle} --placed={placed} --dots={dots}");
        let step = run(&format!("{ask} --json")).json()[0]["step"].take();
        assert!(!step.is_null(), "a master puzzle needs a contradiction");
        if let Some(beats) = step["proof"][0]["cases"][0]["beats"].as_array() {
            let text = run(&ask).stdout;
            assert_eq!(text.matches("\n    Link ").count(), beats.len() - 1, "{text}");
            assert!(text.contains("[☆]") && text.contains("\n    Dead end\n"), "{text}");
            return;
        }
        steps.push(step);
    }
}

#[test]
fn a_cell_is_revealed_only_where_the_techniques_stall_and_only_when_asked_for() {
    let ask = format!("hint {MULTIPLE} --dots=r1c1,r1c4,r4c1,r4c4,r2c2,r2c3,r3c2,r3c3");
    let cell = run(&format!("{ask} --json")).json()[0]["reveal"].as_str().unwrap().to_owned();
    let (offered, revealed) = (run(&ask).stdout, run(&format!("{ask} --reveal")).stdout);
    assert!(offered.contains("--reveal") && !offered.contains(&cell), "{offered}");
    assert!(revealed.contains(&format!("no reason given: {cell}")), "{revealed}");
    assert_eq!(run(&format!("hint {UNIQUE} --reveal --json")).json()[0].get("reveal"), None);
}
