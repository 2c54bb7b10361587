//! `bezzel completions`: a script that teaches a shell the commands and flags.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::CommandLine;
use crate::outcome::{Status, deliver};

pub const EXAMPLES: &str = "\
Examples:
  bezzel completions bash > ~/.local/share/bash-completion/completions/bezzel
  bezzel completions zsh > ~/.zfunc/_bezzel
  bezzel completions fish > ~/.config/fish/completions/bezzel.fish";

#[derive(clap::Args)]
pub struct Completions {
    /// The shell to write the script for
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Status> {
        // clap_complete panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut CommandLine::command(), "bezzel", &mut script);
        deliver(script)
    }
}
