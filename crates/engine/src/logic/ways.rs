//! What all the ways to fit some stars into some cells have in common.

use super::{
    deduction::{Conclusion, Outcome},
    words::{Words, list},
};
use crate::{
    Budget, GaveUp,
    grid::{Board, Cells, Position},
};

/// More ways than this are more than a person would try.
const MOST_WAYS: usize = 12;

/// What all the ways to put `count` or more stars in `room` agree on.
///
/// There can be millions, so instead of listing them it looks for one way against each claim.
pub(super) fn agreed<const W: usize>(
    position: &Position<W>,
    room: Cells<W>,
    count: usize,
    budget: &mut Budget,
) -> Outcome<W> {
    if count == 0 {
        return Ok(Conclusion::NOTHING);
    }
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
            claims = claims.common(claims_of(board, room, way, 0));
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

/// As [`agreed`], but where the ways are few it also heeds the units that their stars fill.
pub(super) fn agreed_within_rules<const W: usize>(
    position: &Position<W>,
    room: Cells<W>,
    count: usize,
    budget: &mut Budget,
) -> Outcome<W> {
    let by_touching = agreed(position, room, count, budget)?;
    if !by_touching.is_nothing() || position.board.pack_greedily(room).1 > count + 1 {
        return Ok(by_touching);
    }
    let ways = few_ways(position, room, count, budget)?;
    let common = ways.iter().map(|way| made_by(way, position)).reduce(Conclusion::common);
    Ok(common.unwrap_or(Conclusion::NOTHING))
}

/// The position after each way to put `count` stars in `room` within the rules. Empty if there
/// are more ways than a person would try.
pub(super) fn few_ways<'b, const W: usize>(
    position: &Position<'b, W>,
    room: Cells<W>,
    count: usize,
    budget: &mut Budget,
) -> Result<Vec<Position<'b, W>>, GaveUp> {
    let mut ways = Vec::new();
    if count > 0 {
        gather(&mut ways, position, room, count, budget)?;
    }
    if ways.len() > MOST_WAYS {
        ways.clear();
    }
    Ok(ways)
}

fn gather<'b, const W: usize>(
    ways: &mut Vec<Position<'b, W>>,
    position: &Position<'b, W>,
    mut room: Cells<W>,
    count: usize,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let has_room = |room| position.board.blocks(room).nth(count - 1).is_some();
    while let Some(cell) = room.first().filter(|_| ways.len() <= MOST_WAYS && has_room(room)) {
        budget.spend(1)?;
        room.remove(cell);
        let way = position.with_star(cell);
        match count {
            1 => ways.push(way),
            _ => gather(ways, &way, room & way.open, count - 1, budget)?,
        }
    }
    Ok(())
}

/// The marks that lead from `position` to `way`.
pub(super) fn made_by<const W: usize>(way: &Position<W>, position: &Position<W>) -> Conclusion<W> {
    Conclusion { stars: way.stars & position.open, empties: position.open - way.open - way.stars }
}

/// Says that `subject`, such as "every way to do that", leads to `conclusion`.
pub(super) fn upshot<const W: usize>(
    subject: &str,
    position: &Position<W>,
    conclusion: &Conclusion<W>,
    words: Words,
) -> String {
    let mut effects = Vec::new();
    if let Some(first) = conclusion.stars.first() {
        effects.push(match conclusion.stars.len() {
            1 => format!("has a {} in {}", words.star(), words.cell(position.board.name(first))),
            count => format!("has {}", words.the(count, &format!("marked {}", words.star()))),
        });
    }
    if !conclusion.empties.is_empty() {
        let noun = if effects.is_empty() { "marked cell" } else { "other marked cell" };
        effects.push(format!("rules out {}", words.the(conclusion.empties.len(), noun)));
    }
    format!("{subject} {}", list(effects))
}
