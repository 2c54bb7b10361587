//! Grades and explains files of puzzles in line form, asks for the hint before every step, and
//! checks each step against the exact solution. Puzzles without exactly one are passed over.
//!
//!     cargo run --release -p bezzel-engine --example survey -- FILE...

use std::{
    env,
    error::Error,
    fs,
    time::{Duration, Instant},
};

use bezzel_engine::{
    Budget, Cell, Level, Puzzle, Step, Verdict, Vocabulary, explain, grade, hint, solve,
};

const HEADINGS: [&str; 9] = [
    "file",
    "boards",
    "explained",
    "with no cases",
    "expert at most",
    "beats in the longest step",
    "grade, mean",
    "hint, 99th percentile",
    "later half rated harder",
];

#[derive(Default)]
struct Tally {
    explained: u32,
    without_cases: u32,
    up_to_expert: u32,
    most_beats: usize,
    grading: Duration,
    hints: Vec<Duration>,
    ratings: Vec<Option<u32>>,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| {} |\n|{}", HEADINGS.join(" | "), "---|".repeat(HEADINGS.len()));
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
    fn add(&mut self, puzzle: &Puzzle) -> Result<(), Box<dyn Error>> {
        let exact = solve(puzzle, &mut Budget::default());
        let (Verdict::Unique, [solution]) = (exact.verdict, exact.solutions.as_slice()) else {
            return Ok(());
        };
        let started = Instant::now();
        let graded = grade(puzzle, &mut Budget::default());
        self.grading += started.elapsed();
        self.ratings.push(graded.rating);
        self.up_to_expert += u32::from(graded.level.is_some_and(|level| level <= Level::Expert));

        let steps = explain(puzzle, Vocabulary::StarBattle, &mut Budget::default()).steps;
        let is_star = |cell: &Cell| solution.contains(cell);
        let is_false =
            |step: &&Step| !step.stars.iter().all(is_star) || step.empties.iter().any(is_star);
        if let Some(step) = steps.iter().find(is_false) {
            return Err(format!("a false step in {puzzle}: {}", step.text).into());
        }
        let explained = steps.iter().map(|step| step.stars.len()).sum::<usize>() == solution.len();
        let cases = || steps.iter().flat_map(|step| &step.proof).flat_map(|beat| &beat.cases);
        self.explained += u32::from(explained);
        self.without_cases += u32::from(explained && cases().next().is_none());
        self.most_beats = steps.iter().map(beats).fold(self.most_beats, usize::max);
        self.follow_hints(puzzle)
    }

    fn follow_hints(&mut self, puzzle: &Puzzle) -> Result<(), Box<dyn Error>> {
        let (mut stars, mut empties) = (Vec::new(), Vec::new());
        loop {
            let started = Instant::now();
            let hint =
                hint(puzzle, &stars, &empties, Vocabulary::StarBattle, &mut Budget::default())?;
            self.hints.push(started.elapsed());
            let Some(step) = hint.step else { return Ok(()) };
            self.most_beats = self.most_beats.max(beats(&step));
            stars.extend(step.stars);
            empties.extend(step.empties);
        }
    }

    fn columns(mut self) -> [String; 8] {
        let boards = self.ratings.len().max(1) as u32;
        let share = |count| format!("{:.1}%", 100.0 * f64::from(count) / f64::from(boards));
        self.hints.sort_unstable();
        let slow_hint = self.hints.get(self.hints.len() * 99 / 100).copied().unwrap_or_default();
        [
            self.ratings.len().to_string(),
            share(self.explained),
            share(self.without_cases),
            share(self.up_to_expert),
            self.most_beats.to_string(),
            format!("{:.2?}", self.grading / boards),
            format!("{slow_hint:.2?}"),
            format!("{:.1}%", 100.0 * separation(&self.ratings)),
        ]
    }
}

fn beats(step: &Step) -> usize {
    let cases = step.proof.iter().flat_map(|beat| &beat.cases);
    step.proof.len() + cases.map(|case| case.beats.len()).sum::<usize>()
}

/// Of all pairs of a board from each half, the share in which the later is rated higher. A tie
/// counts for a half.
fn separation(ratings: &[Option<u32>]) -> f64 {
    let (earlier, later) = ratings.split_at(ratings.len() / 2);
    let orders = earlier.iter().flat_map(|first| later.iter().map(move |second| second.cmp(first)));
    let halves: i32 = orders.map(|order| order as i32 + 1).sum();
    f64::from(halves) / 2.0 / (earlier.len() * later.len()).max(1) as f64
}
