use super::{About, Conclusion, Evidence, Pass, Picture, Words, agree};
use crate::{
    Budget, GaveUp, Level, Unit,
    grid::{Board, Cells, Position},
    logic::words::list,
};

pub(super) const ABOUT: About = About {
    id: "placements",
    name: "Placements",
    level: Level::Hard,
    summary: "Try the ways to fit the stars of one row, column or region without touching. \
              Whatever they all agree on is true.",
};

struct Placements {
    unit: Unit,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    for unit in pass.stale.filter(|&unit| position.missing(unit) > 0) {
        let (room, missing) = (position.room(unit), position.missing(unit));
        let conclusion = agreed(position, room, missing, pass.budget)?;
        pass.report(conclusion, Placements { unit });
    }
    Ok(())
}

/// What all the ways to put `count` stars in `room` agree on.
///
/// There can be millions, so instead of listing them it looks for one way against each claim.
fn agreed<const W: usize>(
    position: &Position<W>,
    room: Cells<W>,
    count: usize,
    budget: &mut Budget,
) -> Result<Conclusion<W>, GaveUp> {
    let board = position.board;
    let (mut way, mut fitted) = board.pack_greedily(room);
    if fitted < count {
        let Some(better) = board.fit(room, count, budget)? else { return Ok(Conclusion::NOTHING) };
        (way, fitted) = (better, count);
    }
    let mut claims = claims_of(board, room, way, fitted - count);
    claims.empties &= position.open;
    let mut untested = claims.cells();
    while let Some(cell) = (untested & claims.cells()).first() {
        untested.remove(cell);
        let (only, apart) = (Cells::only(cell), room - board.around(cell));
        let against = if claims.stars.contains(cell) {
            board.fit(room - only, count, budget)?
        } else if room.contains(cell) {
            board.fit(apart - only, count - 1, budget)?.map(|rest| rest | only)
        } else {
            board.fit(apart, count, budget)?
        };
        if let Some(way) = against {
            let still = claims_of(board, room, way, 0);
            claims.stars &= still.stars;
            claims.empties &= still.empties;
        }
    }
    Ok(claims)
}

/// What may yet be true of all ways, given one that has `spare` stars more than are needed.
#[inline]
fn claims_of<const W: usize>(
    board: &Board<W>,
    room: Cells<W>,
    way: Cells<W>,
    spare: usize,
) -> Conclusion<W> {
    // touching[i] gathers the cells that touch more than i of the stars; none touches five.
    let mut touching = [Cells::NONE; 4];
    for around in way.iter().map(|star| board.around(star)) {
        touching[3] |= touching[2] & around;
        touching[2] |= touching[1] & around;
        touching[1] |= touching[0] & around;
        touching[0] |= around;
    }
    let more_than = |count: usize| touching.get(count).copied().unwrap_or(Cells::NONE);
    // A cell of the room can stand in for one of the stars that it touches.
    let empties = (more_than(spare) - room) | more_than(spare + 1);
    Conclusion { stars: if spare == 0 { way } else { Cells::NONE }, empties }
}

impl<const W: usize> Evidence<W> for Placements {
    fn picture(&self, position: &Position<W>) -> Picture<W> {
        Picture::of(self.unit, position.room(self.unit))
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let (unit, room) = (self.unit, position.room(self.unit));
        let needs = words.stars(position.missing(unit));
        let cells = words.counted(room.len(), "open cell");
        let (stars, empties) = (conclusion.stars.len(), conclusion.empties.len());
        let mut agreed = Vec::new();
        if let Some(first) = conclusion.stars.first() {
            agreed.push(match stars {
                1 => format!("uses {}", words.cell(position.board.name(first))),
                _ => format!("uses the same {}", words.counted(stars, "cell")),
            });
        }
        if empties > 0 {
            agreed.push(format!("rules out {}", words.the(empties, "marked cell")));
        }
        let action = match stars {
            0 => words.rule_out(agree(empties, "that cell", "those cells")),
            _ => format!("place {}", words.the(stars, words.star())),
        };
        format!(
            "{unit} must fit {needs} into its {cells} without touching. \
             every way to do that {}. {action}.",
            list(agreed)
        )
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
                  way to do that uses row 1, column 1 and rules out the five marked cells. \
                  Place the star.";
    super::expect(ABOUT.id, 2, diagram, reason);
}
