//! How much work a solve is, as one number.

use super::path::Path;

/// The effort put down to each cell that no technique decides.
const STALLED_CELL: usize = 30;

/// What there is to look at in the steps that take any thought, times the size of the board, on
/// which each has to be found.
pub(super) fn rating<const W: usize>(path: &Path<W>) -> u32 {
    let steps = path.walk().filter(|(step, _)| !step.technique.is_swept());
    let effort: usize = steps.map(|(step, position)| step.effort(&position)).sum();
    let stalled = if path.arrived { 0 } else { path.end.open.len() * STALLED_CELL };
    ((effort + stalled) * path.end.board.size / 10) as u32
}
