use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words};
use crate::{
    Budget, GaveUp, Level, Unit,
    grid::Position,
    logic::ways::{agreed, upshot},
};

pub(super) const ABOUT: About = About {
    id: "placements",
    name: "Placements",
    level: Level::Hard,
    method: Method::Direct,
    summary: "Try the ways to fit the stars of one row, column or region without touching. \
              Whatever they all agree on is true.",
    lesson: "Choose a small or narrow region, or a line that is nearly used up, and picture its \
             stars in each way that they fit. Watch for a cell that is always taken, or always \
             touched.",
    drill: Drills { size: 9, stars: 2 },
};

struct Placements {
    unit: Unit,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let mut hungry = pass.stale_units().filter(|&unit| position.missing(unit) > 0);
    hungry.try_for_each(|unit| pass.consider(position, Placements { unit }))
}

impl<const W: usize> Evidence<W> for Placements {
    #[inline]
    fn conclude(&self, position: &Position<W>, budget: &mut Budget) -> Outcome<W> {
        agreed(position, position.room(self.unit), position.missing(self.unit), budget)
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        Picture::of(self.unit, position.room(self.unit))
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let (unit, room) = (self.unit, position.room(self.unit));
        let needs = words.missing(position, unit);
        let cells = words.counted(room.len(), "open cell");
        let upshot = upshot("every way to do that", position, conclusion, words);
        format!("{unit} must fit {needs} into its {cells} without touching. {upshot}.")
    }
}

#[test]
fn two_stars_in_a_short_hook() {
    let diagram = "
        A+ A- A  B- B  B  C  C  C
        D- D- A  B- B  B  C  C  C
        D  D  D  E  E  E  F  F  F
        D  D  D  E  E  E  F  F  F
        D  D  D  E  E  E  F  F  F
        G  G  G  H  H  H  I  I  I
        G  G  G  H  H  H  I  I  I
        G  G  G  H  H  H  I  I  I
        G  G  G  H  H  H  I  I  I
    ";
    let reason = "Region A must fit two stars into its four open cells without touching. Every \
                  way to do that has a star in row 1, column 1 and rules out the five other \
                  marked cells.";
    super::expect(ABOUT.id, 2, diagram, reason);
}
