use super::{About, Conclusion, Count, Drills, Evidence, Method, Outcome, Pass};
use crate::{
    Budget, GaveUp, Level, Unit,
    grid::{Position, Units},
};

pub(super) const ABOUT: About = About {
    id: id!("last-spots"),
    level: Level::Easy,
    method: Method::Direct,
    fewest_stars: 1,
    drill: Drills { size: 6, stars: 1 },
};

struct LastSpots {
    unit: Unit,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    pass.stale_units().try_for_each(|unit| pass.consider(position, LastSpots { unit }))
}

impl<const W: usize> Evidence<W> for LastSpots {
    #[inline]
    fn conclude(&self, position: &Position<W>, _: &mut Budget) -> Outcome<W> {
        let (room, missing) = (position.room(self.unit), position.missing(self.unit));
        let forced = missing > 0 && room.len() == missing;
        Ok(if forced { Conclusion::stars(room) } else { Conclusion::NOTHING })
    }

    fn count(&self, _: &Position<W>) -> Count<W> {
        Count::new(self.unit, Units::NONE)
    }
}

#[test]
fn the_only_cell_left_is_the_star() {
    let diagram = "
        A  A  B  B
        Ax A+ Bx Bx
        C  C  D  D
        C  C  D  D
    ";
    let words = "Row 2 needs 1 star. It has only 1 open cell. Put a star there.";
    super::expect(ABOUT.id.text, 1, diagram, words);
}
