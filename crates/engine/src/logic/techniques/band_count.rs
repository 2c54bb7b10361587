use super::{About, Conclusion, Evidence, Method, Outcome, Pass, Picture, Words, agree};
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

    fn count_afresh<const W: usize>(&self, position: &Position<W>) -> Count<W> {
        let shares = shares(position, self.lines, &mut Budget::default());
        self.count(position, &shares.expect("the search has already afforded this"))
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
        let needs = words.stars(position.missing_in(self.lines));
        let others = words.units(count.others.iter().map(|&(region, _)| region).collect());
        let terms: Vec<String> = count.others.iter().map(|(_, stars)| stars.to_string()).collect();
        let given: usize = count.others.iter().map(|&(_, stars)| stars).sum();
        let sum = if terms.len() == 1 {
            words.number(given)
        } else {
            format!("{} = {given}", terms.join(" + "))
        };
        let supply = match self.side {
            Side::Inside if given == 0 => ", and no other region can help".to_owned(),
            Side::Outside if given == 0 => String::new(),
            Side::Inside => format!(", and {others} can put at most {sum} there"),
            Side::Outside => format!(", and {others} must put at least {sum} there"),
        };
        let stars = words.number(count.stars);
        let share = match self.side {
            Side::Inside => format!("so {region} must put {stars} in its highlighted cells"),
            Side::Outside => {
                let left = position.missing(region) - count.stars;
                let left = if left == 0 {
                    "none".to_owned()
                } else {
                    format!("only {}", words.number(left))
                };
                format!(
                    "so {region} can put {left} there, and must put {stars} in its highlighted cells"
                )
            }
        };
        let ending = if conclusion.empties == position.room(region) - count.part
            && count.stars == position.missing(region)
            && conclusion.stars.is_empty()
        {
            format!("that is all it needs, so {}", words.rule_out("the rest of it"))
        } else {
            upshot("every way to do that", position, conclusion, words)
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
    let reason = "Row 9 needs one star. So region I can put only one there, and must put one \
                  in its highlighted cells. Every way to do that rules out the two marked \
                  cells.";
    super::expect(ABOUT.id, 2, diagram, reason);
}
