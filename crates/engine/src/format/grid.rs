//! Plain grids: a line of labels for each row, as letters, numbers, CSV or emoji.

use super::{ParseError, Reading, region_letter};
use crate::Puzzle;

pub(super) type Row = Vec<String>;

pub(super) fn write(puzzle: &Puzzle) -> String {
    let letters = |row: &[u8]| row.iter().map(|&region| region_letter(region.into())).collect();
    let rows: Vec<String> = puzzle.regions().chunks(puzzle.size()).map(letters).collect();
    format!("{}\n{}\n{}", puzzle.size(), puzzle.stars(), rows.join("\n"))
}

/// Splits at separators or spaces; where there are none, each symbol is a label.
pub(super) fn labels(line: &str) -> Row {
    let line = line.replace(['"', '\'', '\u{FE0F}'], "");
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;|".contains(symbol);
    let words: Row =
        line.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect();
    if words.len() > 1 && line.chars().any(char::is_alphanumeric) {
        return words;
    }
    words.concat().chars().map(String::from).collect()
}

pub(super) fn from_rows(rows: &[Row], stars: Option<usize>) -> Result<Reading, ParseError> {
    let share = |width: &usize| rows.iter().filter(|row| row.len() == *width).count();
    let size = rows.iter().map(Vec::len).max_by_key(share).unwrap_or(0);
    if let Some(at) = rows.iter().position(|row| row.len() != size) {
        return Err(ParseError::RaggedRow { row: at + 1, found: rows[at].len(), others: size });
    }
    if rows.len() != size {
        return Err(ParseError::RowCount { rows: rows.len(), columns: size });
    }
    let labels = rows.concat();
    // Case tells regions apart only where it must.
    let folded: Row = labels.iter().map(|label| label.to_uppercase()).collect();
    Reading::new(size, stars, &labels)
        .or_else(|error| Reading::new(size, stars, &folded).or(Err(error)))
}

/// A task of puzzle-star-battle.com: every cell's region number, on one line.
pub(super) fn read_task(labels: &Row) -> Option<Result<Reading, ParseError>> {
    let size = labels.len().isqrt();
    let stars =
        [(10, 2), (14, 3), (17, 4), (21, 5), (25, 6)].into_iter().find(|&(side, _)| side == size);
    let read = || {
        Reading::new(size, Some(stars.map_or(1, |(_, stars)| stars)), labels)
            .map(Reading::by_default)
    };
    (labels.len() >= 16 && labels.iter().all(|label| label.parse::<u8>().is_ok())).then(read)
}

/// The first grid among `rows`, as the range that it takes up. The rows before it are titles.
pub(super) fn locate(rows: &[Row]) -> Option<std::ops::Range<usize>> {
    let width = |at: usize| rows.get(at).map_or(0, Vec::len);
    let repeats = |&at: &usize| {
        (3..=2 * Puzzle::MAX_SIZE).contains(&width(at))
            && [1, 2].iter().any(|ahead| width(at + ahead) == width(at))
    };
    let first = (0..rows.len())
        .find(|at| repeats(at) && rows[*at].iter().all(|label| label.len() <= 12))?;
    let size = width(first);
    let even = (first..).take_while(|&at| width(at) == size).count();
    // A title may happen to be as wide as the grid.
    let fits = |start: usize| from_rows(&rows[start..start + size], None).is_ok();
    if even >= size {
        let start = [first, first + 1].into_iter().take(even - size + 1).find(|&start| fits(start));
        let is_alone =
            even % size == 0 || even == size + 1 && !is_row_like(&rows[first + size], &rows[first]);
        return Some(match start {
            Some(start) if start > first || is_alone || even > 2 * size => start..start + size,
            None if even % size == 0 => first..first + size,
            _ => first..first + even,
        });
    }
    let is_near = |&at: &usize| width(at).abs_diff(size) <= 2 && width(at) >= 3;
    let end = first + (first..first + size).take_while(is_near).count();
    let has_ragged_top = end - first < size
        && first > 0
        && is_near(&(first - 1))
        && is_row_like(&rows[first - 1], &rows[first]);
    Some(first - usize::from(has_ragged_top)..end)
}

/// Whether `row` has labels of the same sort as `model`, as a word such as "Monday" has not.
fn is_row_like(row: &Row, model: &Row) -> bool {
    let sort = |label: &String| {
        label.chars().next().map(|first| (first.is_lowercase(), first.is_numeric()))
    };
    row.iter().all(|label| model.iter().any(|other| sort(other) == sort(label)))
}
