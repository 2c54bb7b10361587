//! Fonts, and text set in them.

mod shape;
mod style;
mod wrap;

use std::{cell::RefCell, collections::HashMap};

use harfrust::ShaperData;
use skrifa::{
    FontRef, GlyphId, MetadataProvider, instance::Size, outline::OutlinePen, raw::TableProvider,
};
use tiny_skia::{Path, PathBuilder};

pub use shape::Line;
pub use style::{Align, Style};
pub use wrap::Paragraph;

use super::{Design, Error, MAX_FONT_BYTES, MAX_TITLE};

const REGULAR: &[u8] = include_bytes!("../../../fonts/Literata-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../../fonts/Literata-SemiBold.ttf");

/// The faces that text may be set in. A `Line` knows them by their index.
pub struct Fonts<'f> {
    /// Regular, bold, and then the user's own if there is one.
    faces: Vec<Face<'f>>,
    /// In ems, for regular and bold. A book's steps use the same few words again and again.
    word_widths: [RefCell<HashMap<String, f32>>; 2],
}

struct Face<'f> {
    file: &'f [u8],
    font: FontRef<'f>,
    shaping: ShaperData,
    units_per_em: f32,
}

impl<'f> Face<'f> {
    fn read(file: &'f [u8]) -> Option<Self> {
        let font = FontRef::from_index(file, 0).ok()?;
        font.outline_glyphs().format()?;
        let units_per_em = f32::from(font.head().ok()?.units_per_em());
        (units_per_em > 0.0).then(|| Self {
            file,
            shaping: ShaperData::new(&font),
            font,
            units_per_em,
        })
    }
}

impl<'f> Fonts<'f> {
    /// `own` is used for every character that it has, and the built-in font for the rest.
    pub fn new(own: Option<&'f [u8]>) -> Result<Self, Error> {
        if own.is_some_and(|file| file.len() > MAX_FONT_BYTES) {
            return Err(Error::LargeFont);
        }
        let faces = [REGULAR, BOLD].into_iter().chain(own).map(Face::read);
        let faces = faces.collect::<Option<_>>().ok_or(Error::NotAFont)?;
        Ok(Self { faces, word_widths: Default::default() })
    }

    /// The design's title, if it has one, with its white space made plain.
    pub fn title(&self, design: &Design) -> Result<Option<String>, Error> {
        let words: Vec<&str> =
            design.title.iter().flat_map(|it| it.split_ascii_whitespace()).collect();
        let title = words.join(" ");
        let length = title.chars().count();
        if length > MAX_TITLE {
            Err(Error::LongTitle(length))
        } else if let Some(control) = title.chars().find(|c| c.is_control()) {
            Err(Error::ControlCharacter(control))
        } else if let Some(missing) = self.first_missing(&title) {
            Err(Error::MissingCharacter(missing))
        } else {
            Ok(Some(title).filter(|title| !title.is_empty()))
        }
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &[u8]> {
        self.faces.iter().map(|face| face.file)
    }

    /// A glyph in ems, with y running down from the baseline. A space has no outline.
    pub(super) fn outline(&self, face: usize, glyph: u32) -> Option<Path> {
        let Face { font, units_per_em, .. } = &self.faces[face];
        let mut tracer = Tracer(PathBuilder::new());
        font.outline_glyphs().get(GlyphId::new(glyph))?.draw(Size::unscaled(), &mut tracer).ok()?;
        let unit = units_per_em.recip();
        tracer.0.finish()?.transform(tiny_skia::Transform::from_scale(unit, -unit))
    }
}

struct Tracer(PathBuilder);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
