use super::{About, Conclusion, Count, Drills, Evidence, Method, Outcome, Pass};
use crate::{Budget, GaveUp, Level, UnitKind, grid::Position};

pub(super) const ABOUT: About = About {
    id: id!("no-touching"),
    level: Level::Easy,
    method: Method::Direct,
    fewest_stars: 1,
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

    fn count(&self, _: &Position<W>) -> Count<W> {
        Count::default()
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
    let words = "No star may touch the one in row 2, column 2, even at a corner. Dot the 7 marked \
                 cells.";
    super::expect(ABOUT.id.text, 1, diagram, words);
}
