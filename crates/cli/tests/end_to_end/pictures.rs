//! Screenshots as input.

use std::{fs, io::Cursor};

use image::{ImageFormat, Rgb, RgbImage};

use super::*;

/// A 4×4 board of coloured tiles on white.
fn screenshot(regions: &str) -> Vec<u8> {
    let picture = RgbImage::from_fn(240, 240, |x, y| {
        if [x, y].iter().any(|at| !(40..200).contains(at) || at % 40 < 2) {
            return Rgb([255; 3]);
        }
        let region = regions.as_bytes()[((y / 40 - 1) * 4 + x / 40 - 1) as usize] - b'A';
        Rgb([40 + 45 * region, 200 - 40 * region, 120])
    });
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn a_screenshot_is_known_by_its_bytes_in_a_file_or_a_pipe() {
    let picture = screenshot("ABCCAACCAACCDDDD");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), &picture).unwrap();
    let mut from_file = command("solve --json board.txt");
    from_file.current_dir(folder.path());
    for solved in [run_command(from_file, ""), run_command(command("solve --json"), picture)] {
        assert_eq!(
            (solved.status, solved.json()),
            (0, run(&format!("solve --json {UNIQUE}")).json())
        );
    }
}

#[test]
fn an_unsure_reading_is_refused_with_the_reason() {
    let refusal = run_command(command("solve"), screenshot("AAAABBBBCCCCDDEE"));
    assert_eq!((refusal.status, refusal.stdout.as_str()), (2, ""));
    assert!(refusal.stderr.contains("5 regions on a 4×4 board"), "{refusal:?}");
}
