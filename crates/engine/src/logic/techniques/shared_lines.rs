use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words, agree};
use crate::{
    Budget, GaveUp, Level, Unit, UnitKind,
    bits::{self, members},
    grid::{Position, Units},
    logic::flow::{Each, Flow},
};

pub(super) const ABOUT: About = About {
    id: "shared-lines",
    name: "Shared lines",
    level: Level::Hard,
    method: Method::Direct,
    summary: "When some regions lie within rows (or columns) that lack just as many stars, they \
              fill those lines between them, and the rest of the lines is empty.",
    lesson: "Start at an edge of the board and take two, then three, then four lines. Count the \
             regions that lie wholly inside them, then the regions that reach into them at all. \
             Stop when either count equals the lines.",
    drill: Drills { size: 7, stars: 1 },
};

/// Regions inside lines, or lines inside regions.
struct SharedLines {
    inner: Units,
    outer: Units,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let board = position.board;
    pass.budget.spend(board.size as u64)?;
    // The rows, and the columns, in which each region has an open cell.
    let mut reach: [Each<u32>; 2] = [[0; _]; 2];
    for [row, column, region] in position.open.iter().map(|cell| board.units_at(cell)) {
        reach[0][region.index()] |= 1 << row.index();
        reach[1][region.index()] |= 1 << column.index();
    }
    for (kind, reach) in UnitKind::LINES.into_iter().zip(reach) {
        search_lines(position, kind, reach, pass)?;
    }
    Ok(())
}

/// In any sharing-out of the stars, a group that fills its lines sends them all their stars. So
/// the groups are those that are closed under "reaches a line that this region sends to".
fn search_lines<const W: usize>(
    position: &Position<W>,
    kind: UnitKind,
    reach: Each<u32>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    let size = position.board.size;
    let needs = |kind| -> Each<u8> {
        std::array::from_fn(|index| position.missing(Unit::new(kind, index)) as u8)
    };
    let region_needs = needs(UnitKind::Region);
    let Some(flow) = Flow::new(reach, &region_needs[..size], needs(kind)) else { return Ok(()) };
    let hungry = bits::set_of((0..size).filter(|&region| region_needs[region] > 0));
    let groups = flow.groups(hungry, size);

    let regions = |set| Units::of_kind(UnitKind::Region, set);
    let lines = |set| Units::of_kind(kind, set);
    let mut report = |inner, outer| pass.consider(position, SharedLines { inner, outer });
    let mut unreported = hungry;
    while let Some(region) = members(unreported).next() {
        let group = groups[region];
        let leads_here = |&other: &usize| groups[other] >> region & 1 == 1;
        let leading_here = bits::set_of(members(hungry).filter(leads_here));
        // Regions that lead to each other have the same group.
        unreported &= !(group & leading_here | 1 << region);
        if group == leading_here {
            continue;
        }
        report(regions(group), lines(flow.reach_of(group)))?;
        // The same fact from the other side: the lines that these regions alone can fill.
        let is_filled = |&line: &usize| flow.senders_to(1 << line) & leading_here != 0;
        let filled = bits::set_of(members(flow.reach_of(leading_here)).filter(is_filled));
        report(lines(filled), regions(leading_here))?;
    }
    Ok(())
}

impl<const W: usize> Evidence<W> for SharedLines {
    fn conclude(&self, position: &Position<W>, _: &mut Budget) -> Outcome<W> {
        let (inner, outer) = (position.room_in(self.inner), position.room_in(self.outer));
        let holds = inner.within(outer)
            && position.missing_in(self.inner) == position.missing_in(self.outer);
        Ok(Conclusion::empties_if(holds && !inner.is_empty(), outer - inner))
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        Picture::of(self.inner, position.room_in(self.inner)).against(self.outer)
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let (inner, outer) = (words.units(self.inner), words.units(self.outer));
        let stars = words.missing(position, self.inner);
        let (need, their) =
            if self.inner.len() == 1 { ("needs", "its") } else { ("need", "their") };
        let they = agree(self.outer.len(), "it needs", "they need");
        let rule_out = words.rule_out_marked(conclusion.empties.len());
        format!(
            "{inner} {need} {stars}, and all {their} open cells lie in {outer}. \
             that gives {outer} all {they}. {rule_out}."
        )
    }
}

#[test]
fn two_regions_fill_two_rows() {
    let diagram = "
        A  A  B  B  C-
        A  A  B  B  C-
        D  D  D  C  C
        D  E  E  C  C
        D  E  E  E  C
    ";
    let reason = "Regions A and B need two stars, and all their open cells lie in rows 1 and 2. \
                  That gives rows 1 and 2 all they need. Dot the two marked cells.";
    super::expect(ABOUT.id, 1, diagram, reason);
}
