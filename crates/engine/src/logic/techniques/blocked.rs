use super::{About, Conclusion, Evidence, Pass, Picture, Words, agree};
use crate::{
    GaveUp, Level, Unit, UnitKind,
    grid::{Cells, Position},
};

pub(super) const ABOUT: About = About {
    id: "blocked",
    name: "Blocked",
    level: Level::Medium,
    summary: "A cell is empty if a star there would touch so much of a row, column or region \
              that too few of its cells were left.",
};

struct Blocked {
    unit: Unit,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let board = position.board;
    for unit in pass.stale.filter(|&unit| position.missing(unit) > 0) {
        let (room, missing) = (position.room(unit), position.missing(unit));
        let most_touched = if unit.kind() == UnitKind::Region { 8 } else { 3 };
        let Some(spare) = room.len().checked_sub(missing).filter(|&spare| spare < most_touched)
        else {
            continue;
        };
        // touching[i] gathers the cells that touch more than i of the unit's open cells.
        let mut touching = [Cells::NONE; 8];
        for cell in room {
            for more in (1..=spare).rev() {
                touching[more] |= touching[more - 1] & board.around(cell);
            }
            touching[0] |= board.around(cell);
        }
        pass.report(Conclusion::empties(touching[spare] & position.open), Blocked { unit });
    }
    Ok(())
}

impl<const W: usize> Evidence<W> for Blocked {
    fn picture(&self, position: &Position<W>) -> Picture<W> {
        Picture::of(self.unit, position.room(self.unit))
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let (unit, star) = (self.unit, words.star());
        let (room, missing) = (position.room(unit).len(), position.missing(unit));
        let (needs, cells) = (words.stars(missing), words.counted(room, "open cell"));
        let count = conclusion.empties.len();
        let place = match conclusion.empties.first() {
            Some(cell) if count == 1 => words.cell(position.board.name(cell)),
            _ => format!(
                "{} of {}",
                agree(count - 1, "either", "any"),
                words.the(count, "marked cell")
            ),
        };
        let effect = match (missing, room) {
            (1, 1) => "touch it".to_owned(),
            (1, 2) => "touch both".to_owned(),
            (1, _) => "touch them all".to_owned(),
            _ => format!("touch enough of them to leave fewer than {}", words.number(missing)),
        };
        let rule_out = words.rule_out(agree(count, "that cell", "those cells"));
        format!(
            "{unit} needs {needs} from its {cells}. a {star} in {place} would {effect}. {rule_out}."
        )
    }
}

#[test]
fn a_domino_rules_out_the_four_cells_along_it() {
    let diagram = "
        A  A- A- A  A
        A  B  B  C  C
        A  A- A- C  C
        D  D  D  D  E
        D  D  E  E  E
    ";
    let reason = "Region B needs one star from its two open cells. A star in any of the four \
                  marked cells would touch both. Dot those cells.";
    super::expect(ABOUT.id, 1, diagram, reason);
}
