//! Steps for people: small boards, and the words that go with them.

use std::collections::HashSet;

use bezzel_api::StepReport;
use bezzel_engine::{Cell, Puzzle, Vocabulary};

use crate::drawing::region_letter;

pub const LEGEND: &str =
    "★ placed   · ruled out   A open, in region A   ☆ supposed   [ ] marked   ( ) highlighted";

const INDENT: &str = "    ";

/// One star is the game of Queens, and is explained in its words.
pub fn vocabulary_for(puzzle: &Puzzle) -> Vocabulary {
    if puzzle.stars() == 1 { Vocabulary::Queens } else { Vocabulary::StarBattle }
}

/// A puzzle with what is known so far. Cells go by name, as they do in a report.
#[derive(Clone)]
pub struct Sketch<'p> {
    puzzle: &'p Puzzle,
    stars: HashSet<String>,
    empties: HashSet<String>,
    supposed: Option<String>,
}

impl<'p> Sketch<'p> {
    pub fn new(puzzle: &'p Puzzle, stars: &[Cell], empties: &[Cell]) -> Self {
        let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect();
        Self { puzzle, stars: names(stars), empties: names(empties), supposed: None }
    }

    pub fn apply(&mut self, step: &StepReport) {
        self.stars.extend(step.stars.iter().cloned());
        self.empties.extend(step.empties.iter().cloned());
    }

    /// Whether as many stars are placed as a solution holds.
    pub fn is_full(&self) -> bool {
        self.stars.len() == self.puzzle.size() * self.puzzle.stars()
    }

    /// The three characters that show `cell`.
    pub fn cell(&self, cell: Cell, marked: &[String], highlighted: &[String]) -> [char; 3] {
        let name = cell.to_string();
        let symbol = if self.supposed.as_ref() == Some(&name) {
            '☆'
        } else if self.stars.contains(&name) {
            '★'
        } else if self.empties.contains(&name) {
            '·'
        } else {
            region_letter(self.puzzle, cell)
        };
        if marked.contains(&name) {
            ['[', symbol, ']']
        } else if highlighted.contains(&name) {
            ['(', symbol, ')']
        } else {
            [' ', symbol, ' ']
        }
    }

    /// This position with the step's supposed star on it, unless there is one already.
    pub fn supposing(&self, step: &StepReport) -> Self {
        Self { supposed: self.supposed.clone().or_else(|| step.supposed.clone()), ..self.clone() }
    }

    /// A step's small board, its reason and its conclusion.
    pub fn illustrate(&self, step: &StepReport) -> String {
        let board = self.supposing(step).small_board(&concluded(step), highlighted(step));
        board + &self.reason(step)
    }

    /// A step's reason and conclusion. Between them a contradiction has its links, indented.
    pub fn reason(&self, step: &StepReport) -> String {
        let mut text = format!("{}\n", step.text);
        text += &match step.dead_end.as_deref() {
            Some(dead_end) => indented(&self.supposing(step).follow(step, dead_end)),
            None => blocks(step),
        };
        for (action, cells) in [("Place", &step.stars), ("Rule out", &step.empties)] {
            if !cells.is_empty() {
                text += &format!("{action}: {}\n", cells.join(","));
            }
        }
        text
    }

    fn follow(mut self, step: &StepReport, dead_end: &str) -> String {
        let mut text = String::new();
        for (number, link) in (1..).zip(&step.chain) {
            text += &format!("\nLink {number} of {}: {}\n", step.chain.len(), link.name);
            text += &self.illustrate(link);
            self.apply(link);
        }
        let board = self.small_board(&[], &step.cells);
        format!("{text}\nDead end\n{board}{dead_end}\n{}\n", blocks(step))
    }

    /// A line for each row, with no walls.
    fn small_board(&self, marked: &[String], highlighted: &[String]) -> String {
        let size = self.puzzle.size();
        let numbers: String = (1..=size).map(|column| format!("{column:>3}")).collect();
        let mut board = format!("  {numbers}\n");
        for row in 0..size {
            let cells: String = (0..size)
                .flat_map(|column| self.cell(Cell::new(row, column), marked, highlighted))
                .collect();
            board += &format!("{:>2} {}\n", row + 1, cells.trim_end());
        }
        board
    }
}

/// The cells that a reason calls "marked".
pub fn concluded(step: &StepReport) -> Vec<String> {
    [&step.stars[..], &step.empties[..]].concat()
}

/// A contradiction's cells belong to its dead end, and are shown there.
pub fn highlighted(step: &StepReport) -> &[String] {
    if step.dead_end.is_some() { &[] } else { &step.cells }
}

fn blocks(step: &StepReport) -> String {
    let blocks: Vec<String> = step.blocks.iter().map(|block| block.join("+")).collect();
    if blocks.is_empty() { String::new() } else { format!("Blocks: {}\n", blocks.join(", ")) }
}

fn indented(text: &str) -> String {
    let indent =
        |line: &str| if line.is_empty() { "\n".into() } else { format!("{INDENT}{line}\n") };
    text.lines().map(indent).collect()
}
