//! Embeds a font file that has been cut down to the glyphs in use.

use std::{
    fmt::Display,
    hash::{DefaultHasher, Hash, Hasher},
};

use pdf_writer::{
    Name, Rect, Ref,
    types::{CidFontType, FontFlags},
};
use skrifa::{
    FontRef, MetadataProvider, Tag,
    instance::{LocationRef, Size},
    string::StringId,
};

use super::{
    file::File,
    font::{Font, OWN_CODES, UNITS_PER_EM, write_texts},
};
use crate::print::Error;

/// The longest name that OpenType allows.
const MAX_NAME: usize = 63;
/// A reader needs the width of stems only to imitate a font that is not embedded.
const UNKNOWN_STEM: f32 = 0.0;

pub fn write(file: &mut File, font: &Font) -> Result<Ref, Error> {
    let subset = subsetter::subset(font.face.file, 0, &font.codes).map_err(damaged)?;
    // Of a font with PostScript outlines, a PDF takes that one table.
    let postscript = FontRef::new(&subset).map_err(damaged)?.table_data(Tag::new(b"CFF "));
    let (kind, program) = match postscript {
        Some(table) => {
            let program = file.add_described_stream(table.as_bytes(), |stream| {
                stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
            });
            (CidFontType::Type0, program)
        }
        None => (CidFontType::Type2, file.add_stream(&subset)),
    };

    let name = subset_name(font);
    let name = Name(name.as_bytes());
    let descriptor = describe(file, font, name, kind, program);
    let (id, glyphs) = (file.reserve(), file.reserve());
    let mut entry = file.pdf.cid_font(glyphs);
    entry.subtype(kind).base_font(name).system_info(OWN_CODES).font_descriptor(descriptor);
    if kind == CidFontType::Type2 {
        entry.cid_to_gid_map_predefined(Name(b"Identity"));
    }
    entry.widths().consecutive(0, font.glyphs.iter().map(|glyph| glyph.width * UNITS_PER_EM));
    drop(entry);

    let texts = write_texts(file, 0..=u16::MAX, &font.glyphs);
    let mut entry = file.pdf.type0_font(id);
    entry.base_font(name).encoding_predefined(Name(b"Identity-H"));
    entry.descendant_font(glyphs).to_unicode(texts);
    Ok(id)
}

fn describe(file: &mut File, font: &Font, name: Name, kind: CidFontType, program: Ref) -> Ref {
    let metrics = font.face.font.metrics(Size::new(UNITS_PER_EM), LocationRef::default());
    let bounds = metrics.bounds.unwrap_or_default();
    let id = file.reserve();
    let mut descriptor = file.pdf.font_descriptor(id);
    descriptor
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
        .italic_angle(metrics.italic_angle)
        .ascent(metrics.ascent)
        .descent(metrics.descent)
        .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
        .stem_v(UNKNOWN_STEM);
    match kind {
        CidFontType::Type0 => descriptor.font_file3(program),
        CidFontType::Type2 => descriptor.font_file2(program),
    };
    id
}

/// Six capitals before the name tell this subset from others, as when two books are merged.
fn subset_name(font: &Font) -> String {
    let mut hasher = DefaultHasher::new();
    font.glyphs.iter().for_each(|glyph| glyph.id.hash(&mut hasher));
    let hash = hasher.finish().to_le_bytes();
    let tag = hash[..6].iter().map(|byte| char::from(b'A' + byte % 26));
    let name = font.face.font.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
    let name = name.iter().flat_map(|name| name.chars()).filter(char::is_ascii_graphic);
    tag.chain(['+']).chain(name.take(MAX_NAME)).collect()
}

fn damaged(cause: impl Display) -> Error {
    Error::DamagedFont(cause.to_string())
}
