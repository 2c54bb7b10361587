//! Picks the few steps on which a solve turns.

use super::path::Path;
use crate::{Level, ranked::ranked};

/// The indexes of the key steps of `path`.
///
/// A step turns the solve if it is hard to see, and sets off a run of easier ones.
pub(super) fn key_steps<const W: usize>(path: &Path<W>) -> Vec<usize> {
    let level = |at: usize| path.steps[at].technique.level();
    let unlocked = |at: usize| {
        let run = (at + 1..path.steps.len()).take_while(|&next| level(next) < level(at));
        [at].into_iter()
            .chain(run)
            .map(|step| path.steps[step].conclusion.cells().len())
            .sum::<usize>()
    };
    let hardest = (0..path.steps.len()).map(level).max().unwrap_or(Level::Easy);
    let is_notable = |at: usize| match hardest {
        Level::Easy => at == 0,
        _ => {
            level(at) > Level::Easy
                && level(at) >= hardest.below().unwrap_or(hardest).min(Level::Hard)
        }
    };
    let notable = path.walk().enumerate().filter(|&(at, _)| is_notable(at));
    let notable: Vec<_> = notable.map(|(at, (step, before))| (at, step.effort(&before))).collect();
    let rising = ranked(&notable, |&(at, effort)| [level(at) as usize, effort * unlocked(at)]);
    let most = 2 + path.end.board.size / 4;
    rising.into_iter().rev().take(most).map(|(at, _)| at).collect()
}
