//! Paths, pens and colours as a PDF's drawing operators.

use pdf_writer::{
    Content,
    types::{LineCapStyle, LineJoinStyle},
};
use tiny_skia::{
    Path,
    PathSegment::{Close, CubicTo, LineTo, MoveTo, QuadTo},
    Point,
};

use crate::print::scene::{Colour, Pen};

pub fn draw(content: &mut Content, path: &Path, pen: Pen, colour: Colour) {
    take_up(content, pen, colour);
    trace(content, path);
    match pen {
        Pen::Fill => content.fill_nonzero(),
        Pen::Square(_) | Pen::Round(_) => content.stroke(),
    };
}

pub fn take_up(content: &mut Content, pen: Pen, colour: Colour) {
    // A printer makes a true grey from black ink alone.
    let is_grey = colour == [colour[0]; 3];
    let [red, green, blue] = colour.map(|channel| f32::from(channel) / 255.0);
    match (pen, is_grey) {
        (Pen::Fill, true) => content.set_fill_gray(red),
        (Pen::Fill, false) => content.set_fill_rgb(red, green, blue),
        (_, true) => content.set_stroke_gray(red),
        (_, false) => content.set_stroke_rgb(red, green, blue),
    };
    let (width, cap, join) = match pen {
        Pen::Fill => return,
        Pen::Square(width) => (width, LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
        Pen::Round(width) => (width, LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
    };
    content.set_line_width(width).set_line_cap(cap).set_line_join(join);
}

/// Lays out a path, for the next operator to fill, stroke or clip with.
pub fn trace(content: &mut Content, path: &Path) {
    let mut start = Point::zero();
    for segment in path.segments() {
        match segment {
            MoveTo(end) => content.move_to(end.x, end.y),
            LineTo(end) => content.line_to(end.x, end.y),
            QuadTo(control, end) => {
                // A PDF has cubic curves only.
                let towards = |from: f32, to: f32| (from + 2.0 * to) / 3.0;
                let [a, b] =
                    [start, end].map(|it| (towards(it.x, control.x), towards(it.y, control.y)));
                content.cubic_to(a.0, a.1, b.0, b.1, end.x, end.y)
            }
            CubicTo(a, b, end) => content.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
            Close => content.close_path(),
        };
        if let MoveTo(end) | LineTo(end) | QuadTo(_, end) | CubicTo(_, _, end) = segment {
            start = end;
        }
    }
}
