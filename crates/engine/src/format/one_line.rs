//! Recognises the formats that take one line.

use percent_encoding::percent_decode_str;

use super::{dotted, error::ParseError, grid, puzzlink, pzprv3, reading::Reading, sbn};
use crate::Puzzle;

/// `None` if `line` is none of them, and so may be a title or part of a grid.
pub(super) fn read(line: &str) -> Option<Result<Reading, ParseError>> {
    // Spreadsheets add quotes and separators; mail and chat put brackets round links.
    let unwrap = |word| str::trim_matches(word, ['"', '\'', ',', ';', '<', '>', '`']);
    let word = line.split_whitespace().map(unwrap).find(|word| !word.is_empty())?;
    let word = word.split([',', ';', '"']).next()?;
    if begins_line_form(word) {
        return Some(word.parse::<Puzzle>().map(Reading::from));
    }
    if line.split('/').next().is_some_and(pzprv3::is_header) && line.contains('/') {
        return Some(pzprv3::read(&line.split('/').collect::<Vec<_>>()));
    }
    if let Some(address) = line.split_whitespace().map(unwrap).find(|word| is_address(word)) {
        return read_address(address.trim_end_matches(['.', ')']));
    }
    if let Some((_, task)) = line.split_once("task = ").or(line.split_once("task=")) {
        return grid::read_task(&grid::labels(task.split(';').next()?));
    }
    // Shorter tasks are as wide as a grid's row can be, and are told apart by their neighbours.
    let long_task = || {
        let labels = grid::labels(line);
        if labels.len() > Puzzle::MAX_SIZE { grid::read_task(&labels) } else { None }
    };
    dotted::read(word).or_else(|| sbn::read(word)).or_else(long_task)
}

fn begins_line_form(word: &str) -> bool {
    let shape = word.split_once('/').and_then(|(shape, _)| shape.split_once(['x', 'X', '×']));
    let is_number =
        |text: &str| !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit());
    shape.is_some_and(|(width, height)| is_number(width) && is_number(height))
}

fn is_address(word: &str) -> bool {
    word.contains("://") || word.contains('/') && word.contains(['?', '#'])
}

fn read_address(address: &str) -> Option<Result<Reading, ParseError>> {
    let decoded = |part| percent_decode_str(part).decode_utf8_lossy();
    // Bezzel's own links end in #/<game>/<line form>, perhaps with more after it.
    let own = address.split_once("#/").and_then(|(_, route)| route.split_once('/'));
    if let Some(rest) = own.map(|(_, rest)| decoded(rest)).filter(|rest| begins_line_form(rest)) {
        let line_form: Vec<&str> = rest.split(['/', '?']).take(3).collect();
        return Some(line_form.join("/").parse::<Puzzle>().map(Reading::from));
    }
    let (_, query) = address.split_once('?')?;
    let sbn = query.split('&').find_map(|pair| sbn::read(&decoded(pair.strip_prefix("sbn=")?)));
    sbn.or_else(|| puzzlink::read(&decoded(query)))
}
