//! Builds and starts the benchmark.

use std::env;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::python;

pub fn run(shell: &Shell, options: &[String]) -> Result<()> {
    let python = python::with_packages(shell, "bench")?;
    cmd!(shell, "cargo build --release --locked --package bezzel --package bezzel-timer").run()?;
    let xtask = env::current_exe()?;
    let target = xtask.ancestors().nth(2).context("xtask is not in a target folder")?;

    let repository = shell.current_dir();
    // Files are named from where the user stands.
    let _in_users_folder = shell.push_dir(env::current_dir()?);
    cmd!(shell, "{python} -m bench {options...}")
        .env("PYTHONPATH", repository)
        .env("BEZZEL_PROGRAMS", target.join("release"))
        .quiet()
        .run()?;
    Ok(())
}
