use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words};
use crate::{
    Budget, GaveUp, Level, Unit, UnitKind,
    grid::{Cells, Position},
};

pub(super) const ABOUT: About = About {
    id: "blocked",
    name: "Blocked",
    level: Level::Medium,
    method: Method::Direct,
    summary: "A cell is empty if a star there would touch so much of a row, column or region \
              that too few of its cells were left.",
    lesson: "Find a region or line with only a few open cells close together. Then walk round \
             its edge, and ask of each neighbour what a star there would leave.",
    drill: Drills { size: 6, stars: 1 },
};

struct Blocked {
    unit: Unit,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    pass.stale_units().try_for_each(|unit| pass.consider(position, Blocked { unit }))
}

impl<const W: usize> Evidence<W> for Blocked {
    #[inline]
    fn conclude(&self, position: &Position<W>, _: &mut Budget) -> Outcome<W> {
        let (room, missing) = (position.room(self.unit), position.missing(self.unit));
        // A star has eight neighbours, of which three at most are in any one line.
        let most_touched = if self.unit.kind() == UnitKind::Region { 8 } else { 3 };
        if missing == 0 || !(missing..missing + most_touched).contains(&room.len()) {
            return Ok(Conclusion::NOTHING);
        }
        let spare = room.len() - missing;
        // touching[i] gathers the cells that touch more than i of the unit's open cells.
        let mut touching = [Cells::NONE; 8];
        for around in room.iter().map(|cell| position.board.around(cell)) {
            for more in (1..=spare).rev() {
                touching[more] |= touching[more - 1] & around;
            }
            touching[0] |= around;
        }
        Ok(Conclusion::empties(touching[spare] & position.open))
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        Picture::of(self.unit, position.room(self.unit))
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let (unit, star, count) = (self.unit, words.star(), conclusion.empties.len());
        let (room, missing) = (position.room(unit).len(), position.missing(unit));
        let (needs, cells) = (words.missing(position, unit), words.counted(room, "open cell"));
        let place = match conclusion.empties.first() {
            Some(cell) if count == 1 => words.cell(position.board.name(cell)),
            _ => words.any_marked(count),
        };
        let effect = match (missing, room) {
            (1, 1) => "touch it".to_owned(),
            (1, 2) => "touch both".to_owned(),
            (1, _) => "touch them all".to_owned(),
            _ => format!("leave fewer than {} of them untouched", words.number(missing)),
        };
        let rule_out = words.rule_out_marked(count);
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
    let reason = "Region B needs one star from its two open cells. A star in any marked cell \
                  would touch both. Dot the four marked cells.";
    super::expect(ABOUT.id, 1, diagram, reason);
}
