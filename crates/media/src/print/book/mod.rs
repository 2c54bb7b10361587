//! Many boards on pages: a title page or a heading, the puzzles, and then their answers.

mod answers;
mod contents;
mod front;
mod paper;
mod proof;
mod puzzles;
mod steps;
mod words;

use std::ops::Range;

use bezzel_engine::Watcher;
use bezzel_words::message;

pub use puzzles::Cramped;

use super::{
    Design, Entry, Error, Fonts, MAX_BOARDS, MAX_LOOSE_SHEETS, PerPage,
    output::{self, Pdf},
    scene::{Rect, Scene},
    text::{Align, Style},
    vocabulary::game_id,
};

const FOOTER: Style = Style::soft(8.5);

/// Knows what goes on each page, and draws a page only when asked, so memory stays small.
pub struct Book<'a> {
    entries: &'a [Entry],
    design: &'a Design,
    fonts: &'a Fonts<'a>,
    title: String,
    rules: String,
    per_page: PerPage,
    has_cover: bool,
    pages: Vec<Page>,
}

/// Each range is of indexes into the entries.
enum Page {
    Cover,
    Puzzles(Range<usize>),
    Answers(Range<usize>),
}

impl<'a> Book<'a> {
    pub fn new(
        entries: &'a [Entry],
        design: &'a Design,
        fonts: &'a Fonts<'a>,
    ) -> Result<Self, Error> {
        match entries.len() {
            0 => return Err(Error::NoBoards),
            1..=MAX_BOARDS => {}
            _ => return Err(Error::TooManyBoards),
        }
        let per_page =
            design.per_page.unwrap_or_else(|| puzzles::roomy_layout(entries, design.paper));
        let count = per_page.count();
        let game_name = || design.say(message!("game-name", game = game_id(design.vocabulary)));
        let mut book = Self {
            entries,
            design,
            fonts,
            title: fonts.title(design)?.unwrap_or_else(game_name),
            rules: words::rules(entries, design),
            per_page,
            has_cover: design.cover.unwrap_or(entries.len() > MAX_LOOSE_SHEETS * count),
            pages: Vec::new(),
        };
        book.pages.extend(book.has_cover.then_some(Page::Cover));
        for first in (0..entries.len()).step_by(count) {
            book.pages.push(Page::Puzzles(first..entries.len().min(first + count)));
        }
        let mut first = 0;
        while design.answers && first < entries.len() {
            let fitting =
                if design.steps { book.steps_fitting(first) } else { book.answers_fitting(first) };
            book.pages.push(Page::Answers(first..first + fitting));
            first += fitting;
        }
        Ok(book)
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The page where the answers start, counted from 0, or else the number of pages.
    pub fn answers_start(&self) -> usize {
        self.page_of(self.entries.len() - 1) + 1
    }

    /// One page, counted from 0.
    pub fn svg(&self, page: usize) -> String {
        output::svg(&self.draw(page), self.fonts, &self.title)
    }

    /// `watcher` hears of each page.
    pub fn pdf(&self, watcher: &mut dyn Watcher) -> Result<Vec<u8>, Error> {
        let mut pdf = Pdf::new(self.fonts);
        for page in 0..self.pages.len() {
            pdf.add_page(self.draw(page));
            if !watcher.keep_going((page + 1) as f32 / self.pages.len() as f32) {
                return Err(Error::Cancelled);
            }
        }
        pdf.finish(&self.title, self.bookmarks())
    }

    fn page_of(&self, board: usize) -> usize {
        usize::from(self.has_cover) + board / self.per_page.count()
    }

    fn draw(&self, page: usize) -> Scene {
        let (width, height) = self.design.paper.size();
        let (mut scene, body) = (Scene::new(width, height), self.design.paper.body(page));
        match &self.pages[page] {
            Page::Cover => {
                self.draw_cover(&mut scene, body);
                return scene;
            }
            Page::Puzzles(boards) => self.draw_puzzles(&mut scene, body, boards.clone()),
            Page::Answers(boards) => self.draw_answers(&mut scene, body, boards.clone()),
        }
        self.draw_footer(&mut scene, body, page);
        scene
    }

    /// The page's number is at the outer edge.
    fn draw_footer(&self, scene: &mut Scene, body: Rect, page: usize) {
        let mut ends = [(Align::Left, body.x), (Align::Right, body.right())];
        if self.design.paper.is_left_hand(page) {
            ends.reverse();
        }
        let [(title_align, title_x), (number_align, number_x)] = ends;
        let y = body.bottom() + 30.0 * self.design.paper.scale();
        let title = self.fonts.elide(&self.title, FOOTER, body.width - 50.0);
        self.fonts.write(scene, &title, FOOTER.aligned(title_align), title_x, y);
        let number = Style::plain(9.5).aligned(number_align);
        self.fonts.write(scene, &(page + 1).to_string(), number, number_x, y);
    }
}
