use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words, agree};
use crate::{Budget, GaveUp, Level, Unit, grid::Position};

pub(super) const ABOUT: About = About {
    id: "last-spots",
    name: "Last spots",
    level: Level::Easy,
    method: Method::Direct,
    summary: "When a row, column or region has just as many open cells as it lacks stars, \
              each of them holds one.",
    lesson: "After ruling cells out, count what is still open in each row, column and region \
             that they belonged to. Small regions run out first.",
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

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        Picture::of(self.unit, position.room(self.unit))
    }

    fn reason(&self, position: &Position<W>, _: &Conclusion<W>, words: Words) -> String {
        let (unit, missing) = (self.unit, position.missing(self.unit));
        let (needs, cells) = (words.missing(position, unit), words.counted(missing, "open cell"));
        let place = words.place(agree(missing, "there", "in each"));
        format!("{unit} needs {needs} and has only {cells}. {place}.")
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
    let reason = "Row 2 needs one star and has only one open cell. Put a star there.";
    super::expect(ABOUT.id, 1, diagram, reason);
}
