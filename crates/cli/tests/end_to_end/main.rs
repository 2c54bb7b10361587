//! The binary, run as users and scripts run it.

mod answers;
mod convert;
mod explain;
mod generate;
mod input;
mod installing;
mod nqueens;
mod pictures;
mod play;
mod print;

use std::{
    io::{BufRead, BufReader},
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::Value;

const UNIQUE: &str = "4x4/1/ABCCAACCAACCDDDD";
const MULTIPLE: &str = "4x4/1/AAAABBBBCCCCDDDD";
/// Regions A and B both lie within the first row.
const UNSOLVABLE: &str = "4x4/1/ABCCCCCCCCCCDDDD";

/// What a finished command left behind.
#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// `bezzel` with the given arguments, which hold no spaces.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bezzel"));
    command.args(arguments.split_whitespace());
    command
}

fn run_command(command: Command, stdin: impl Into<Vec<u8>>) -> Run {
    let output = assert_cmd::Command::from_std(command).write_stdin(stdin).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(arguments: &str) -> Run {
    run_command(command(arguments), "")
}

/// A command that is still running, and is stopped when this is dropped.
struct Running {
    child: Child,
    stdout: Option<BufReader<ChildStdout>>,
}

impl Running {
    fn start(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { stdout: child.stdout.take().map(BufReader::new), child }
    }

    fn read_line(&mut self) -> String {
        self.stdout.as_mut().unwrap().lines().next().unwrap().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn every_help_shows_examples() {
    for name in ["", "play", "generate", "solve", "grade", "explain", "hint", "print", "nqueens"] {
        let help = run(&format!("{name} --help"));
        assert_eq!(help.status, 0);
        assert!(help.stdout.contains(&format!("Examples:\n  bezzel {name}")), "{help:?}");
    }
}

#[test]
fn bad_usage_has_status_2() {
    for arguments in
        ["slove", "generate", "solve --threads 0", "solve --effort -1", "hint --dots a1"]
    {
        let refusal = run(arguments);
        assert_eq!((refusal.status, refusal.stdout.as_str()), (2, ""), "{arguments}");
    }
}
