//! The `bezzel` command.

mod batch;
mod commands;
mod drawing;
mod input;
mod outcome;
mod parallel;
mod progress;
mod server;
mod sketch;

use std::process::ExitCode;

use clap::Parser;

use outcome::{Status, complain};

fn main() -> ExitCode {
    let status = commands::CommandLine::parse().run().unwrap_or_else(|error| {
        complain(format_args!("{error:#}"));
        Status::Refused
    });
    status.into()
}
