//! Shortens a contradiction: leaves out what its dead end does not rest on, and joins like links.

use super::{
    Technique,
    conclusion::Conclusion,
    count::{Balance, Count},
    inference::{Claim, Inference},
};
use crate::{
    Level,
    grid::{Board, Cells, Position, Units},
};

/// In a short chain, one thing at a time is easier to follow.
const MOST_UNJOINED: usize = 7;
const MOST_JOINED_UNITS: usize = 5;

type Link<const W: usize> = (Technique, Inference<W>);

/// `links` follow from the `supposed` position.
pub(super) fn trim<const W: usize>(links: Vec<Link<W>>, supposed: Position<W>) -> Vec<Link<W>> {
    match needed(links, supposed) {
        links if links.len() > MOST_UNJOINED => needed(join(links, supposed.board), supposed),
        links => links,
    }
}

/// Works back from the last link.
fn needed<const W: usize>(links: Vec<Link<W>>, supposed: Position<W>) -> Vec<Link<W>> {
    let board = supposed.board;
    let mut position = supposed;
    let mut open_before = Vec::with_capacity(links.len());
    for (_, link) in &links {
        open_before.push(position.open);
        link.apply(&mut position);
    }

    // A count rests on the stars in its units, and on the empty cells that it leaves uncovered.
    let (mut counted, mut uncovered) = (Cells::NONE, Cells::NONE);
    let mut kept = Vec::new();
    for ((mut technique, mut link), open) in links.into_iter().zip(open_before).rev() {
        if let Claim::Marks(marks) = link.claim {
            let matters =
                |&star: &usize| counted.contains(star) || board.near(star).meets(uncovered & open);
            let stars: Cells<W> = marks.stars.iter().filter(matters).collect();
            let empties = (marks.empties & uncovered & open) - board.around_any(stars);
            if (stars | empties).is_empty() {
                continue;
            }
            link.claim = Claim::Marks(Conclusion { stars, empties });
            if technique.is_swept() {
                technique = Technique::UNIT_COMPLETE;
                link.count.room = holding(link.count.room, empties, &supposed);
            }
        }
        counted |= board.cells_of(link.units());
        uncovered |= uncovered_by(&link, board);
        kept.push((technique, link.plainly()));
    }
    kept.reverse();
    kept
}

/// The cells whose marks matter to `link`: those of its need that its units of room leave out.
fn uncovered_by<const W: usize>(link: &Inference<W>, board: &Board<W>) -> Cells<W> {
    Balance::new(&link.count, &Position::start(board)).leftover.cells()
}

/// Puts off each link of full units or of last spots until the next of its kind, where nothing
/// rests on it before that, and makes the two one.
fn join<const W: usize>(mut links: Vec<Link<W>>, board: &Board<W>) -> Vec<Link<W>> {
    let mut at = 0;
    while let Some((technique, link)) = links.get(at) {
        let marks = link.marks();
        let taken = |marks: Conclusion<W>| marks.cells() | board.around_any(marks.stars);
        let is_free = |(_, later): &&Link<W>| {
            let concerned = board.cells_of(later.units()) | taken(later.marks());
            !uncovered_by(later, board).meets(taken(marks)) && !concerned.meets(marks.stars)
        };
        let is_alike = |(other, later): &Link<W>| {
            other == technique && (later.units() | link.units()).len() <= MOST_JOINED_UNITS
        };
        let partner = links[at + 1..].iter().take_while(is_free).position(is_alike);
        match partner.filter(|_| technique.level() == Level::Easy) {
            Some(offset) => {
                let (_, Inference { count, .. }) = links.remove(at);
                let later = &mut links[at + offset].1;
                let count =
                    Count::new(count.need | later.count.need, count.room | later.count.room);
                *later = Inference::marking(count, Vec::new(), marks.and(later.marks()));
            }
            None => at += 1,
        }
    }
    links
}

/// Enough of `units` to hold all of `cells`.
fn holding<const W: usize>(units: Units, cells: Cells<W>, position: &Position<W>) -> Units {
    let holds_all = |units| cells.within(position.board.cells_of(units));
    units.fold(
        units,
        |kept, unit| if holds_all(kept - unit.into()) { kept - unit.into() } else { kept },
    )
}
