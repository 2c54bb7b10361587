use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words, agree};
use crate::{
    Budget, GaveUp, Level, Unit,
    grid::{Cells, Position, Units},
    logic::{
        band::{Share, bands, shares},
        ways::{agreed_within_rules, upshot},
    },
};

pub(super) const ABOUT: About = About {
    id: "band-count",
    name: "Band count",
    level: Level::Expert,
    method: Method::Direct,
    summary: "A band of neighbouring lines needs a known number of stars. Add up the most, or \
              the least, that the other regions give it, and the last region must make up the rest.",
    lesson: "Take a few lines from an edge of the board and count the stars that they lack. For \
             each region that crosses them, ask how many it must put there, and how many it \
             can. Look for a sum that comes out tight.",
    drill: Drills { size: 9, stars: 2 },
};

/// Which part of the region the count forces stars into.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Inside,
    Outside,
}

struct BandCount {
    lines: Units,
    side: Side,
    region: Unit,
}

/// The sum, worked out for one position.
struct Count<const W: usize> {
    /// The other regions, with the most or the least that each puts in the band.
    others: Vec<(Unit, usize)>,
    /// The part of the region that must hold `stars` or more.
    part: Cells<W>,
    stars: usize,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    for lines in bands(position) {
        let (shares, needs) = (shares(position, lines, pass.budget)?, position.missing_in(lines));
        let most: usize = shares.iter().map(Share::most).sum();
        let least: usize = shares.iter().map(Share::least).sum();
        for (side, slack) in
            [(Side::Inside, most.checked_sub(needs)), (Side::Outside, needs.checked_sub(least))]
        {
            let is_pinned =
                |share: &&Share| slack.is_some_and(|slack| share.least() + slack < share.most());
            for share in shares.iter().filter(is_pinned) {
                let evidence = BandCount { lines, side, region: share.region };
                let conclusion = evidence.conclude_from(position, &shares, pass.budget)?;
                pass.report(conclusion, evidence);
            }
        }
        if pass.has_enough() {
            break;
        }
    }
    Ok(())
}

impl BandCount {
    fn count<const W: usize>(&self, position: &Position<W>, shares: &[Share]) -> Count<W> {
        let gives =
            |share: &Share| if self.side == Side::Inside { share.most() } else { share.least() };
        let others = shares.iter().filter(|share| share.region != self.region && gives(share) > 0);
        let others: Vec<_> = others.map(|share| (share.region, gives(share))).collect();
        let given: usize = others.iter().map(|&(_, stars)| stars).sum();
        let (room, band) = (position.room(self.region), position.room_in(self.lines));
        let (needs, missing) = (position.missing_in(self.lines), position.missing(self.region));
        let (part, stars) = match self.side {
            Side::Inside => (room & band, needs.saturating_sub(given)),
            Side::Outside => (room - band, (missing + given).saturating_sub(needs)),
        };
        Count { others, part, stars }
    }

    /// What the other regions give the band, as a clause.
    fn supply<const W: usize>(&self, count: &Count<W>, words: Words) -> String {
        let others = words.units(count.others.iter().map(|&(region, _)| region).collect());
        let terms: Vec<String> = count.others.iter().map(|(_, stars)| stars.to_string()).collect();
        let given: usize = count.others.iter().map(|&(_, stars)| stars).sum();
        let sum = if terms.len() == 1 {
            words.number(given)
        } else {
            format!("{} = {given}", terms.join(" + "))
        };
        match self.side {
            Side::Inside if given == 0 => ", and no other region can help".to_owned(),
            Side::Outside if given == 0 => String::new(),
            Side::Inside => format!(", and {others} can supply at most {sum}"),
            Side::Outside => {
                let (has, it) = if terms.len() == 1 { ("has", "it") } else { ("have", "they") };
                format!(", and {others} {has} so little room elsewhere that {it} must supply {sum}")
            }
        }
    }

    fn count_afresh<const W: usize>(&self, position: &Position<W>) -> Count<W> {
        self.count(position, &Budget::afforded(|budget| shares(position, self.lines, budget)))
    }

    fn conclude_from<const W: usize>(
        &self,
        position: &Position<W>,
        shares: &[Share],
        budget: &mut Budget,
    ) -> Outcome<W> {
        let Count { part, stars, .. } = self.count(position, shares);
        let (rest, missing) = (position.room(self.region) - part, position.missing(self.region));
        match stars {
            _ if stars == 0 || stars > missing => Ok(Conclusion::NOTHING),
            _ if stars == missing && !rest.is_empty() => Ok(Conclusion::empties(rest)),
            _ => agreed_within_rules(position, part, stars, budget),
        }
    }
}

impl<const W: usize> Evidence<W> for BandCount {
    fn conclude(&self, position: &Position<W>, budget: &mut Budget) -> Outcome<W> {
        self.conclude_from(position, &shares(position, self.lines, budget)?, budget)
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        let count = self.count_afresh(position);
        let regions: Units =
            count.others.iter().map(|&(region, _)| region).chain([self.region]).collect();
        Picture::of(self.lines, count.part).against(regions)
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let (count, region) = (self.count_afresh(position), self.region);
        let (lines, need) = (words.units(self.lines), agree(self.lines.len(), "needs", "need"));
        let (needs, supply) = (words.missing(position, self.lines), self.supply(&count, words));
        let (stars, missing) = (words.number(count.stars), position.missing(region));
        let part = agree(count.part.len(), "its highlighted cell", "its highlighted cells");
        let share = match self.side {
            Side::Inside => format!("so {region} must put at least {stars} in {part}"),
            Side::Outside if count.stars == missing => format!("that leaves none for {region}"),
            Side::Outside => format!(
                "{region} needs {} but can put only {} there, so at least {stars} must go outside, in {part}",
                words.number(missing),
                words.number(missing - count.stars),
            ),
        };
        let rest = position.room(region) - count.part;
        let rule_out = words.rule_out_marked(conclusion.empties.len());
        let ending = match self.side {
            _ if count.stars < missing || rest.is_empty() => {
                upshot("every way to do that", position, conclusion, words)
            }
            Side::Inside if conclusion.empties == rest => {
                format!("that is all it needs, so {}", words.rule_out("the rest of it"))
            }
            Side::Inside => format!("that is all it needs, so {rule_out}"),
            Side::Outside => rule_out,
        };
        format!("{lines} {need} {needs}{supply}. {share}. {ending}.")
    }
}

#[test]
fn a_nearly_full_row_pushes_a_star_out() {
    let diagram = "
        A  A  A  A  B  B  B  Bx C
        A  A  A  B  B  C  C  C  C
        A  A  A  B  B  Bx C  D  D
        A  B  B  B  E  D  D  D  D
        F  B  F  E  E  D  D  D  D
        Fx Fx F  E  E  G  G  G  G
        H  H  F  E  G  G  G- G  G
        Hx Hx E  E  E  I  I  I  G
        H* Ex E  I  I  I  I- I  G
    ";
    let reason = "Row 9 needs one more star. Region I needs two but can put only one there, so \
                  at least one must go outside, in its highlighted cells. Every way to do that \
                  rules out the two marked cells.";
    super::expect(ABOUT.id, 2, diagram, reason);
}
