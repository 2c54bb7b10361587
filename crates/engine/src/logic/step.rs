//! A deduction as a player is shown it.

use super::{Technique, deduction::Deduction, words::Words};
use crate::{Cell, Unit, grid::Position};

/// One step of a solution: what follows, why, and what to draw on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The technique that it uses.
    pub technique: Technique,
    /// Other techniques whose trivial steps are merged into this one.
    pub also: Vec<Technique>,
    /// Where to look, giving nothing else away.
    pub look: String,
    /// The reason, in three sentences at most.
    pub text: String,
    /// The cells that must be stars.
    pub stars: Vec<Cell>,
    /// The cells that must be empty.
    pub empties: Vec<Cell>,
    /// The units that the reason is about.
    pub units: Vec<Unit>,
    /// The units that those are weighed against.
    pub counter_units: Vec<Unit>,
    /// The cells that the reason rests on.
    pub cells: Vec<Cell>,
    /// Groups of cells that all touch, and so hold one star at most.
    pub blocks: Vec<Vec<Cell>>,
    /// A cell that the reason supposes to be a star.
    pub supposed: Option<Cell>,
    /// For a contradiction, the steps that would follow from the supposed star.
    pub chain: Vec<Step>,
    /// For a contradiction, why `units` could not be filled after those steps.
    pub dead_end: Option<String>,
}

impl Step {
    pub(super) fn new<const W: usize>(
        deduction: &Deduction<W>,
        position: &Position<W>,
        words: Words,
    ) -> Self {
        let Deduction { technique, conclusion, evidence } = deduction;
        let (board, picture) = (position.board, evidence.picture(position));
        let place = match picture.supposed.or(picture.cells.first()) {
            Some(cell) if picture.units.is_empty() => words.cell(board.name(cell)),
            _ => words.units(picture.units),
        };
        let mut step = Self {
            technique: *technique,
            also: Vec::new(),
            look: format!("Look at {place}."),
            text: words.sentences(&evidence.reason(position, conclusion, words)),
            stars: board.names(conclusion.stars),
            empties: board.names(conclusion.empties),
            units: picture.units.collect(),
            counter_units: picture.counter_units.collect(),
            cells: board.names(picture.cells),
            blocks: picture.blocks.iter().map(|&block| board.names(block)).collect(),
            supposed: picture.supposed.map(|cell| board.name(cell)),
            chain: Vec::new(),
            dead_end: None,
        };
        evidence.complete(&mut step, position, words);
        step
    }
}
