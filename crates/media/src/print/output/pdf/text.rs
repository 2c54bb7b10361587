//! Shaped lines as a PDF's text operators.

use pdf_writer::{Content, Name, Str, TextStr};

use super::font::{Font, UNITS_PER_EM};
use crate::print::{
    scene::Place,
    text::{Line, Run},
};

/// In thousandths of an em. Anything less is a rounding error.
const LEAST_KERN: f32 = 0.05;

/// Lengths are in ems, from the start of the line.
struct Placed<'t> {
    code: u16,
    x: f32,
    rise: f32,
    /// Where its cluster starts in the line, and the cluster's text, if the font's table of texts
    /// would give another.
    spelling: Option<(usize, &'t str)>,
}

pub fn write(content: &mut Content, fonts: &mut [Font], line: &Line, place: Place) {
    content.begin_text();
    for run in &line.runs {
        let glyphs = encode(&mut fonts[run.face], run, &line.text);
        let font = &fonts[run.face];
        for span in glyphs.chunk_by(|a, b| a.spelling == b.spelling) {
            if let Some((_, text)) = span[0].spelling {
                let mut mark = content.begin_marked_content_with_properties(Name(b"Span"));
                mark.properties().actual_text(TextStr(text));
            }
            let level = |glyph: &Placed| (font.part(glyph.code), glyph.rise);
            for stretch in span.chunk_by(|a, b| level(a) == level(b)) {
                show(content, font, stretch, place);
            }
            if span[0].spelling.is_some() {
                content.end_marked_content();
            }
        }
    }
    content.end_text();
}

fn encode<'t>(font: &mut Font, run: &Run, text: &'t str) -> Vec<Placed<'t>> {
    let (mut placed, mut pen) = (Vec::with_capacity(run.glyphs.len()), run.x);
    for cluster in run.glyphs.chunk_by(|a, b| a.source == b.source) {
        let (start, text) = (cluster[0].source.start, &text[cluster[0].source.clone()]);
        for (index, glyph) in cluster.iter().enumerate() {
            let code = font.code(glyph.id, if index == 0 { text } else { "" });
            let is_plain = cluster.len() == 1 && font.glyphs[usize::from(code)].text == text;
            let spelling = (!is_plain).then_some((start, text));
            placed.push(Placed { code, x: pen + glyph.offset.0, rise: glyph.offset.1, spelling });
            pen += glyph.advance;
        }
    }
    placed
}

/// Shows glyphs that share a baseline and a part of their font.
fn show(content: &mut Content, font: &Font, glyphs: &[Placed], Place { x, y, scale }: Place) {
    let first = &glyphs[0];
    content.set_font(Name(font.name(font.part(first.code)).as_bytes()), scale);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x + first.x * scale, y - first.rise * scale]);

    let mut operator = content.show_positioned();
    let mut items = operator.items();
    let (mut string, mut pen) = (Vec::new(), first.x);
    for glyph in glyphs {
        let kern = (pen - glyph.x) * UNITS_PER_EM;
        if kern.abs() >= LEAST_KERN {
            items.show(Str(&string)).adjust((kern * 100.0).round() / 100.0);
            string.clear();
        }
        font.append(glyph.code, &mut string);
        pen = glyph.x + font.glyphs[usize::from(glyph.code)].width;
    }
    items.show(Str(&string));
}
