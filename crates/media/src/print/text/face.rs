//! One font file.

use std::{cell::RefCell, collections::HashMap, ops::Range};

use harfrust::{Direction, GlyphBuffer, ShapePlan, ShaperData, UnicodeBuffer};
use skrifa::{
    FontRef, GlyphId, MetadataProvider, charmap::Charmap, instance::Size, outline::OutlinePen,
    raw::TableProvider,
};
use tiny_skia::{Path, PathBuilder};

pub const MISSING_GLYPH: u32 = 0;
/// Fonts made for running text set words too close for short captions. In ems.
const WIDER_SPACE: f32 = 0.05;

/// Lengths are in ems.
pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    /// To the right, and up.
    pub offset: (f32, f32),
    /// The part of the line's text that it stands for.
    pub source: Range<usize>,
}

pub struct Face<'f> {
    pub file: &'f [u8],
    pub font: FontRef<'f>,
    pub units_per_em: f32,
    characters: Charmap<'f>,
    shaping: ShaperData,
    /// One for each script and direction met so far. Making one costs more than shaping a word.
    plans: RefCell<Vec<ShapePlan>>,
    /// The words shaped so far, from left to right and from right to left.
    words: [RefCell<HashMap<String, Vec<Glyph>>>; 2],
}

impl<'f> Face<'f> {
    pub fn read(file: &'f [u8]) -> Option<Self> {
        let font = FontRef::from_index(file, 0).ok()?;
        font.outline_glyphs().format()?;
        let units_per_em = f32::from(font.head().ok()?.units_per_em());
        (units_per_em > 0.0).then(|| Self {
            file,
            characters: font.charmap(),
            shaping: ShaperData::new(&font),
            font,
            units_per_em,
            plans: RefCell::default(),
            words: Default::default(),
        })
    }

    pub fn has(&self, character: char) -> bool {
        self.characters.map(character).is_some_and(|glyph| glyph.to_u32() != MISSING_GLYPH)
    }

    /// The glyphs for a `part` of the text, from left to right. Like a browser, this shapes a word
    /// at a time, since a book uses the same few again and again.
    pub fn glyphs(&self, text: &str, part: Range<usize>, is_reversed: bool) -> Vec<Glyph> {
        let mut known = self.words[usize::from(is_reversed)].borrow_mut();
        let (mut glyphs, mut start) = (Vec::with_capacity(part.len()), part.start);
        for word in words_and_spaces(&text[part]) {
            if !known.contains_key(word) {
                known.insert(word.to_owned(), self.word(word, is_reversed));
            }
            let moved = known[word].iter().map(|glyph| Glyph {
                source: start + glyph.source.start..start + glyph.source.end,
                ..*glyph
            });
            let at = if is_reversed { 0 } else { glyphs.len() };
            glyphs.splice(at..at, moved);
            start += word.len();
        }
        glyphs
    }

    fn word(&self, word: &str, is_reversed: bool) -> Vec<Glyph> {
        let shaped = self.shape(word, is_reversed);
        let mut starts: Vec<_> =
            shaped.glyph_infos().iter().map(|it| it.cluster as usize).collect();
        starts.sort_unstable();
        let in_ems = |length: i32| length as f32 / self.units_per_em;
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| {
            let start = info.cluster as usize;
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let extra = if word[start..].starts_with(' ') { WIDER_SPACE } else { 0.0 };
            Glyph {
                id: info.glyph_id,
                advance: in_ems(at.x_advance) + extra,
                offset: (in_ems(at.x_offset), in_ems(at.y_offset)),
                source: start..next.copied().unwrap_or(word.len()),
            }
        });
        glyphs.collect()
    }

    fn shape(&self, word: &str, is_reversed: bool) -> GlyphBuffer {
        let mut text = UnicodeBuffer::new();
        text.push_str(word);
        text.set_direction(if is_reversed {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        text.guess_segment_properties();
        let (direction, script) = (text.direction(), Some(text.script()));
        let shaper = self.shaping.shaper(&self.font).build();
        let mut plans = self.plans.borrow_mut();
        let known =
            plans.iter().position(|it| (it.direction(), it.script()) == (direction, script));
        let index = known.unwrap_or_else(|| {
            plans.push(ShapePlan::new(&shaper, direction, script, None, &[]));
            plans.len() - 1
        });
        shaper.shape_with_plan(&plans[index], text, &[])
    }

    /// In the font's own units, with y running up. A space has no outline.
    pub fn outline(&self, glyph: u32) -> Option<Path> {
        let mut tracer = Tracer(PathBuilder::new());
        let glyph = self.font.outline_glyphs().get(GlyphId::new(glyph))?;
        glyph.draw(Size::unscaled(), &mut tracer).ok()?;
        tracer.0.finish()
    }
}

fn words_and_spaces(text: &str) -> impl Iterator<Item = &str> {
    text.split(' ').flat_map(|word| [" ", word]).skip(1).filter(|it| !it.is_empty())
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
