//! All that the placed stars rule out, as one step.

use std::rc::Rc;

use super::{
    Step, Technique,
    deduction::{Conclusion, Deduction, Evidence, Outcome, Picture},
    words::{Words, agree, list},
};
use crate::{
    Budget, GaveUp,
    grid::{Cells, Position, Units},
};

/// The `no-touching` and `unit-complete` deductions of `position`, merged.
pub(super) fn sweep<const W: usize>(
    position: &Position<W>,
    budget: &mut Budget,
) -> Result<Option<Deduction<W>>, GaveUp> {
    let mut parts = Technique::NO_TOUCHING.deductions(position, budget)?;
    parts.extend(Technique::UNIT_COMPLETE.deductions(position, budget)?);
    let Some(first) = parts.first() else { return Ok(None) };
    let conclusion = Sweep.conclude(position, budget)?;
    if first.conclusion == conclusion {
        return Ok(Some(first.clone()));
    }
    Ok(Some(Deduction { technique: first.technique, conclusion, evidence: Rc::new(Sweep) }))
}

/// Outlines round more units than one star has would cover the board.
const MOST_UNITS_NAMED: usize = 3;

struct Sweep;

impl Sweep {
    fn touched<const W: usize>(position: &Position<W>) -> Cells<W> {
        position.board.around_any(position.stars) & position.open
    }

    /// The full units that rule out more than touching does.
    fn full_units<const W: usize>(position: &Position<W>) -> Units {
        let untouched = position.board.units_meeting(position.open - Self::touched(position));
        untouched.filter(|&unit| position.missing(unit) == 0).collect()
    }
}

impl<const W: usize> Evidence<W> for Sweep {
    fn conclude(&self, position: &Position<W>, _: &mut Budget) -> Outcome<W> {
        let in_full_units = position.room_in(Self::full_units(position));
        Ok(Conclusion::empties(Self::touched(position) | in_full_units))
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        let (board, units) = (position.board, Self::full_units(position));
        let sources = board.around_any(position.open) | board.cells_of(units);
        let outlined = if units.len() <= MOST_UNITS_NAMED { units } else { Units::NONE };
        Picture::of(outlined, position.stars & sources)
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let (stars, units) = (self.picture(position).cells.len(), Self::full_units(position));
        let mut places = Vec::new();
        if !Self::touched(position).is_empty() {
            places.push(format!("the cells that touch {}", agree(stars, "it", "them")));
        }
        match units.len() {
            0 => {}
            1 => places.push(format!("the rest of {}, which is full", words.units(units))),
            2..=MOST_UNITS_NAMED => {
                places.push(format!("the rest of {}, which are full", words.units(units)))
            }
            _ => places.push("the rest of every full row, column and region".to_owned()),
        }
        format!(
            "{} {} out {}. {}.",
            words.the(stars, &format!("highlighted {}", words.star())),
            agree(stars, "rules", "rule"),
            list(places),
            words.rule_out_marked(conclusion.empties.len()),
        )
    }

    fn complete(&self, step: &mut Step, position: &Position<W>, words: Words) {
        if step.technique == Technique::NO_TOUCHING && !Self::full_units(position).is_empty() {
            step.also.push(Technique::UNIT_COMPLETE);
        }
        step.look = match step.cells.as_slice() {
            &[star] => format!("Look at the {} in {}.", words.star(), words.cell(star)),
            _ => format!("Look at what the {}s rule out.", words.star()),
        };
    }
}
