use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words};
use crate::{Budget, GaveUp, Level, Unit, UnitKind, grid::Position};

pub(super) const ABOUT: About = About {
    id: "confined",
    name: "Confined",
    level: Level::Medium,
    method: Method::Direct,
    summary: "If a region's open cells all lie in one line and both lack as many stars, the \
              rest of the line is empty. It works the other way round too.",
    lesson: "Look for a region whose open cells lie in a straight line, or for a line whose \
             open cells are all in one region. Check that both lack the same number of stars.",
    drill: Drills { size: 6, stars: 1 },
};

/// A region inside a line, or a line inside a region.
struct Confined {
    inner: Unit,
    outer: Unit,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let board = position.board;
    // A change to the outer unit alone can even the counts, so every unit is looked at.
    for inner in board.units().filter(|&unit| position.missing(unit) > 0) {
        let Some(first) = position.room(inner).first() else { continue };
        let kinds: &[UnitKind] = match inner.kind() {
            UnitKind::Region => &UnitKind::LINES,
            _ => &[UnitKind::Region],
        };
        for &kind in kinds {
            pass.consider(position, Confined { inner, outer: board.unit_at(first, kind) })?;
        }
    }
    Ok(())
}

impl<const W: usize> Evidence<W> for Confined {
    #[inline]
    fn conclude(&self, position: &Position<W>, _: &mut Budget) -> Outcome<W> {
        let (inner, outer) = (position.room(self.inner), position.room(self.outer));
        let holds =
            inner.within(outer) && position.missing(self.inner) == position.missing(self.outer);
        Ok(Conclusion::empties_if(holds && !inner.is_empty(), outer - inner))
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        Picture::of(self.inner, position.room(self.inner)).against(self.outer)
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let Self { inner, outer } = *self;
        let (needs, rule_out) =
            (words.missing(position, inner), words.rule_out_marked(conclusion.empties.len()));
        format!(
            "{inner} needs {needs}, and all its open cells lie in {outer}. \
             that fills {outer}, which can take none elsewhere. {rule_out}."
        )
    }
}

#[test]
fn a_region_inside_a_row_takes_the_row() {
    let diagram = "
        A  A  A  B- B-
        C  C  B  B  B
        C  C  D  D  B
        C  E  D  D  D
        E  E  E  E  D
    ";
    let reason = "Region A needs one star, and all its open cells lie in row 1. That fills row \
                  1, which can take none elsewhere. Dot the two marked cells.";
    super::expect(ABOUT.id, 1, diagram, reason);
}

#[test]
fn a_row_inside_a_region_takes_the_region() {
    let diagram = "
        A  A  A  A  Bx
        C  A- A- B  B
        C  C  D  D  B
        C  E  D  D  D
        E  E  E  E  D
    ";
    let reason = "Row 1 needs one star, and all its open cells lie in region A. That fills \
                  region A, which can take none elsewhere. Dot the two marked cells.";
    super::expect(ABOUT.id, 1, diagram, reason);
}
