//! How a command tells the user what happened, apart from its results.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

/// The exit status. A batch ends with the worst of its answers'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    /// A puzzle has no solution or several, or a search gave up.
    Unsolved = 1,
    /// Bad usage, an impossible request or unreadable input.
    Refused = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn say(message: impl Display) {
    _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn complain(problem: impl Display) {
    say(format_args!("bezzel: {problem}"));
}
