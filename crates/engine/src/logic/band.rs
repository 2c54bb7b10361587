//! Counts a band of neighbouring lines against the regions that it cuts.

use std::ops::RangeInclusive;

use super::{
    count::least_effort,
    counted::{Counted, Grouping},
    pass::Pass,
};
use crate::{
    Budget, GaveUp, Unit, UnitKind,
    grid::{Board, Cells, Position, Units},
};

/// A count with room for this many spare stars seldom proves anything.
const TOO_LOOSE: usize = 2;

/// Which side of the count needs the stars.
#[derive(Clone, Copy)]
pub(super) enum Needy {
    Band,
    Regions,
}

/// Tries each band against each promising set of so many `regions`.
pub(super) fn search<const W: usize>(
    position: &Position<W>,
    needy: Needy,
    regions: RangeInclusive<usize>,
    pass: &mut Pass<W>,
) -> Result<(), GaveUp> {
    for lines in bands(position) {
        let is_wanted = |&regions: &usize| {
            least_effort(1 + regions, lines.len() + regions) <= pass.wanted.most_effort
        };
        let Some(most) = regions.clone().rfind(is_wanted) else { continue };
        let regions = *regions.start()..=most;
        let missing = position.missing_in(lines) as isize;
        let (shares, spare) = match needy {
            Needy::Band => (shares(position, lines, supplying, pass.budget)?, -missing),
            Needy::Regions => (shares(position, lines, spilling, pass.budget)?, missing),
        };
        choose(&shares, Units::NONE, spare, &regions, &mut |chosen| {
            let evidence = match needy {
                Needy::Band => Counted::new(lines, chosen),
                Needy::Regions => Counted::new(chosen, lines).grouping(Grouping::Leftover),
            };
            pass.consider(position, evidence)
        })?;
        if pass.has_enough() {
            break;
        }
    }
    Ok(())
}

/// The bands worth counting, narrowest first: those that begin and end with an unfinished line.
fn bands<const W: usize>(position: &Position<W>) -> impl Iterator<Item = Units> {
    let unfinished = |line: Option<Unit>| line.is_some_and(|line| position.missing(line) > 0);
    let all = (1..position.board.size).flat_map(|width| position.board.bands(width));
    all.filter(move |&lines| unfinished(lines.min()) && unfinished(lines.max()))
}

/// A region's open cells, as a band cuts them.
struct Cut<const W: usize> {
    inside: Cells<W>,
    outside: Cells<W>,
    missing: usize,
}

/// The spare room that a region adds to the count, if it is chosen and if it is not.
#[derive(Clone, Copy)]
struct Share {
    region: Unit,
    chosen: isize,
    passed: isize,
}

type Weigh<const W: usize> = fn(&Board<W>, Cut<W>, &mut Budget) -> Result<[isize; 2], GaveUp>;

/// A needy band gets all that a chosen region lacks, and from another what fits in blocks.
fn supplying<const W: usize>(
    board: &Board<W>,
    cut: Cut<W>,
    budget: &mut Budget,
) -> Result<[isize; 2], GaveUp> {
    let fits = board.capacity(cut.inside, cut.missing + TOO_LOOSE, budget)?;
    Ok([cut.missing as isize, fits as isize])
}

/// A needy region brings its stars, and its room outside the band. One that lies wholly inside
/// is always worth choosing.
fn spilling<const W: usize>(
    board: &Board<W>,
    cut: Cut<W>,
    budget: &mut Budget,
) -> Result<[isize; 2], GaveUp> {
    let fits = board.capacity(cut.outside, cut.missing + TOO_LOOSE, budget)?;
    Ok([fits as isize - cut.missing as isize, if fits == 0 { TOO_LOOSE as isize } else { 0 }])
}

fn shares<const W: usize>(
    position: &Position<W>,
    lines: Units,
    weigh: Weigh<W>,
    budget: &mut Budget,
) -> Result<Vec<Share>, GaveUp> {
    let (board, band) = (position.board, position.room_in(lines));
    let mut shares = Vec::with_capacity(board.size);
    for region in board.units_of_kind(UnitKind::Region) {
        let (room, missing) = (position.room(region), position.missing(region));
        if room.meets(band) {
            budget.spend(board.words().div_ceil(2) as u64)?;
            let cut = Cut { inside: room & band, outside: room - band, missing };
            let [chosen, passed] = weigh(board, cut, budget)?;
            shares.push(Share { region, chosen, passed });
        }
    }
    Ok(shares)
}

/// Visits each set of regions that leaves little room to `spare`.
fn choose(
    shares: &[Share],
    chosen: Units,
    spare: isize,
    sizes: &RangeInclusive<usize>,
    visit: &mut dyn FnMut(Units) -> Result<(), GaveUp>,
) -> Result<(), GaveUp> {
    let still: isize = shares.iter().map(|share| share.chosen.min(share.passed)).sum();
    let size_is_out = chosen.len() > *sizes.end() || chosen.len() + shares.len() < *sizes.start();
    if size_is_out || spare + still >= TOO_LOOSE as isize {
        return Ok(());
    }
    let Some((share, rest)) = shares.split_first() else { return visit(chosen) };
    choose(rest, chosen | share.region.into(), spare + share.chosen, sizes, visit)?;
    choose(rest, chosen, spare + share.passed, sizes, visit)
}
