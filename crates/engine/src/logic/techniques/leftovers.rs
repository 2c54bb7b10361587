use super::{About, Conclusion, Drills, Evidence, Method, Outcome, Pass, Picture, Words, agree};
use crate::{
    Budget, GaveUp, Level,
    grid::{Cells, Position, Units},
    logic::{
        band::{SPARE_COUNTED, Share, bands, shares},
        ways::{agreed_within_rules, upshot},
    },
};

pub(super) const ABOUT: About = About {
    id: "leftovers",
    name: "Leftovers",
    level: Level::Expert,
    method: Method::Direct,
    summary: "Lay some regions over a band of lines. If one lacks more stars than the other, \
              the difference must go in the cells that are left over.",
    lesson: "Look for a few regions that almost match a band of lines. Subtract the stars that \
             one lacks from the other, then treat the cells that stick out as a small region of \
             their own.",
    drill: Drills { size: 9, stars: 2 },
};

/// More leftover cells than this are more than a person can take in.
const MOST_CELLS: usize = 30;

/// A band against some regions, or the other way round.
struct Leftovers {
    greater: Units,
    lesser: Units,
}

pub(super) fn search<const W: usize>(
    position: &Position<W>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    for lines in bands(position) {
        let (shares, needs) = (shares(position, lines, pass.budget)?, position.missing_in(lines));
        // Room to spare in the leftovers: of the band over the regions, then of the regions over it.
        let band_spare =
            |share: &Share, laid| if laid { share.missing } else { share.fit_inside } as isize;
        choose(&shares, Units::NONE, -(needs as isize), &band_spare, &mut |regions| {
            pass.consider(position, Leftovers { greater: lines, lesser: regions })
        })?;
        let regions_spare = |share: &Share, laid| match (laid, share.fit_outside == 0) {
            (true, _) => share.fit_outside as isize - share.missing as isize,
            (false, true) => SPARE_COUNTED as isize,
            (false, false) => 0,
        };
        choose(&shares, Units::NONE, needs as isize, &regions_spare, &mut |regions| {
            pass.consider(position, Leftovers { greater: regions, lesser: lines })
        })?;
        if pass.has_enough() {
            break;
        }
    }
    Ok(())
}

/// Visits each set of regions to lay over the band that leaves little room to spare.
///
/// `adds` gives the room that a region adds to `spare`, by whether it is laid over the band.
fn choose(
    shares: &[Share],
    laid: Units,
    spare: isize,
    adds: &impl Fn(&Share, bool) -> isize,
    visit: &mut impl FnMut(Units) -> Result<(), GaveUp>,
) -> Result<(), GaveUp> {
    let still: isize = shares.iter().map(|share| adds(share, true).min(adds(share, false))).sum();
    if spare + still >= SPARE_COUNTED as isize {
        return Ok(());
    }
    let Some((share, rest)) = shares.split_first() else { return visit(laid) };
    choose(rest, laid | share.region.into(), spare + adds(share, true), adds, visit)?;
    choose(rest, laid, spare + adds(share, false), adds, visit)
}

impl Leftovers {
    /// The cells left over, and the stars that they must hold.
    fn rest<const W: usize>(&self, position: &Position<W>) -> (Cells<W>, usize) {
        let stars =
            position.missing_in(self.greater).saturating_sub(position.missing_in(self.lesser));
        (position.room_in(self.greater) - position.room_in(self.lesser), stars)
    }

    /// The cells of the lesser that stick out. A star there would push one more into the rest.
    fn overhang<const W: usize>(&self, position: &Position<W>) -> Cells<W> {
        position.room_in(self.lesser) - position.room_in(self.greater)
    }
}

impl<const W: usize> Evidence<W> for Leftovers {
    fn conclude(&self, position: &Position<W>, budget: &mut Budget) -> Outcome<W> {
        budget.spend(1)?;
        let (rest, stars) = self.rest(position);
        if stars == 0 || rest.len() > MOST_CELLS || self.lesser.is_empty() {
            return Ok(Conclusion::NOTHING);
        }
        let overhang = self.overhang(position);
        if !overhang.is_empty() && position.board.fit(rest, stars + 1, budget)?.is_none() {
            return Ok(Conclusion::empties(overhang));
        }
        agreed_within_rules(position, rest, stars, budget)
    }

    fn picture(&self, position: &Position<W>) -> Picture<W> {
        let (rest, stars) = self.rest(position);
        Picture { unseen: stars, ..Picture::of(self.greater, rest).against(self.lesser) }
    }

    fn reason(&self, position: &Position<W>, conclusion: &Conclusion<W>, words: Words) -> String {
        let (greater, lesser) = (words.units(self.greater), words.units(self.lesser));
        let (need, needs) =
            (agree(self.greater.len(), "needs", "need"), words.missing(position, self.greater));
        let supply = words.number(position.missing_in(self.lesser));
        let (rest, stars) = self.rest(position);
        let is_full =
            Budget::afforded(|budget| position.board.fit(rest, stars + 1, budget)).is_none();
        let ending = if is_full && !self.overhang(position).is_empty() {
            let rule_out = words.rule_out_marked(conclusion.empties.len());
            format!("no more fit there, so {lesser} can spare none elsewhere: {rule_out}")
        } else {
            upshot("every way to do that", position, conclusion, words)
        };
        format!(
            "{greater} {need} {needs}, of which at most {supply} can be in {lesser}. \
             so at least {} must be in {} left over. {ending}.",
            words.number(stars),
            words.the(rest.len(), "highlighted cell"),
        )
    }
}

#[test]
fn two_regions_spill_out_of_one_row() {
    let diagram = "
        A  A  A  Ax B  C
        A  D  B  B  B  Cx
        A  Dx D  D- D  C
        A  A  E  D  D  Dx
        A  Ax E  D  F  Fx
        E  E  E  F  F  Fx
    ";
    let reason = "Regions B and C need two stars, of which at most one can be in row 1. So at \
                  least one must be in the four highlighted cells left over. Every way to do \
                  that rules out the marked cell.";
    super::expect(ABOUT.id, 1, diagram, reason);
}
