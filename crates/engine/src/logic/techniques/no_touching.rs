use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words};
use crate::{
    Budget, GaveUp, Level, UnitKind,
    grid::{Cells, Position, Units},
};

pub(super) const ABOUT: About = About {
    id: "no-touching",
    name: "No touching",
    level: Level::Easy,
    method: Method::Direct,
    summary: "No two stars touch, even at a corner, so every cell around a star is empty.",
    lesson: "Make it a habit: the moment you place a star, rule out the ring of cells around \
             it. The four corners of the ring are the easiest to forget.",
    drill: Drills { size: 6, stars: 1 },
};

struct NoTouching {
    star: usize,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let stars = position.stars & position.board.cells_of(pass.stale.only(UnitKind::Row));
    stars.iter().try_for_each(|star| pass.consider(position, NoTouching { star }))
}

impl<const W: usize> Evidence<W> for NoTouching {
    #[inline]
    fn conclude(&self, position: &Position<W>, _: &mut Budget) -> Outcome<W> {
        let placed = position.stars.contains(self.star);
        Ok(Conclusion::empties_if(placed, position.board.around(self.star) & position.open))
    }

    fn picture(&self, _: &Position<W>) -> Picture<W> {
        Picture::of(Units::NONE, Cells::only(self.star))
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let (star, place) = (words.star(), words.cell(position.board.name(self.star)));
        let rule_out = words.rule_out_marked(conclusion.empties.len());
        format!("no {star} may touch the one in {place}, even at a corner. {rule_out}.")
    }
}

#[test]
fn a_star_clears_its_ring() {
    let diagram = "
        A- Ax B- B
        A- A* B- B
        C- C- D- D
        C  C  D  D
    ";
    let reason = "No star may touch the one in row 2, column 2, even at a corner. Dot the seven \
                  marked cells.";
    super::expect(ABOUT.id, 1, diagram, reason);
}
