//! Answers with their first steps in words beside them.

use std::{collections::BTreeSet, ops::Range};

use bezzel_engine::{Cell, Step};

use super::{
    Book,
    answers::CAPTION,
    proof::{beats, in_words},
    words::kind,
};
use crate::print::{
    Entry,
    draw::Board,
    scene::{Rect, Scene},
    text::{Align, Paragraph, Style},
};

/// Room for the numbers of the rows and of the columns.
const EDGE: f32 = 10.0;
const GUTTER: f32 = 14.0;
const INDENT: f32 = 11.0;
const BETWEEN_STEPS: f32 = 3.0;
const BETWEEN_ANSWERS: f32 = 14.0;

/// One answer's share of a page.
struct Block {
    side: f32,
    /// Where the steps begin, from the top left.
    start: (f32, f32),
    steps: Vec<Paragraph>,
    height: f32,
}

impl Book<'_> {
    fn step_style(&self) -> Style {
        Style::plain(9.0 * self.design.paper.scale().sqrt())
    }

    fn block(&self, entry: &Entry, area: Rect) -> Block {
        let wanted =
            (entry.puzzle.size() as f32 * 13.0).max(104.0) * self.design.paper.scale().sqrt();
        // The steps go under a board that is too large to have them beside it.
        let (side, start) = if wanted > area.width * 0.7 {
            let side = wanted.min(area.width - EDGE);
            (side, (EDGE, CAPTION + EDGE + side + GUTTER))
        } else {
            let side = wanted.min(area.width * 0.55);
            (side, (EDGE + side + GUTTER, CAPTION))
        };
        let width = area.width - start.0 - INDENT;
        let (mut steps, mut height) = (Vec::new(), start.1);
        for step in &entry.steps {
            let words = self.fonts.wrap(&in_words(step, self.design), self.step_style(), width);
            if height + words.height() + BETWEEN_STEPS > area.height {
                break;
            }
            height += words.height() + BETWEEN_STEPS;
            steps.push(words);
        }
        Block { side, start, steps, height: height.max(CAPTION + EDGE + side) }
    }

    /// How many answers go on the page that starts with `first`.
    pub(super) fn steps_fitting(&self, first: usize) -> usize {
        let (area, mut used) = (self.answers_area(self.design.paper.body(0)), -BETWEEN_ANSWERS);
        let fitting = self.entries[first..].iter().take_while(|entry| {
            used += BETWEEN_ANSWERS + self.block(entry, area).height;
            used <= area.height
        });
        fitting.count().max(1)
    }

    pub(super) fn draw_steps(&self, scene: &mut Scene, area: Rect, boards: Range<usize>) {
        let (fonts, mut top) = (self.fonts, area.y);
        for board in boards {
            let (entry, baseline) = (&self.entries[board], top + CAPTION - 4.0);
            let Block { side, start, steps, height } = self.block(entry, area);
            let frame = Rect::square(area.x + EDGE, top + CAPTION + EDGE, side);
            let number =
                fonts.write(scene, &(board + 1).to_string(), Style::bold(11.0), frame.x, baseline);
            let kind = kind(entry, self.design.vocabulary);
            fonts.write(scene, &kind, Style::soft(8.0), frame.x + number + 7.0, baseline);
            let drawing = self.draw_solution(scene, board, frame);
            self.label(scene, &drawing, entry, &entry.steps[..steps.len()]);

            let (x, mut y, style) = (area.x + start.0, top + start.1, self.step_style());
            for (index, words) in steps.iter().enumerate() {
                let number = (index + 1).to_string();
                fonts.write_level(
                    scene,
                    &number,
                    Style::bold(style.size),
                    x,
                    y + style.leading() / 2.0,
                );
                y = words.draw(scene, fonts, x + INDENT, y) + BETWEEN_STEPS;
            }
            top += height + BETWEEN_ANSWERS;
        }
    }

    /// Names the rows, columns, regions and cells that the steps speak of.
    fn label(&self, scene: &mut Scene, board: &Board, entry: &Entry, steps: &[Step]) {
        let size = (board.cell_side() * 0.6).min(7.5);
        let mut write = |text: &str, style: Style, (x, y)| {
            self.fonts.write_level(scene, text, style.aligned(Align::Centre), x, y);
        };
        let (edge, outside) = (Style::soft(size.min(6.5)), -0.58 * EDGE / board.cell_side());
        for line in 0..entry.puzzle.size() {
            write(&(line + 1).to_string(), edge, board.point(Cell::new(0, line), 0.5, outside));
            write(&(line + 1).to_string(), edge, board.point(Cell::new(line, 0), outside, 0.5));
        }
        let mut taken: BTreeSet<Cell> = entry.solution.iter().copied().collect();
        for (index, step) in steps.iter().enumerate() {
            for &cell in &step.empties {
                taken.insert(cell);
                write(&(index + 1).to_string(), Style::soft(size), board.point(cell, 0.5, 0.5));
            }
        }
        let beats = steps.iter().flat_map(|step| beats(&step.proof));
        let regions = beats.flat_map(|beat| &beat.mentions).map(|mention| mention.region);
        for region in regions.collect::<BTreeSet<_>>() {
            let mut cells = board.cells().filter(|&cell| entry.puzzle.region_of(cell) == region);
            if let Some(free) = cells.clone().find(|cell| !taken.contains(cell)) {
                let (style, (x, y)) =
                    (Style::bold(size * 1.1).aligned(Align::Centre), board.point(free, 0.5, 0.5));
                self.fonts.write_level(scene, &board.letter(free), style, x, y);
            } else if let Some(first) = cells.next() {
                board.letter_in_corner(scene, self.fonts, first);
            }
        }
    }
}
