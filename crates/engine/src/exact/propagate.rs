//! What depth-first search concludes between two choices.
//!
//! It cuts a unit, or a pair of neighbouring lines, into blocks that hold one star at most. Too
//! few blocks is a dead end, and just enough puts a star in each.

use crate::{
    Puzzle, UnitKind,
    bits::{self, members},
    grid::{Cells, Position, Units},
};

/// Draws the consequences of changes to the `stale` units, or names units that cannot be filled.
pub(super) fn propagate<const W: usize>(
    position: &mut Position<W>,
    mut stale: Units,
) -> Result<(), Units> {
    while !stale.is_empty() {
        let changed = stale | check_units(position, stale)?;
        // With fewer stars, pairs of lines cost more to check than they save.
        if position.board.stars < 3 {
            break;
        }
        let before = position.open;
        check_pairs(position, changed)?;
        stale = position.board.units_meeting(before - position.open);
    }
    Ok(())
}

/// Returns the units that it changed.
#[inline]
fn check_units<const W: usize>(
    position: &mut Position<W>,
    mut stale: Units,
) -> Result<Units, Units> {
    let (board, mut changed) = (position.board, Units::NONE);
    while let Some(unit) = stale.next() {
        let (room, missing, before) = (position.room(unit), position.missing(unit), position.open);
        if missing == 0 {
            position.open -= room;
        } else {
            match board.blocks(room).take(missing + 1).count() {
                blocks if blocks < missing => return Err(unit.into()),
                blocks if blocks > missing => continue,
                _ => {}
            }
            for block in board.blocks(room) {
                let star = if block.len() == 1 { block } else { Cells::NONE };
                position.mark(star, board.around_all(block));
            }
        }
        let woken = board.units_meeting(before - position.open);
        stale |= woken;
        changed |= woken;
    }
    Ok(changed)
}

fn check_pairs<const W: usize>(position: &mut Position<W>, changed: Units) -> Result<(), Units> {
    let (board, open) = (position.board, position.open);
    let whole_line = bits::first(board.size);
    let mut rows = [0; Puzzle::MAX_SIZE];
    let rows = &mut rows[..board.size];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = open.bits_from(index * board.size) & whole_line;
    }
    for kind in UnitKind::LINES {
        let lines = changed.mask(kind);
        for first in members((lines | lines >> 1) & whole_line >> 1) {
            // The crossing lines in which the pair has an open cell.
            let slices = match kind {
                UnitKind::Row => rows[first] | rows[first + 1],
                _ => {
                    rows.iter().rfold(0, |all, row| all << 1 | u32::from(row >> first & 0b11 != 0))
                }
            };
            let pair = Units::of_kind(kind, 0b11 << first);
            let ((starts, blocks), missing) = (block_starts(slices), position.missing_in(pair));
            if blocks < missing {
                return Err(pair);
            }
            if blocks == missing {
                for start in members(starts) {
                    let across = Units::of_kind(pair.across(), 0b11 << start);
                    let block = open & board.cells_of(pair) & board.cells_of(across);
                    position.open -= board.around_all(block);
                }
            }
        }
    }
    Ok(())
}

/// Where the fewest blocks, each two slices long, begin if they are to cover `slices`; and how many.
fn block_starts(mut slices: u32) -> (u32, usize) {
    let (mut starts, mut count) = (0, 0);
    while slices != 0 {
        let lowest = slices & slices.wrapping_neg();
        starts |= lowest;
        slices &= !(lowest | lowest << 1);
        count += 1;
    }
    (starts, count)
}
