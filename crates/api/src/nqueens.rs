//! The answers about Eight Queens.

use bezzel_engine::Budget;
use bezzel_engine::nqueens::{Advice, AdviceError, Completions, Line, Position, Square};
use serde::Serialize;

use crate::{Failure, FailureCode, request::read_all, terms::names};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NQueensHint {
    #[cfg_attr(test, ts(type = "number"))]
    pub completions: u128,
    pub lift: Vec<String>,
    pub look: Option<NQueensLine>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NQueensLine {
    #[cfg_attr(test, ts(type = r#""rank" | "file""#))]
    pub kind: &'static str,
    pub index: u32,
    pub safe: Vec<String>,
}

impl NQueensHint {
    pub(crate) fn new(
        size: u32,
        given: &[String],
        placed: &[String],
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let advice = Advice::new(&position(size, given)?, &read_all(placed)?, budget);
        Ok(match advice.map_err(no_advice)? {
            Advice::Solved => Self { completions: 1, lift: Vec::new(), look: None },
            Advice::Lift(queens) => Self { completions: 0, lift: names(&queens), look: None },
            Advice::Look { completions, line, safe, .. } => {
                let (kind, index) = match line {
                    Line::Rank(index) => ("rank", index),
                    Line::File(index) => ("file", index),
                };
                let look = Some(NQueensLine { kind, index, safe: names(&safe) });
                Self { completions, lift: Vec::new(), look }
            }
        })
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NQueensSolution {
    pub solution: Option<Vec<String>>,
}

impl NQueensSolution {
    pub(crate) fn new(size: u32, given: &[String], budget: &mut Budget) -> Result<Self, Failure> {
        let position = position(size, given)?;
        // The page has no use for a solution too long to draw.
        Completions::of(&position).map_err(Failure::invalid)?;
        let found = position.completion(budget)?;
        Ok(Self { solution: found.map(|solution| names(solution.queens())) })
    }
}

pub(crate) fn position(size: u32, given: &[String]) -> Result<Position, Failure> {
    Position::new(size, read_all::<Square>(given)?).map_err(Failure::invalid)
}

fn no_advice(error: AdviceError) -> Failure {
    let code = match error {
        AdviceError::Unsolvable => FailureCode::Impossible,
        AdviceError::GaveUp(_) => FailureCode::GaveUp,
        _ => FailureCode::Invalid,
    };
    Failure::new(code, error)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn ask(request: Value) -> Value {
        json!(crate::handle(request.to_string().as_bytes(), &mut |_| true))
    }

    fn hint(size: u32, given: &[&str], placed: &[&str]) -> Value {
        ask(json!({"op": "nqueens-hint", "size": size, "given": given, "placed": placed}))
    }

    #[test]
    fn a_hint_says_where_to_look_or_what_to_lift() {
        let look = json!({"kind": "rank", "index": 2, "safe": ["d3"]});
        assert_eq!(
            hint(4, &[], &["b4"])["ok"],
            json!({"completions": 1, "lift": [], "look": look})
        );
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
        let attack =
            json!({"code": "invalid", "message": "the queens on a1 and c3 attack each other"});
        assert_eq!(hint(8, &["a1"], &["c3"])["error"], attack);
        assert_eq!(hint(8, &[], &["r1c1"])["error"]["code"], "invalid");
        assert_eq!(hint(1000, &[], &[])["error"]["code"], "invalid");
        assert_eq!(hint(6, &["a1"], &[])["error"]["code"], "impossible");
    }
}
