use super::{About, Conclusion, Count, Drills, Evidence, Method, Outcome, Pass};
use crate::{
    Budget, GaveUp, Level, Unit,
    grid::{Position, Units},
};

pub(super) const ABOUT: About = About {
    id: id!("unit-complete"),
    level: Level::Easy,
    method: Method::Direct,
    fewest_stars: 1,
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

    fn count(&self, _: &Position<W>) -> Count<W> {
        Count::new(Units::NONE, self.unit)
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
    let words = "Region A is full: it has its star. Dot the 3 marked cells.";
    super::expect(ABOUT.id.text, 1, diagram, words);
}
