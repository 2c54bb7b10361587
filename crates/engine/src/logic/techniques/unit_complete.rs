use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words};
use crate::{Budget, GaveUp, Level, Unit, grid::Position};

pub(super) const ABOUT: About = About {
    id: "unit-complete",
    name: "Already full",
    level: Level::Easy,
    method: Method::Direct,
    summary: "Once a row, column or region has every star it needs, the rest of it is empty.",
    lesson: "Every star belongs to a row, a column and a region. After placing one, count all \
             three, and rule out the rest of any that is now full.",
    drill: Drills { size: 6, stars: 1 },
};

struct UnitComplete {
    unit: Unit,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    pass.stale_units().try_for_each(|unit| pass.consider(position, UnitComplete { unit }))
}

impl<const W: usize> Evidence<W> for UnitComplete {
    #[inline]
    fn conclude(&self, position: &Position<W>, _: &mut Budget) -> Outcome<W> {
        Ok(Conclusion::empties_if(position.missing(self.unit) == 0, position.room(self.unit)))
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        Picture::of(self.unit, position.stars & position.board.cells(self.unit))
    }

    fn reason(&self, position: &Position<W>, _: &Conclusion<W>, words: Words) -> String {
        let its_stars = words.its_stars(position.board.stars);
        format!("{} already has {its_stars}. {}.", self.unit, words.rule_out("the rest of it"))
    }
}

#[test]
fn a_full_region_clears_its_other_cells() {
    let diagram = "
        A* A- A- B
        C  C  A- B
        C  C  D  B
        C  D  D  D
    ";
    let reason = "Region A already has its star. Dot the rest of it.";
    super::expect(ABOUT.id, 1, diagram, reason);
}
