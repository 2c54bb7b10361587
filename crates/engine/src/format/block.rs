//! Recognises the formats that take several lines.

use super::{array, boxes, error::ParseError, grid, pzprv3, reading::Reading};

/// A puzzle, and the lines that it takes up.
pub(super) struct Block {
    pub start: usize,
    pub end: usize,
    pub reading: Result<Reading, ParseError>,
}

/// The first puzzle among `lines`, of which `rows` are the labels.
pub(super) fn first_block(lines: &[&str], rows: &[grid::Row]) -> Option<Block> {
    let opens = |line: &&str| pzprv3::is_header(line) || array::opens(line) || boxes::opens(line);
    let start = lines.iter().position(opens).unwrap_or(lines.len());
    if let Some(block) = first_plain_block(&lines[..start], &rows[..start]) {
        return Some(block);
    }
    let rest = &lines[start..];
    let (reading, taken) = match *rest.first()? {
        first if array::opens(first) => array::read(rest),
        first if boxes::opens(first) => boxes::read(rest),
        _ => {
            let taken = 1 + rest[1..].iter().take_while(|line| !pzprv3::is_header(line)).count();
            (pzprv3::read(&rest[..taken]), taken)
        }
    };
    Some(Block { start, end: start + taken, reading })
}

/// The first grid, or a task on one line if that comes before it.
fn first_plain_block(lines: &[&str], rows: &[grid::Row]) -> Option<Block> {
    let located = grid::locate(rows).map(|range| {
        let reading = stated_stars(&lines[..range.start], range.len());
        let reading = reading.and_then(|stars| grid::from_rows(&rows[range.clone()], stars));
        Block { start: range.start, end: range.end, reading }
    });
    let before =
        located.as_ref().map_or(rows.len(), |grid| grid.start + usize::from(grid.reading.is_err()));
    let task = (0..before).find_map(|at| Some((at, grid::read_task(&rows[at])?)));
    match task {
        Some((at, reading)) if reading.is_ok() || located.is_none() => {
            Some(Block { start: at, end: at + 1, reading })
        }
        _ => located,
    }
}

/// Two lines above a grid may give its size and its stars.
fn stated_stars(above: &[&str], rows: usize) -> Result<Option<usize>, ParseError> {
    let number = |line: &str| line.trim_matches([',', ';', '"']).parse::<usize>().ok();
    let [.., size, stars] = above else { return Ok(None) };
    match (number(size), number(stars)) {
        (Some(stated), Some(_)) if stated != rows => {
            Err(ParseError::SizeDiffers { stated, found: rows })
        }
        (Some(_), stars) => Ok(stars),
        _ => Ok(None),
    }
}
