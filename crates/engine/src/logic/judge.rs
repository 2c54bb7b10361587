//! Tells a learner whether a technique justifies their mark, and if not, why.

use super::{
    HintError, Step, Technique, Vocabulary, deduction::Deduction, hint::check_marks, words::Words,
};
use crate::{
    Budget, Cell, GaveUp, Puzzle,
    grid::{Board, Cells, Position, sized},
};

/// What a cell is marked as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Mark {
    Star,
    Empty,
}

/// A mark, offered as following from a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    technique: Technique,
    cell: Cell,
    mark: Mark,
}

/// How an [`Attempt`] fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// The technique justifies the mark.
    Right,
    /// Only another technique does.
    OtherTechnique,
    /// A technique proves the opposite.
    Wrong,
    /// No technique decides the cell in this position.
    Unproved,
}

/// What [`Attempt::judge`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// How the attempt fared.
    pub ruling: Ruling,
    /// The same in a sentence or two, to be followed by the step's own text.
    pub text: String,
    /// The step that decides the cell, one way or the other.
    pub step: Option<Step>,
}

impl Attempt {
    /// The claim that `technique` shows `cell` to be `mark`.
    pub fn new(technique: Technique, cell: Cell, mark: Mark) -> Self {
        Self { technique, cell, mark }
    }

    /// Judges the claim by reasoning from `stars` and `empties`, never by the solution.
    pub fn judge(
        self,
        puzzle: &Puzzle,
        stars: &[Cell],
        empties: &[Cell],
        vocabulary: Vocabulary,
        budget: &mut Budget,
    ) -> Result<Judgement, HintError> {
        check_marks(puzzle, stars, empties)?;
        check_marks(puzzle, &[self.cell], &[])?;
        let words = Words::new(vocabulary);
        Ok(sized!(puzzle.size(), judge_sized(self, puzzle, stars, empties, words, budget))?)
    }
}

fn judge_sized<const W: usize>(
    Attempt { technique, cell, mark }: Attempt,
    puzzle: &Puzzle,
    stars: &[Cell],
    empties: &[Cell],
    words: Words,
    budget: &mut Budget,
) -> Result<Judgement, GaveUp> {
    let board = Board::<W>::new(puzzle);
    let position = Position::with_marks(&board, board.set_of(stars), board.set_of(empties));
    let (name, index) = (technique.name(), board.index_of(cell));
    let Some(deduction) = deciding(index, technique, &position, budget)? else {
        let text = format!(
            "“{name}” does not decide that cell, and as yet no other technique does either."
        );
        return Ok(Judgement { ruling: Ruling::Unproved, text, step: None });
    };
    let proved = if deduction.conclusion.stars.contains(index) { Mark::Star } else { Mark::Empty };
    let (ruling, text) = match proved {
        Mark::Star if mark != proved => {
            (Ruling::Wrong, format!("That cell must hold a {}.", words.star()))
        }
        Mark::Empty if mark != proved => (Ruling::Wrong, "That cell must be empty.".to_owned()),
        _ if deduction.technique == technique => (Ruling::Right, "Right.".to_owned()),
        _ => {
            let other = deduction.technique.name();
            (Ruling::OtherTechnique, format!("True, but it takes “{other}”, not “{name}”."))
        }
    };
    Ok(Judgement { ruling, text, step: Some(Step::new(&deduction, &position, words)) })
}

/// The plainest deduction about `cell` by `preferred`, or else by the easiest technique with one.
fn deciding<const W: usize>(
    cell: usize,
    preferred: Technique,
    position: &Position<W>,
    budget: &mut Budget,
) -> Result<Option<Deduction<W>>, GaveUp> {
    let others = Technique::all().filter(|&other| other != preferred);
    for technique in [preferred].into_iter().chain(others) {
        let found = technique.deductions_about(Cells::only(cell), position, budget)?.into_iter();
        let about_cell = found.filter(|deduction| deduction.conclusion.cells().contains(cell));
        let plainest = about_cell.min_by_key(|deduction| deduction.effort(position));
        if plainest.is_some() {
            return Ok(plainest);
        }
    }
    Ok(None)
}
