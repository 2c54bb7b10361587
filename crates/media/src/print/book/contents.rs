//! The book's parts, for its bookmarks and its title page.

use std::ops::Range;

use super::{
    Book, Page,
    words::{kind, numbers, plural},
};
use crate::print::{Entry, output::Bookmark};

impl Book<'_> {
    /// The runs of boards with the same size, stars and level, each with that in words.
    pub(super) fn chapters(&self) -> impl Iterator<Item = (Range<usize>, String)> {
        let sort = |entry: &Entry| (entry.puzzle.size(), entry.puzzle.stars(), entry.level);
        self.entries.chunk_by(move |a, b| sort(a) == sort(b)).scan(0, |end, run| {
            *end += run.len();
            Some((*end - run.len()..*end, kind(&run[0], self.design.dress)))
        })
    }

    pub(super) fn bookmarks(&self) -> Vec<Bookmark> {
        let mark = |label, page, children| Bookmark { label, page, children };
        let puzzle = |board| mark(format!("Puzzle {}", board + 1), self.page_of(board), vec![]);
        let chapters = self.chapters().map(|(boards, kind)| {
            let (label, page) =
                (format!("{}: {kind}", numbers(&boards)), self.page_of(boards.start));
            mark(label, page, if boards.len() > 1 { boards.map(puzzle).collect() } else { vec![] })
        });
        let answers = self.pages.iter().enumerate().filter_map(|(page, holds)| match holds {
            Page::Answers(boards) => Some(mark(answers_heading(boards), page, vec![])),
            _ => None,
        });
        let parts = [
            self.has_cover.then(|| mark("How to play".into(), 0, vec![])),
            Some(mark("Puzzles".into(), self.page_of(0), chapters.collect())),
            self.design
                .answers
                .then(|| mark("Answers".into(), self.answers_start(), answers.collect())),
        ];
        parts.into_iter().flatten().collect()
    }
}

pub fn answers_heading(boards: &Range<usize>) -> String {
    format!("{} {}", plural(boards.len(), "Answer"), numbers(boards))
}
