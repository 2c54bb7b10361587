//! Finds or installs a Rust toolchain that can build WebAssembly.

use std::{env, path::Path};

use anyhow::{Context, Result};
use which::which;
use xshell::{Cmd, Shell, cmd};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Used only where rustup cannot add the target.
const CONDA_RUST: &str = "1.96.0";
const CONDA_FOLDER: &str = "target/wasm-toolchain";

/// The start of a cargo command that can build for [`TARGET`].
pub fn cargo(shell: &Shell) -> Result<Cmd<'_>> {
    let prefix = shell.current_dir().join(CONDA_FOLDER);
    if !prefix.join("lib/rustlib").join(TARGET).exists() {
        let rustup = cmd!(shell, "rustup target add {TARGET}").ignore_stderr();
        if has_target(shell) || rustup.run().is_ok() && has_target(shell) {
            return Ok(cmd!(shell, "cargo"));
        }
        let micromamba = which("micromamba").with_context(|| {
            format!("Rust's {TARGET} target is missing: add it with rustup, or install micromamba")
        })?;
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
        cmd!(shell, "{micromamba} create -q -y -p {prefix} -c conda-forge {packages...}").run()?;
    }
    let bin = prefix.join("bin");
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&inherited)))?;
    Ok(shell.cmd(bin.join("cargo")).env("PATH", path).env("RUSTC", bin.join("rustc")))
}

fn has_target(shell: &Shell) -> bool {
    let folder = cmd!(shell, "rustc --print target-libdir --target {TARGET}").read();
    folder.is_ok_and(|folder| Path::new(&folder).exists())
}
