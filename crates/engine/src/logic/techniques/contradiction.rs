use super::{
    About, Conclusion, Deduction, Drills, Evidence, Method, Outcome, Pass, Picture, Words,
};
use crate::{
    Budget, GaveUp, Level, Step, Unit,
    grid::{Cells, Position},
    logic::{
        chain::{self, Links},
        path::Path,
    },
};

pub(super) const ABOUT: About = About {
    id: "contradiction",
    name: "Contradiction",
    level: Level::Master,
    method: Method::Supposition,
    summary: "Suppose a star on one cell and follow the other techniques from there. If a row, \
              column or region can no longer be filled, that cell is empty.",
    lesson: "Keep this for when nothing else works. Choose a cell where a star would rule out a \
             lot, best of all one of only two places left for a star, and follow the easy steps \
             until something breaks.",
    drill: Drills { size: 8, stars: 1 },
};

/// A chain of this many links is short enough to stop looking for a shorter one.
const SHORT: usize = 4;

/// Once one chain is known, rivals are followed for this many rounds at most.
const DEEPEST_RIVAL: usize = 3;

/// Expert links cost far more, so they are tried on this many cells at a time.
const BATCH: usize = 16;

/// A link outweighs anything in it, so the shortest chain wins and the plainest breaks ties.
const LINK_EFFORT: usize = 100;

/// The most work to spend on leaving unused marks out of a chain. Only very long ones need more.
const TRIMMING_WORK: u64 = 100_000;

struct Contradiction<const W: usize> {
    cell: usize,
    links: Vec<Deduction<W>>,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    // Stars that fail outright come first, then those that lead furthest.
    let asked_about = position.open - pass.ignored;
    let follow = |cell| Ok((chain::survives(position, cell, Links::UpToHard, pass.budget)?, cell));
    let mut ranked = asked_about.iter().map(follow).collect::<Result<Vec<_>, GaveUp>>()?;
    ranked.sort_unstable();
    let failing = ranked.partition_point(|(left_open, _)| left_open.is_none());
    let cells: Vec<usize> = ranked.into_iter().map(|(_, cell)| cell).collect();
    if !pass.is_recording() {
        return search_any(position, &cells, failing, pass);
    }

    let mut shortest = None;
    search_shortest(position, &cells[..failing], Links::UpToHard, &mut shortest, pass)?;
    if shortest.is_some_and(|length| length > SHORT) {
        let likeliest = &cells[..cells.len().min(BATCH)];
        search_shortest(position, likeliest, Links::Counting, &mut shortest, pass)?;
    }
    for links in [Links::Counting, Links::All] {
        for batch in cells.chunks(BATCH) {
            if shortest.is_none() {
                search_shortest(position, batch, links, &mut shortest, pass)?;
            }
        }
    }
    Ok(())
}

/// For grading, where length does not matter and no links are kept.
fn search_any<const W: usize>(
    position: &Position<W>,
    cells: &[usize],
    failing: usize,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let report = |pass: &mut Pass<W>, cell| {
        pass.report(
            Conclusion::empties(Cells::only(cell)),
            Contradiction { cell, links: Vec::new() },
        );
    };
    cells[..failing].iter().for_each(|&cell| report(pass, cell));
    for links in [Links::Counting, Links::All] {
        for &cell in cells {
            if !pass.has_enough() && chain::survives(position, cell, links, pass.budget)?.is_none()
            {
                report(pass, cell);
            }
        }
    }
    Ok(())
}

/// Follows a star on each of `cells` a round at a time, while a chain could still beat `shortest`.
fn search_shortest<const W: usize>(
    position: &Position<W>,
    cells: &[usize],
    links: Links,
    shortest: &mut Option<usize>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let start = |&cell| Ok((cell, chain::replay(position, cell, &[], pass.budget)?));
    let mut paths = cells.iter().map(start).collect::<Result<Vec<_>, GaveUp>>()?;
    // A chain found in a later round has a link for each round, and one for the supposed star.
    let mut rounds = 0;
    while !paths.is_empty()
        && shortest.is_none_or(|length| rounds + 2 < length && rounds < DEEPEST_RIVAL)
    {
        let mut going = Vec::new();
        for (cell, mut path) in paths {
            let grew = chain::widen(&mut path, links, pass.budget)?;
            if path.arrived {
                path.prune(pass.budget)?;
                *shortest = Some(path.steps.len().min(shortest.unwrap_or(usize::MAX)));
                let links =
                    path.steps.into_iter().filter(|link| !link.technique.is_swept()).collect();
                pass.consider(position, Contradiction { cell, links })?;
            } else if grew {
                going.push((cell, path));
            }
        }
        (paths, rounds) = (going, rounds + 1);
    }
    Ok(())
}

impl<const W: usize> Contradiction<W> {
    /// The chain, and the unit that it leaves unable to be filled.
    fn played<'b>(&self, position: &Position<'b, W>) -> (Path<'b, W>, Unit) {
        let path =
            Budget::afforded(|budget| chain::replay(position, self.cell, &self.links, budget));
        let unit =
            Budget::afforded(|budget| chain::dead_end(&path.end, position.board.units(), budget));
        (path, unit.expect("the chain was found to end badly"))
    }
}

impl<const W: usize> Evidence<W> for Contradiction<W> {
    fn conclude(&self, position: &Position<W>, budget: &mut Budget) -> Outcome<W> {
        let fails = position.open.contains(self.cell)
            && chain::replay(position, self.cell, &self.links, budget)?.arrived;
        Ok(Conclusion::empties_if(fails, Cells::only(self.cell)))
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        let (path, unit) = self.played(position);
        let effort = |(link, before): (&Deduction<W>, _)| LINK_EFFORT + link.effort(&before);
        let picture = Picture::of(unit, path.end.room(unit));
        Picture { supposed: Some(self.cell), unseen: path.walk().map(effort).sum(), ..picture }
    }

    fn reason(&self, position: &Position<W>, _: &Conclusion<W>, words: Words) -> String {
        let (path, unit) = self.played(position);
        let (star, place) = (words.star(), words.cell(position.board.name(self.cell)));
        let steps = words.counted(path.steps.len(), "link");
        let fate =
            if path.end.is_overfull(unit) { "would be overfull" } else { "could not be filled" };
        let rule_out = words.rule_out("the cell you started from");
        format!("suppose a {star} in {place}. {steps} later, {unit} {fate}. so {rule_out}.")
    }

    fn complete(&self, step: &mut Step, position: &Position<W>, words: Words) {
        let (mut path, unit) = self.played(position);
        let (board, end) = (position.board, path.end);
        let is_same =
            |other: &Position<W>| other.stars == end.stars && other.room(unit) == end.room(unit);
        _ = path.trim(is_same, &mut Budget::new(TRIMMING_WORK));

        let (star, place) = (words.star(), words.cell(board.name(self.cell)));
        let fault = fault(&end, unit, words);
        step.look = format!("What would follow from a {star} in {place}?");
        step.chain = path.told(words.supposing());
        step.dead_end = Some(format!("Now {unit} {fault}. So the supposed {star} is wrong."));
    }
}

/// Why `unit` cannot be filled.
fn fault<const W: usize>(end: &Position<W>, unit: Unit, words: Words) -> String {
    if end.is_overfull(unit) {
        let held = words.stars((end.stars & end.board.cells(unit)).len());
        return format!("has {held}, which is too many");
    }
    let needs = words.missing(end, unit);
    match end.room(unit).len() {
        0 => format!("needs {needs}, but has no open cell"),
        1 => format!("needs {needs}, but has only one open cell"),
        cells => format!(
            "needs {needs}, and they do not fit in its {}",
            words.counted(cells, "open cell")
        ),
    }
}

#[test]
fn a_star_that_starves_a_row_two_steps_on() {
    let diagram = "
        A  A  A  A  B  B  B  B
        A  A  A  A  B  B  Cx B
        D  D  Dx Ax Bx Bx C  Bx
        Dx Dx E  E  Cx Cx Cx Fx
        G  D  Dx Dx D  Cx F  F
        G  G  G  G  D  C  F  C
        G  Gx H  G  G  C- C  C
        H  H  H  G  G  G  C  C
    ";
    let reason = "Suppose a star in row 7, column 6. Two links later, row 3 could not be filled. \
                  So dot the cell you started from.";
    super::expect(ABOUT.id, 1, diagram, reason);
}
