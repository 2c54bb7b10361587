use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words, agree};
use crate::{
    Budget, GaveUp, Level, Unit,
    grid::{Cells, Position, Units},
    logic::ways::{agreed, few_ways, made_by, upshot},
};

pub(super) const ABOUT: About = About {
    id: "side-by-side",
    name: "Side by side",
    level: Level::Expert,
    method: Method::Cases,
    summary: "Take a row, column or region with only a few ways to place its stars, and fill it \
              together with one neighbour or one pair of lines. Whatever they all agree on is true.",
    lesson: "Find a cramped region or line with a cramped neighbour. Go through the few ways to \
             fill the first, and see what each one leaves for the second.",
    drill: Drills { size: 7, stars: 1 },
};

struct SideBySide {
    unit: Unit,
    /// One unit, two neighbouring lines, or none.
    partner: Units,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let board = position.board;
    let partners = board.units().map(Units::from).chain(board.bands(2));
    let partners: Vec<_> = partners.map(|units| (units, position.room_in(units))).collect();
    for unit in board.units() {
        let ways = ways(position, unit, pass.budget)?;
        let alone = joint(position, &ways, Units::NONE, pass.budget)?;
        pass.report(alone, SideBySide { unit, partner: Units::NONE });
        let affected: Cells<W> = ways.iter().map(|way| position.open - way.open).collect();
        for &(partner, room) in &partners {
            // A partner with room to spare beyond the unit's reach has nothing to add.
            if room.meets(affected)
                && board.pack_greedily(room - affected).1 <= position.missing_in(partner)
            {
                let together = joint(position, &ways, partner, pass.budget)?;
                if together != alone {
                    pass.report(together, SideBySide { unit, partner });
                }
            }
        }
        if pass.has_enough() {
            break;
        }
    }
    Ok(())
}

fn ways<'b, const W: usize>(
    position: &Position<'b, W>,
    unit: Unit,
    budget: &mut Budget,
) -> Result<Vec<Position<'b, W>>, GaveUp> {
    few_ways(position, position.room(unit), position.missing(unit), budget)
}

/// What is true after each of `ways` that lets `partner` be filled too.
fn joint<const W: usize>(
    position: &Position<W>,
    ways: &[Position<W>],
    partner: Units,
    budget: &mut Budget,
) -> Outcome<W> {
    let mut common: Option<Conclusion<W>> = None;
    for way in ways {
        let (room, missing) = (way.room_in(partner), way.missing_in(partner));
        if position.board.fit(room, missing, budget)?.is_none() {
            continue;
        }
        let all = made_by(way, position).and(agreed(way, room, missing, budget)?);
        let so_far = common.insert(common.map_or(all, |common| common.common(all)));
        if so_far.is_nothing() {
            break;
        }
    }
    Ok(common.unwrap_or(Conclusion::NOTHING))
}

impl SideBySide {
    fn count_ways<const W: usize>(&self, position: &Position<W>) -> usize {
        Budget::afforded(|budget| ways(position, self.unit, budget)).len()
    }
}

impl<const W: usize> Evidence<W> for SideBySide {
    fn conclude(&self, position: &Position<W>, budget: &mut Budget) -> Outcome<W> {
        joint(position, &ways(position, self.unit, budget)?, self.partner, budget)
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        let picture = Picture::of(self.unit, position.room(self.unit)).against(self.partner);
        let partner_effort =
            position.room_in(self.partner).len() / 2 + position.missing_in(self.partner);
        Picture { unseen: 2 * self.count_ways(position) + partner_effort, ..picture }
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let (unit, ways) = (self.unit, self.count_ways(position));
        let opening = format!(
            "{unit} has only {} to place {}",
            words.counted(ways, "way"),
            words.missing(position, unit)
        );
        if self.partner.is_empty() {
            let subject = format!(
                "with the lines and regions it fills, {}",
                agree(ways, "that way", "each way")
            );
            return format!("{opening}. {}.", upshot(&subject, position, conclusion, words));
        }
        let (partner, theirs) = (words.units(self.partner), words.missing(position, self.partner));
        let ending = match conclusion.empties.len() {
            count if conclusion.stars.is_empty() => format!(
                "a {} on {} would leave no way to do both. {}",
                words.star(),
                words.any_marked(count),
                words.rule_out_marked(count),
            ),
            _ => upshot("every way to do both", position, conclusion, words),
        };
        format!("{opening}, and {partner} must fit {theirs} as well. {ending}.")
    }
}

#[test]
fn two_rows_filled_together() {
    let diagram = "
        A  A  B  B  C  C
        A  A  B  D  D  C
        Bx Bx B  D- D- C
        Ex Ex Ex D  D  Ex
        F  Ex E- E- E- E-
        F  F  E  E  E  E
    ";
    let reason = "Row 3 has only four ways to place one star, and row 4 must fit one star as \
                  well. A star on any marked cell would leave no way to do both. Dot the six \
                  marked cells.";
    super::expect(ABOUT.id, 1, diagram, reason);
}
