//! Grids as source code or JSON: an array of rows, each an array of labels or one string.

use super::{
    error::{ParseError, part},
    grid,
    reading::Reading,
};

/// Whether `line` opens an array, perhaps after `name =` or `"name":`.
pub(super) fn opens(line: &str) -> bool {
    without_comment(line).split_once('[').is_some_and(|(name, rest)| {
        let is_rows = rest.is_empty() || rest.trim_start().starts_with(['[', '"', '\'']);
        name.trim_end().ends_with(['=', ':']) || name.is_empty() && (is_rows || rest.contains(','))
    })
}

/// Reads the array that begins on the first of `lines`, and says how many lines it takes.
pub(super) fn read(lines: &[&str]) -> (Result<Reading, ParseError>, usize) {
    let (mut text, mut depth) = (String::new(), 0);
    for (taken, line) in (1..).zip(lines) {
        for symbol in
            without_comment(line).chars().skip_while(|&symbol| taken == 1 && symbol != '[')
        {
            depth += i32::from(symbol == '[') - i32::from(symbol == ']');
            text.push(symbol);
            if depth == 0 {
                return (from_text(&text[1..text.len() - 1]), taken);
            }
        }
        text.push(' ');
    }
    (Err(ParseError::CutShort { part: part::CLOSING_BRACKET }), lines.len())
}

fn without_comment(line: &str) -> &str {
    line.split_once("//").map_or(line, |(code, _)| code)
}

fn from_text(inside: &str) -> Result<Reading, ParseError> {
    let quote = inside.chars().find(|symbol| "\"'".contains(*symbol));
    let rows: Vec<&str> = match quote {
        _ if inside.contains('[') => {
            inside.split('[').skip(1).filter_map(|row| row.split(']').next()).collect()
        }
        Some(quote) => inside.split(quote).skip(1).step_by(2).collect(),
        None => inside.split(',').collect(),
    };
    let rows: Vec<grid::Row> =
        rows.into_iter().map(grid::labels).filter(|row| !row.is_empty()).collect();
    // A flat array has every cell in one list.
    let flat = grid::labels(inside);
    let size = flat.len().isqrt();
    grid::from_rows(&rows, None).or_else(|error| match inside.contains('[') {
        false if size * size == flat.len() => Reading::new(size, None, &flat).or(Err(error)),
        _ => Err(error),
    })
}
