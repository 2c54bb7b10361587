//! What all the ways to fit some stars into some cells have in common.

use super::conclusion::{Conclusion, Outcome};
use crate::{
    Budget,
    grid::{Board, Cells, Position},
};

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
