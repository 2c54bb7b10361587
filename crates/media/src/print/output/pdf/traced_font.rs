//! Embeds a font as a drawing of each glyph, which a PDF calls a Type 3 font.

use pdf_writer::{Content, Name, Rect, Ref};

use super::{
    colour_glyph::{self, Paints},
    file::File,
    font::{Font, UsedGlyph, write_texts},
    paths,
};
use crate::print::text::Face;

const GLYPHS_IN_A_PART: usize = 256;

/// Gives the name and the object of each part.
pub fn write(file: &mut File, font: &Font) -> Vec<(String, Ref)> {
    let parts = font.glyphs.chunks(GLYPHS_IN_A_PART).enumerate();
    parts.map(|(part, glyphs)| (font.name(part), write_part(file, font.face, glyphs))).collect()
}

fn write_part(file: &mut File, face: &Face, glyphs: &[UsedGlyph]) -> Ref {
    let (mut paints, mut drawings) = (Paints::default(), Vec::new());
    for glyph in glyphs {
        let width = glyph.width * face.units_per_em;
        let drawing = colour_glyph::draw(face, glyph.id, width, &mut paints)
            .unwrap_or_else(|| draw_plain(face, glyph.id, width));
        drawings.push(file.add_stream(&drawing.finish()));
    }
    let names: Vec<String> = glyphs.iter().map(|glyph| format!("g{}", glyph.id)).collect();
    let names = names.iter().map(|name| Name(name.as_bytes()));
    let texts = write_texts(file, 0..=u8::MAX, glyphs);

    let (id, unit) = (file.reserve(), face.units_per_em.recip());
    let mut entry = file.pdf.type3_font(id);
    // An empty box leaves each glyph to state its own.
    entry.bbox(Rect::new(0.0, 0.0, 0.0, 0.0)).matrix([unit, 0.0, 0.0, unit, 0.0, 0.0]);
    entry.first_char(0).last_char((glyphs.len() - 1) as u8).to_unicode(texts);
    entry.widths(glyphs.iter().map(|glyph| glyph.width * face.units_per_em));
    entry.encoding_custom().differences().consecutive(0, names.clone());
    entry.char_procs().pairs(names.zip(drawings));
    paints.write(entry.resources());
    id
}

/// Takes the colour of the text around it.
fn draw_plain(face: &Face, glyph: u32, width: f32) -> Content {
    let mut content = Content::new();
    if let Some(outline) = face.outline(glyph) {
        let bounds = outline.bounds();
        content.start_shape_glyph(
            width,
            bounds.left(),
            bounds.top(),
            bounds.right(),
            bounds.bottom(),
        );
        paths::trace(&mut content, &outline);
        content.fill_nonzero();
    } else {
        content.start_shape_glyph(width, 0.0, 0.0, 0.0, 0.0);
    }
    content
}
