use super::*;

fn hint(size: u32, given: &[&str], placed: &[&str]) -> Value {
    ask(json!({"op": "nqueens-hint", "size": size, "given": given, "placed": placed}))
}

#[test]
fn a_hint_says_where_to_look_or_what_to_lift() {
    let look = json!({"kind": "rank", "index": 2, "safe": ["d3"]});
    assert_eq!(hint(4, &[], &["b4"])["ok"], json!({"completions": 1, "lift": [], "look": look}));
    let lift = json!({"completions": 0, "lift": ["a1"], "look": null});
    assert_eq!(hint(4, &[], &["a1", "b4"])["ok"], lift);
    let solved = json!({"completions": 1, "lift": [], "look": null});
    assert_eq!(hint(4, &["a2"], &["b4", "c1", "d3"])["ok"], solved);
}

#[test]
fn a_solution_keeps_the_givens_or_is_null() {
    let solve = |given| ask(json!({"op": "nqueens-solve", "size": 4, "given": [given]}));
    assert_eq!(solve("a2"), json!({"ok": {"solution": ["a2", "b4", "c1", "d3"]}}));
    assert_eq!(solve("a1"), json!({"ok": {"solution": null}}));
}

#[test]
fn bad_positions_are_refused_with_the_reason() {
    let attack = json!({"code": "invalid", "message": "the queens on a1 and c3 attack each other"});
    assert_eq!(hint(8, &["a1"], &["c3"])["error"], attack);
    assert_eq!(hint(8, &[], &["r1c1"])["error"]["code"], "invalid");
    assert_eq!(hint(1000, &[], &[])["error"]["code"], "invalid");
    assert_eq!(hint(6, &["a1"], &[])["error"]["code"], "impossible");
}

#[test]
fn the_92_solutions_are_11_families_of_eight_and_one_of_four() {
    let answer = &ask(json!({"op": "nqueens-families", "size": 8}))["ok"];
    let families = answer["families"].as_array().unwrap();
    assert_eq!((&answer["total"], families.len()), (&json!(92), 12));
    assert_eq!(families[0], json!({"ranks": [0, 4, 7, 5, 2, 6, 1, 3], "members": 8}));
}

#[test]
fn heat_counts_the_completions_through_each_square() {
    let answer = ask(json!({"op": "nqueens-heat", "size": 4, "given": ["a2"]}));
    let through = [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]];
    assert_eq!(answer["ok"], json!({"completions": 1, "through": through}));
    let answer = ask(json!({"op": "nqueens-heat", "size": 8, "given": []}));
    assert_eq!(answer["ok"]["through"][0], json!([4, 8, 16, 18, 18, 16, 8, 4]));
}

#[test]
fn the_recipe_comes_with_its_clashes() {
    let answer = &ask(json!({"op": "nqueens-recipe", "size": 8}))["ok"];
    assert_eq!(answer["clashes"][0], json!(["b4", "e1"]));
    assert_eq!(answer["construction"], json!([1, 3, 5, 7, 2, 0, 6, 4]));
}

#[test]
fn sizes_are_limited() {
    let answer = ask(json!({"op": "nqueens-level", "size": 13, "seed": "1"}));
    assert_eq!(answer["error"]["message"], "the size must be from 8 to 12, not 13");
    for size in [0, 33, 10_000_001] {
        let solve = ask(json!({"op": "nqueens-solve", "size": size, "given": []}));
        for answer in [solve, hint(size, &[], &[])] {
            let message = answer["error"]["message"].as_str().unwrap();
            assert!(message.ends_with(&format!(" 32, not {size}")), "{message}");
        }
    }
}
