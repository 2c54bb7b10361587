//! Grades and explains files of puzzles in line form, and checks every step against the exact
//! solution. Puzzles without exactly one solution are passed over.
//!
//!     cargo run --release -p bezzel-engine --example survey -- FILE...

use std::{
    env,
    error::Error,
    fs,
    time::{Duration, Instant},
};

use bezzel_engine::{Budget, Puzzle, Verdict, Vocabulary, explain, grade, solve};

#[derive(Default)]
struct Tally {
    boards: u32,
    explained: u32,
    without_contradiction: u32,
    gave_up: u32,
    grading: Duration,
    chain_lengths: Vec<usize>,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        "| file | boards | explained | with no contradiction | gave up | mean time to grade | links: median, longest |"
    );
    println!("|---|---|---|---|---|---|---|");
    for file in env::args().skip(1) {
        let mut tally = Tally::default();
        let text = fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"))?;
        let lines =
            text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        for line in lines {
            tally.add(&line.parse()?)?;
        }
        println!("| {file} | {} |", tally.columns().join(" | "));
    }
    Ok(())
}

impl Tally {
    fn add(&mut self, puzzle: &Puzzle) -> Result<(), String> {
        let exact = solve(puzzle, &mut Budget::default());
        let (Verdict::Unique, [solution]) = (exact.verdict, exact.solutions.as_slice()) else {
            return Ok(());
        };
        let started = Instant::now();
        grade(puzzle, &mut Budget::default());
        self.grading += started.elapsed();

        let explanation = explain(puzzle, Vocabulary::StarBattle, &mut Budget::default());
        let (mut placed, chains_before) = (0, self.chain_lengths.len());
        for step in &explanation.steps {
            let is_star = |cell| solution.contains(cell);
            if !step.stars.iter().all(is_star) || step.empties.iter().any(is_star) {
                return Err(format!("a false step in {puzzle}: {}", step.text));
            }
            placed += step.stars.len();
            self.chain_lengths.extend(step.dead_end.as_ref().map(|_| step.chain.len()));
        }
        let explained = placed == solution.len();
        self.boards += 1;
        self.explained += u32::from(explained);
        self.without_contradiction +=
            u32::from(explained && self.chain_lengths.len() == chains_before);
        self.gave_up += u32::from(explanation.gave_up);
        Ok(())
    }

    fn columns(mut self) -> [String; 6] {
        let boards = self.boards.max(1);
        let share = |count| format!("{:.1}%", 100.0 * f64::from(count) / f64::from(boards));
        self.chain_lengths.sort_unstable();
        let lengths = &self.chain_lengths;
        let links =
            lengths.last().map(|longest| format!("{}, {longest}", lengths[lengths.len() / 2]));
        [
            self.boards.to_string(),
            share(self.explained),
            share(self.without_contradiction),
            self.gave_up.to_string(),
            format!("{:.2?}", self.grading / boards),
            links.unwrap_or_default(),
        ]
    }
}
