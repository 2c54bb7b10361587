//! Chores for the repository, run as `cargo xtask TASK`.

mod checks;
mod setup;

use std::{
    env,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::{Result, bail};
use xshell::Shell;

const USAGE: &str = "\
Usage: cargo xtask TASK

Tasks install the npm packages and the browser that they need.
  test  Run the Rust, node and browser tests
  lint  Run rustfmt, clippy, Biome and tsc
  ci    Lint, then test";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    // No backtrace: it would push the failed check's own output off the screen.
    if let Err(error) = run(&arguments.join(" ")) {
        eprintln!("xtask: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(task: &str) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match task {
        "test" => checks::test(&shell)?,
        "lint" => checks::lint(&shell)?,
        "ci" => {
            checks::lint(&shell)?;
            checks::test(&shell)?;
        }
        "" | "help" | "--help" | "-h" => _ = writeln!(io::stdout(), "{USAGE}"),
        _ => bail!("there is no task {task:?}\n\n{USAGE}"),
    }
    Ok(())
}
