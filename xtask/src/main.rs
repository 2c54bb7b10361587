//! Chores for the repository, run as `cargo xtask TASK`.

mod checks;
mod setup;

use std::{env, path::Path, process::ExitCode};

use anyhow::Result;
use xshell::Shell;

const USAGE: &str = "\
Usage: cargo xtask TASK

Tasks install the npm packages and the browser that they need.
  test  Run the Rust, node and browser tests
  lint  Run rustfmt, clippy, Biome and tsc
  ci    Lint, then test";

fn main() -> Result<ExitCode> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));

    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.join(" ").as_str() {
        "test" => checks::test(&shell)?,
        "lint" => checks::lint(&shell)?,
        "ci" => {
            checks::lint(&shell)?;
            checks::test(&shell)?;
        }
        "help" | "--help" | "-h" => println!("{USAGE}"),
        _ => {
            eprintln!("{USAGE}");
            return Ok(ExitCode::from(2));
        }
    }
    Ok(ExitCode::SUCCESS)
}
