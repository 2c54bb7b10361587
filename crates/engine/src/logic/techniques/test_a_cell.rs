use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words, agree};
use crate::{
    Budget, GaveUp, Level, Unit,
    grid::{Cells, Position, Units},
};

pub(super) const ABOUT: About = About {
    id: "test-a-cell",
    name: "Test a cell",
    level: Level::Expert,
    method: Method::Supposition,
    summary: "Imagine a star on one cell, and see what it rules out by itself. If a row, column \
              or region is left without room, that cell is empty.",
    lesson: "Find a region or line with few open cells. Look for one cell that would rule out \
             some of them by touching, and the others along its row, column or region.",
    drill: Drills { size: 7, stars: 1 },
};

struct TestACell {
    cell: usize,
    starved: Unit,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let board = position.board;
    for starved in board.units().filter(|&unit| position.missing(unit) > 0) {
        // Only a cell that rules out part of one way to fill the unit can rule out all of them.
        let way = board.fit(position.room(starved), position.missing(starved), pass.budget)?;
        let Some(way) = way else { continue };
        let nearly_full = board.units_meeting(way).filter(|&unit| position.missing(unit) == 1);
        let suspects = board.around_any(way) | board.cells_of(nearly_full.collect());
        for cell in suspects & position.open {
            pass.consider(position, TestACell { cell, starved })?;
        }
    }
    Ok(())
}

impl TestACell {
    /// The units that the star would complete, and so take cells from the starved one.
    fn completed<const W: usize>(&self, position: &Position<W>) -> Units {
        let board = position.board;
        let far = position.room(self.starved) - board.around(self.cell) - Cells::only(self.cell);
        let matters = |&unit: &Unit| position.missing(unit) == 1 && board.cells(unit).meets(far);
        board.units_at(self.cell).into_iter().filter(matters).collect()
    }
}

impl<const W: usize> Evidence<W> for TestACell {
    fn conclude(&self, position: &Position<W>, budget: &mut Budget) -> Outcome<W> {
        let supposed = position.with_star(self.cell);
        let (room, missing) = (supposed.room(self.starved), supposed.missing(self.starved));
        let starves = position.board.fit(room, missing, budget)?.is_none();
        Ok(Conclusion::empties_if(starves, Cells::only(self.cell) & position.open))
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        let lost = position.room(self.starved) - position.with_star(self.cell).open;
        let picture = Picture::of(self.starved, lost - Cells::only(self.cell));
        Picture { supposed: Some(self.cell), ..picture.against(self.completed(position)) }
    }

    fn reason(&self, position: &Position<W>, _: &Conclusion<W>, words: Words) -> String {
        let (board, unit, supposed) = (position.board, self.starved, position.with_star(self.cell));
        let lost = self.picture(position).cells.len();
        let mut means = Vec::new();
        if board.around(self.cell).meets(position.room(unit)) {
            means.push(format!("touches {}", agree(lost, "it", "them")));
        }
        if !self.completed(position).is_empty() {
            means.push(format!("fills {}", words.units(self.completed(position))));
        }
        let lost = words.the(lost, "highlighted cell");
        let needs = words.missing(&supposed, unit);
        let left = match supposed.room(unit).len() {
            0 => format!("{unit} would need {needs}, with no cell left"),
            _ => format!("{unit} could not fit {needs} in what is left"),
        };
        let (star, place) = (words.star(), words.cell(board.name(self.cell)));
        format!(
            "a {star} in {place} would rule out {lost}, because it {}. {left}. {}.",
            means.join(" or "),
            words.rule_out("the cell you tested"),
        )
    }
}

#[test]
fn a_star_that_would_starve_a_region() {
    let diagram = "
        A  A  A  Ax B  C
        A  D  B  B  B  C-
        A  D  D  D  D  C
        A  A  E  D  D  Dx
        A  Ax E  D  F  Fx
        E  E  E  F  F  Fx
    ";
    let reason = "A star in row 2, column 6 would rule out the four highlighted cells, because \
                  it touches them or fills row 2. Region B would need one star, with no cell \
                  left. Dot the cell you tested.";
    super::expect(ABOUT.id, 1, diagram, reason);
}
