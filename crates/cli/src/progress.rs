//! A progress bar on standard error, if that is a terminal and the work lasts.

use std::{
    io::{self, IsTerminal},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_TIME: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

const COUNTING_DOWN: &str = "{spinner} {elapsed} [{bar:30}] {human_pos} of {human_len}, {eta} left";
const COUNTING_UP: &str = "{spinner} {elapsed}, {human_pos} done";

/// Clears its line when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// Progress towards `total` puzzles, where that number is known.
    pub fn start(total: Option<u64>) -> Self {
        // With a single puzzle there is nothing to estimate the rest from.
        let template = if total > Some(1) { COUNTING_DOWN } else { COUNTING_UP };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "));
        if io::stderr().is_terminal() {
            let bar = bar.clone();
            thread::spawn(move || {
                thread::sleep(QUIET_TIME);
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(TICK);
            });
        }
        Self(bar)
    }

    pub fn hidden() -> Self {
        Self(ProgressBar::hidden())
    }

    /// Counts `done` more puzzles, and takes the bar out of the way while `print` runs.
    pub fn advance<T>(&self, done: usize, print: impl FnOnce() -> T) -> T {
        self.0.inc(done as u64);
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
