//! Runs that are cut short: by a closed pipe, a full disk or Ctrl+C.

use std::{
    fs::File,
    io::{self, Read},
    os::unix::process::ExitStatusExt,
};

use crate::*;

const ENDLESS: &str = "generate --size 6 --seed 1 --count 1000000000000";
const SIGINT: i32 = 2;

/// Runs each command that has results, with `output` as its standard output.
fn assert_all_end(output: impl Fn() -> Stdio, status: i32, message: &str) {
    let folder = tempfile::tempdir().unwrap();
    let readers = ["solve", "grade", "explain", "hint", "convert", "print --json -o board.svg"];
    let others = ["nqueens count 6", "nqueens list 6", "nqueens solve 6", "completions bash"];
    let others = others.into_iter().chain([ENDLESS, "--help", "--version"]).map(String::from);
    for arguments in readers.map(|name| format!("{name} {UNIQUE}")).into_iter().chain(others) {
        let ended = command(&arguments).current_dir(&folder).stdout(output()).output().unwrap();
        let said = String::from_utf8(ended.stderr).unwrap();
        assert_eq!((ended.status.code(), said.as_str()), (Some(status), message), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    assert_all_end(|| io::pipe().unwrap().1.into(), 0, "");
}

#[test]
fn a_full_disk_fails_every_command() {
    let message = "bezzel: cannot write the results: No space left on device (os error 28)\n";
    assert_all_end(|| File::create("/dev/full").unwrap().into(), 2, message);
}

#[test]
fn ctrl_c_ends_a_batch_by_the_signal_so_that_a_script_stops_too() {
    let mut endless = Running::start(command(ENDLESS));
    endless.read_line();
    endless.interrupt();
    assert_eq!(endless.child.wait().unwrap().signal(), Some(SIGINT));
}

#[cfg(target_env = "gnu")]
#[test]
fn on_a_terminal_ctrl_c_clears_the_progress_bar_first() {
    let (mut screen, terminal) = pseudo_terminal();
    let mut count = command("nqueens count 20 --threads 1");
    let child = count.env("TERM", "xterm").stderr(terminal).spawn().unwrap();
    drop(count);
    let mut counting = Running { child, stdout: None };
    screen.read_exact(&mut [0]).unwrap();
    counting.interrupt();

    let mut shown = Vec::new();
    // A terminal that nobody holds any more gives an error, where a file would end.
    _ = screen.read_to_end(&mut shown);
    let shown = String::from_utf8_lossy(&shown);
    assert!(shown.contains("left") && shown.ends_with("\u{1b}[2K"), "{shown:?}");
    assert_eq!(counting.child.wait().unwrap().signal(), Some(SIGINT));
}

#[cfg(target_env = "gnu")]
#[expect(unsafe_code, reason = "the standard library has no terminals")]
fn pseudo_terminal() -> (File, File) {
    use std::os::{fd::AsRawFd, unix::fs::OpenOptionsExt};

    let mut options = File::options();
    options.read(true).write(true).custom_flags(libc::O_NOCTTY);
    let (screen, mut number) = (options.open("/dev/ptmx").unwrap(), 0_u32);
    // SAFETY: the descriptor is open, and the second call writes one `u32`.
    unsafe {
        assert_eq!(libc::unlockpt(screen.as_raw_fd()), 0);
        assert_eq!(libc::ioctl(screen.as_raw_fd(), libc::TIOCGPTN, &raw mut number), 0);
    }
    (screen, options.open(format!("/dev/pts/{number}")).unwrap())
}
