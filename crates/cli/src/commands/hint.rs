//! `bezzel hint`: the next step from a player's position.

use std::collections::HashSet;

use anyhow::Result;
use bezzel_api::{FailureCode, HintReport, SolveReport, StepReport, Verdict};
use bezzel_engine::{Cell, ParseCellError, Puzzle, Vocabulary};

use crate::{
    batch::{Answer, Batch, judge},
    drawing::{draw, region_letter},
    input::Input,
    outcome::Status,
};

pub const EXAMPLES: &str = "\
Examples:
  bezzel hint 6x6/1/AAABBBAAAABBAACBBBDDCCBBDDEEEBDDFFFF
  bezzel hint today.txt --placed r1c2,r3c5 --dots r2c2,r2c3

Cells are named by row and column from the top left: r1c2 is the second cell of the first row.";

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    input: Input,

    /// Cells where you have put a queen or star, with commas between them
    #[arg(long, value_name = "CELLS", value_parser = parse_cells)]
    placed: Vec<Cells>,

    /// Cells that you have ruled out
    #[arg(long, value_name = "CELLS", value_parser = parse_cells)]
    dots: Vec<Cells>,

    #[command(flatten)]
    batch: Batch,
}

/// The value of one option. Spelled out, clap would take it for a group of values.
type Cells = Vec<Cell>;

/// A list may be empty, as it is when a script has no marks yet.
fn parse_cells(list: &str) -> Result<Cells, ParseCellError> {
    list.split([',', ' ']).filter(|name| !name.is_empty()).map(str::parse).collect()
}

impl Hint {
    pub fn run(self) -> Result<Status> {
        let marks = Marks { placed: self.placed.concat(), dots: self.dots.concat() };
        self.batch.answer_input(self.input, move |puzzle| answer(puzzle, &marks, self.batch))
    }
}

struct Marks {
    placed: Vec<Cell>,
    dots: Vec<Cell>,
}

fn answer(puzzle: &Puzzle, marks: &Marks, batch: Batch) -> Answer {
    let vocabulary = if puzzle.stars() == 1 { Vocabulary::Queens } else { Vocabulary::StarBattle };
    let mut budget = batch.budget();
    let report = match HintReport::new(puzzle, &marks.placed, &marks.dots, vocabulary, &mut budget)
    {
        Ok(report) => report,
        Err(failure) if failure.code == FailureCode::Invalid => {
            return Answer::problem(failure, Status::Refused);
        }
        Err(failure) => return Answer::problem(failure, Status::Unsolved),
    };
    let (verdict, status) = judge(if report.gave_up {
        Verdict::Unknown
    } else {
        SolveReport::new(puzzle, &mut batch.budget()).verdict
    });
    Answer {
        output: batch.format(&report, || describe(puzzle, marks, &report)),
        problem: (status != Status::Fine).then(|| verdict.to_owned()),
        status,
    }
}

fn describe(puzzle: &Puzzle, marks: &Marks, report: &HintReport) -> String {
    let advice = match &report.step {
        _ if report.gave_up => return String::new(),
        Some(step) => describe_step(step),
        None if !report.mistakes.is_empty() => {
            format!("Take back your marks at: {}", report.mistakes.join(","))
        }
        None if marks.fill(puzzle) => "Solved.".to_owned(),
        None => "No mistakes so far, but none of Bezzel's techniques applies here.".to_owned(),
    };
    // The brackets show the cells that the advice calls "marked".
    let concluded = report.step.iter().flat_map(|step| step.stars.iter().chain(&step.empties));
    let marked: HashSet<&String> = concluded.chain(&report.mistakes).collect();
    let board = draw(puzzle, |cell| {
        let symbol = marks.symbol(puzzle, cell);
        if marked.contains(&cell.to_string()) { ['[', symbol, ']'] } else { [' ', symbol, ' '] }
    });
    format!("{board}{advice}\n\n")
}

fn describe_step(step: &StepReport) -> String {
    let mut text = format!("{} ({}). {}\n{}", step.name, step.level, step.look, step.text);
    for (action, cells) in [("Place", &step.stars), ("Rule out", &step.empties)] {
        if !cells.is_empty() {
            text += &format!("\n{action}: {}", cells.join(","));
        }
    }
    text
}

impl Marks {
    fn symbol(&self, puzzle: &Puzzle, cell: Cell) -> char {
        if self.placed.contains(&cell) {
            '★'
        } else if self.dots.contains(&cell) {
            '·'
        } else {
            region_letter(puzzle, cell)
        }
    }

    /// Whether as many are placed as a solution holds.
    fn fill(&self, puzzle: &Puzzle) -> bool {
        HashSet::<&Cell>::from_iter(&self.placed).len() == puzzle.size() * puzzle.stars()
    }
}
