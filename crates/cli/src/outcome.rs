//! How a command tells the user what happened.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use anyhow::{Context, Result};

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

/// Whether anybody is still reading the results. A closed pipe is no failure, but a full disk is.
pub fn delivered(written: io::Result<()>) -> Result<bool> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot write the results"),
    }
}

/// Writes a command's only result to standard output.
pub fn deliver(result: impl AsRef<[u8]>) -> Result<Status> {
    let mut output = io::stdout();
    delivered(output.write_all(result.as_ref()).and_then(|()| output.flush()))?;
    Ok(Status::Fine)
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn say(message: impl Display) {
    _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn complain(problem: impl Display) {
    say(format_args!("bezzel: {problem}"));
}
