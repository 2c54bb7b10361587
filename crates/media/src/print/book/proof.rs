//! A step's proof in words that need no picture.

use bezzel_engine::{Beat, Cell, Fact, Step, Subject};
use bezzel_words::{Message, message};

use crate::print::Design;

/// The beats of `proof` in the order of reading, with those of a case after its supposition.
pub fn beats(proof: &[Beat]) -> impl Iterator<Item = &Beat> {
    proof
        .iter()
        .flat_map(|beat| [beat].into_iter().chain(beat.cases.iter().flat_map(|case| &case.beats)))
}

/// Each beat's own words, and then the cells that a screen would point to.
pub fn in_words(step: &Step, design: &Design) -> String {
    // The board shows a step's empty cells by its number, but cannot tell one beat's from another's.
    let names_empties = beats(&step.proof).count() > 1;
    let mut parts = Vec::new();
    for beat in beats(&step.proof) {
        parts.push(beat.text.clone());
        parts.extend(cell_lists(beat, names_empties).map(|list| design.say(list)));
    }
    parts.join(" ")
}

fn cell_lists(beat: &Beat, names_empties: bool) -> impl Iterator<Item = Message> {
    let group = |fact: &Fact| match &fact.subject {
        Subject::Group(group) => Some(list(&group.cells)),
        _ => None,
    };
    let block = |fact: &Fact| match &fact.subject {
        Subject::Block(cells) => Some(list(cells)),
        _ => None,
    };
    let groups: Vec<String> = beat.need.iter().filter_map(group).collect();
    let blocks: Vec<String> = beat.room.iter().filter_map(block).collect();
    let shown = |cells: &[Cell]| (!cells.is_empty()).then(|| list(cells));
    let highlighted = if beat.stars.is_empty() {
        shown(&[&beat.loose[..], &beat.sources].concat())
    } else {
        None
    };
    let marked = shown(&beat.empties).filter(|_| names_empties && beat.cases.is_empty());
    [
        (!groups.is_empty())
            .then(|| message!("book-groups", count = groups.len(), cells = groups.join("; "))),
        (!blocks.is_empty())
            .then(|| message!("book-blocks", count = blocks.len(), cells = blocks.join("; "))),
        highlighted.map(|cells| message!("book-highlighted", cells = cells)),
        marked.map(|cells| message!("book-marked", cells = cells)),
        shown(&beat.stars).map(|cells| message!("book-placed", cells = cells)),
    ]
    .into_iter()
    .flatten()
}

/// "r1c2–4, r2c2".
fn list(cells: &[Cell]) -> String {
    let runs = cells.chunk_by(|a, b| a.row() == b.row() && a.column() + 1 == b.column());
    let name = |run: &[Cell]| match run {
        [first, .., last] => format!("{first}–{}", last.column() + 1),
        _ => run[0].to_string(),
    };
    runs.map(name).collect::<Vec<_>>().join(", ")
}
