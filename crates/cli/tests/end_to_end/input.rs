use std::{fs, io::Write};

use crate::*;

/// Runs in a folder that holds `content` as puzzles.txt.
fn run_beside_file(arguments: &str, content: impl AsRef<[u8]>, stdin: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("puzzles.txt"), content).unwrap();
    let mut command = command(arguments);
    command.current_dir(&folder);
    run_command(command, stdin)
}

fn verdicts(run: &Run) -> Vec<Value> {
    run.json().iter().map(|report| report["verdict"].clone()).collect()
}

#[test]
fn arguments_files_and_standard_input_are_answered_in_order() {
    let solved =
        run_beside_file(&format!("solve --json puzzles.txt {UNIQUE} -"), MULTIPLE, UNSOLVABLE);
    assert_eq!(verdicts(&solved), ["multiple", "unique", "none"]);
    assert_eq!(solved.status, 1);
}

#[test]
fn files_as_people_save_them_read_as_clean_ones() {
    let clean = format!("{UNIQUE}\n{MULTIPLE}\n");
    let marked = format!("\u{FEFF}{clean}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let variants: [(&str, Vec<u8>); 13] = [
        ("CRLF", clean.replace('\n', "\r\n").into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("no last line end", clean.trim_end().into()),
        ("byte-order mark", marked.clone().into()),
        ("joined files", format!("\u{FEFF}{UNIQUE}\n\u{FEFF}{MULTIPLE}\n\u{1A}").into()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("unmarked UTF-16LE", utf16(&clean, u16::to_le_bytes)),
        ("unmarked UTF-16BE", utf16(&clean, u16::to_be_bytes)),
        ("indentation", format!("\t{UNIQUE}\t\n \n \u{A0}{MULTIPLE}\u{200B}").into()),
        ("comments", format!("# two\n\n{UNIQUE} the first\n  # more\n{MULTIPLE}").into()),
        ("spreadsheet", format!("\"{UNIQUE}\",,\n,,\n{MULTIPLE};").into()),
        ("Latin-1 comment", [b"# caf\xE9\n", clean.as_bytes()].concat()),
    ];
    let expected = run_command(command("solve --json"), clean);
    assert_eq!(verdicts(&expected), ["unique", "multiple"]);
    for (name, bytes) in variants {
        assert_eq!(run_command(command("solve --json"), bytes), expected, "{name}");
    }
}

#[test]
fn bad_lines_are_reported_by_place_and_the_rest_is_answered() {
    let overlong = "A".repeat(100_000);
    let content = format!("# title\r\n{UNIQUE}\r\n4x4/1/AB\r\n{overlong}\r\n{MULTIPLE}\r\n");
    let solved = run_beside_file("solve --json missing.txt puzzles.txt 4x4/9/A", content, "");
    assert_eq!(verdicts(&solved), ["unique", "multiple"]);
    assert_eq!(solved.status, 2);

    let places: Vec<_> = solved.stderr.lines().filter_map(|line| line.split(": ").nth(1)).collect();
    assert_eq!(places, ["missing.txt", "puzzles.txt:3", "puzzles.txt:4", "argument 3"]);
    assert!(solved.stderr.contains("longer than 64 KiB"), "{solved:?}");
}

#[test]
fn a_file_that_is_not_text_is_refused_once() {
    let solved = run_command(command("solve"), b"PK\x03\x04\0\0\n".repeat(100));
    assert_eq!(solved.stderr, "bezzel: stdin:1: cannot read: this is not a text file\n");
    assert_eq!(solved.status, 2);
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let mut solver = Running::start(command("solve --json"));
    for puzzle in [UNIQUE, MULTIPLE] {
        writeln!(solver.child.stdin.as_ref().unwrap(), "{puzzle}").unwrap();
        assert!(solver.read_line().contains(puzzle));
    }
}

#[test]
fn a_file_without_puzzles_is_reported() {
    for content in ["", "# only a title\n\n"] {
        let solved = run_beside_file("solve puzzles.txt", content, "");
        assert_eq!(solved.stderr, "bezzel: puzzles.txt: there is no puzzle in it\n");
        assert_eq!(solved.status, 2);
    }
}
