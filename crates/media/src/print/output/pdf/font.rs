//! The glyphs that a document uses of one face, and the text that they stand for.

use pdf_writer::{
    Name, Ref, Str,
    types::{GlyphId, SystemInfo, UnicodeCmap},
};
use skrifa::{
    MetadataProvider,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
    raw::TableProvider,
};
use subsetter::GlyphRemapper;

use super::file::File;
use crate::print::text::Face;

/// Says that codes mean nothing outside their font.
pub const OWN_CODES: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// A PDF measures glyphs in thousandths of an em.
pub const UNITS_PER_EM: f32 = 1000.0;

pub struct Font<'a> {
    pub face: &'a Face<'a>,
    /// A PDF can hold neither CFF2 outlines nor colour tables, so such glyphs go in as drawings.
    pub is_traced: bool,
    /// Gives glyphs their codes, in the order of first use.
    pub codes: GlyphRemapper,
    /// By code.
    pub glyphs: Vec<UsedGlyph>,
    index: usize,
    metrics: GlyphMetrics<'a>,
}

pub struct UsedGlyph {
    pub id: u32,
    /// In ems.
    pub width: f32,
    /// What a reader copies for it. Empty until it has stood for something.
    pub text: String,
}

impl<'a> Font<'a> {
    pub fn new(index: usize, face: &'a Face<'a>) -> Self {
        let mut font = Self {
            face,
            is_traced: face.font.cff2().is_ok() || face.font.colr().is_ok(),
            codes: GlyphRemapper::new(),
            glyphs: Vec::new(),
            index,
            metrics: face.font.glyph_metrics(Size::unscaled(), LocationRef::default()),
        };
        // Every font starts with the glyph for what it lacks.
        font.code(0, "");
        font
    }

    pub fn is_used(&self) -> bool {
        self.glyphs.len() > 1 || !self.glyphs[0].text.is_empty()
    }

    /// Notes that a glyph is used for `text`, and gives its code.
    pub fn code(&mut self, id: u32, text: &str) -> u16 {
        let code = self.codes.remap(id as u16);
        if usize::from(code) == self.glyphs.len() {
            let width = self.metrics.advance_width(id.into()).unwrap_or(0.0);
            let width = width / self.face.units_per_em;
            self.glyphs.push(UsedGlyph { id, width, text: String::new() });
        }
        let known = &mut self.glyphs[usize::from(code)].text;
        if known.is_empty() {
            known.push_str(text);
        }
        code
    }

    /// The codes of a traced font are single bytes, so it comes in parts of 256 glyphs.
    pub fn part(&self, code: u16) -> usize {
        if self.is_traced { usize::from(code >> 8) } else { 0 }
    }

    pub fn name(&self, part: usize) -> String {
        format!("f{}-{part}", self.index)
    }

    /// Adds a code to a string of them.
    pub fn append(&self, code: u16, string: &mut Vec<u8>) {
        string.extend(&code.to_be_bytes()[usize::from(self.is_traced)..]);
    }
}

/// Writes the table from codes to text, by which a reader searches and copies.
pub fn write_texts<Code: GlyphId>(
    file: &mut File,
    codes: impl Iterator<Item = Code>,
    glyphs: &[UsedGlyph],
) -> Ref {
    let mut table = UnicodeCmap::new(Name(b"Custom"), OWN_CODES);
    for (code, glyph) in codes.zip(glyphs).filter(|(_, glyph)| !glyph.text.is_empty()) {
        table.pair_with_multiple(code, glyph.text.chars());
    }
    file.add_stream(&table.finish())
}
