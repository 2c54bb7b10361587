//! Chooses the step that a person would find first.

use std::cmp::Reverse;

use super::{
    Solver, Technique, deduction::Deduction, pass::Wanted, sweep::sweep, techniques::Method,
};
use crate::{Budget, GaveUp, Level, grid::Position};

/// The least to read comes first, then the earliest technique, then the most marks.
type Rank = (usize, Technique, Reverse<usize>);

/// A master's step that leads to this many marks is worth twice the reading. More count no further.
const GOOD_PROGRESS: usize = 20;

/// No progress makes up for more reading than this, so a long step stays the last resort.
const MOST_FOR_PROGRESS: usize = 70;

/// Of the easiest level up to `most` that has a deduction, the one that is least to read.
pub(super) fn easiest<const W: usize>(
    position: &Position<W>,
    most: Level,
    budget: &mut Budget,
) -> Result<Option<Deduction<W>>, GaveUp> {
    let mut found = sweep(position, budget)?;
    for &level in Level::ALL.iter().filter(|&&level| level <= most) {
        if found.is_none() {
            found = easiest_of(level, position, budget)?;
        }
    }
    Ok(found)
}

/// As [`easiest`], but it takes a contradiction before it tries the other costly searches. In
/// haste, it takes the first.
pub(super) fn quickest<const W: usize>(
    position: &Position<W>,
    is_hasty: bool,
    budget: &mut Budget,
) -> Result<Option<Deduction<W>>, GaveUp> {
    let shaped =
        Technique::all().filter(|it| it.level() == Level::Expert && it.method() == Method::Direct);
    let mut found = easiest(position, Level::Hard, budget)?;
    if found.is_none() {
        found = least_to_read(shaped, position, budget)?;
    }
    if found.is_none() {
        found = match is_hasty {
            true => {
                Technique::CONTRADICTION.wanted_deductions(Wanted::FIRST, position, budget)?.pop()
            }
            false => least_to_read([Technique::CONTRADICTION].into_iter(), position, budget)?,
        };
    }
    if found.is_none() { easiest(position, Level::Master, budget) } else { Ok(found) }
}

/// The deduction of `level` that is least to read, in a position with nothing to sweep up.
pub(super) fn easiest_of<const W: usize>(
    level: Level,
    position: &Position<W>,
    budget: &mut Budget,
) -> Result<Option<Deduction<W>>, GaveUp> {
    least_to_read(
        Technique::all().filter(|it| it.level() == level && !it.is_swept()),
        position,
        budget,
    )
}

fn least_to_read<const W: usize>(
    techniques: impl Iterator<Item = Technique>,
    position: &Position<W>,
    budget: &mut Budget,
) -> Result<Option<Deduction<W>>, GaveUp> {
    let mut best: Option<(Rank, Deduction<W>)> = None;
    for technique in techniques {
        let least = best.as_ref().map_or(usize::MAX, |((effort, ..), _)| *effort);
        if matches!(technique.method(), Method::Costly { pointless_within } if least <= pointless_within)
        {
            continue;
        }
        let most_effort = if technique.level() == Level::Expert { least } else { usize::MAX };
        for deduction in
            technique.wanted_deductions(Wanted { most_effort, ..Wanted::ALL }, position, budget)?
        {
            let gain = deduction.conclusion.cells().len();
            let rank = (weighed_effort(&deduction, position, budget)?, technique, Reverse(gain));
            if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                best = Some((rank, deduction));
            }
        }
    }
    Ok(best.map(|(_, deduction)| deduction))
}

/// A master's step that leads nowhere only calls for another, so its progress is weighed too.
fn weighed_effort<const W: usize>(
    deduction: &Deduction<W>,
    position: &Position<W>,
    budget: &mut Budget,
) -> Result<usize, GaveUp> {
    let effort = deduction.effort(position);
    if deduction.technique.level() < Level::Master {
        return Ok(effort);
    }
    let mut solver = Solver::new(*position);
    deduction.apply(&mut solver.position);
    solver.run(Level::Hard, budget)?;
    let progress = (position.open - solver.position.open).len().min(GOOD_PROGRESS);
    Ok(effort - (effort * progress / (GOOD_PROGRESS + progress)).min(MOST_FOR_PROGRESS))
}
