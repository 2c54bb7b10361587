//! From characters to glyphs: direction, choice of face, kerning and accents.

use std::ops::Range;

use harfrust::{Direction, UnicodeBuffer};
use skrifa::MetadataProvider;
use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

use super::{Face, Fonts};

const OWN_FACE: usize = 2;
/// Fonts made for running text set words too close for short captions. In ems.
const WIDER_SPACE: f32 = 0.05;
const MISSING_GLYPH: u32 = 0;

/// One line of shaped text. Lengths are in ems.
#[derive(Default)]
pub struct Line {
    pub text: String,
    /// From left to right.
    pub runs: Vec<Run>,
    pub width: f32,
}

/// Glyphs of one face and one direction.
pub struct Run {
    pub face: usize,
    pub x: f32,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    /// To the right, and up.
    pub offset: (f32, f32),
    /// The part of the line's text that it stands for.
    pub source: Range<usize>,
}

impl Line {
    /// Each glyph's face, id and position, with y running down.
    pub fn placed_glyphs(&self) -> impl Iterator<Item = (usize, u32, f32, f32)> {
        self.runs.iter().flat_map(|run| {
            run.glyphs.iter().scan(run.x, |pen, glyph| {
                let placed = (run.face, glyph.id, *pen + glyph.offset.0, -glyph.offset.1);
                *pen += glyph.advance;
                Some(placed)
            })
        })
    }
}

/// Whether a character, such as a combining accent, belongs with the one before it.
pub fn clings(character: char) -> bool {
    matches!(bidi_class(character), BidiClass::NSM | BidiClass::BN)
}

impl Fonts<'_> {
    pub(super) fn shape(&self, text: &str, bold: bool) -> Line {
        let mut line = Line { text: text.to_owned(), ..Line::default() };
        if text.is_empty() {
            return line;
        }
        let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for stretch in stretches {
            let is_reversed = levels[stretch.start].is_rtl();
            let mut parts = self.split_by_face(text, stretch, bold);
            if is_reversed {
                parts.reverse();
            }
            for (face, part) in parts {
                let glyphs = self.faces[face].glyphs(text, part, is_reversed);
                let x = line.width;
                line.width += glyphs.iter().map(|glyph| glyph.advance).sum::<f32>();
                line.runs.push(Run { face, x, glyphs });
            }
        }
        line
    }

    /// Shaping settles this, since it can build a letter that a font lacks from its parts.
    pub(super) fn first_missing(&self, text: &str) -> Option<char> {
        let line = self.shape(text, true);
        line.runs.iter().find_map(|run| {
            let glyph = run.glyphs.iter().find(|glyph| glyph.id == MISSING_GLYPH)?;
            let mut cluster = text[glyph.source.clone()].chars();
            let first = cluster.clone().next();
            cluster.find(|&character| !self.faces[run.face].has(character)).or(first)
        })
    }

    fn split_by_face(
        &self,
        text: &str,
        span: Range<usize>,
        bold: bool,
    ) -> Vec<(usize, Range<usize>)> {
        let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
        for (at, character) in text[span.clone()].char_indices() {
            let (start, end) = (span.start + at, span.start + at + character.len_utf8());
            let is_own = self.faces.get(OWN_FACE).is_some_and(|face| face.has(character));
            let face = if is_own { OWN_FACE } else { usize::from(bold) };
            match parts.last_mut() {
                Some((last, part)) if *last == face || clings(character) => part.end = end,
                _ => parts.push((face, start..end)),
            }
        }
        parts
    }
}

impl Face<'_> {
    fn has(&self, character: char) -> bool {
        self.font.charmap().map(character).is_some_and(|glyph| glyph.to_u32() != MISSING_GLYPH)
    }

    fn glyphs(&self, text: &str, part: Range<usize>, is_reversed: bool) -> Vec<Glyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[part.clone()]);
        buffer.set_direction(if is_reversed {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        let shaped = self.shaping.shaper(&self.font).build().shape(buffer, &[]);

        let start_of = |info: &harfrust::GlyphInfo| part.start + info.cluster as usize;
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(start_of).collect();
        starts.sort_unstable();
        let in_ems = |length: i32| length as f32 / self.units_per_em;
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| {
            let start = start_of(info);
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let extra = if text[start..].starts_with(' ') { WIDER_SPACE } else { 0.0 };
            Glyph {
                id: info.glyph_id,
                advance: in_ems(at.x_advance) + extra,
                offset: (in_ems(at.x_offset), in_ems(at.y_offset)),
                source: start..next.copied().unwrap_or(part.end),
            }
        });
        glyphs.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_are_kerned_and_accents_take_no_room() {
        let fonts = Fonts::new(None).unwrap();
        let width = |text| fonts.shape(text, false).width;
        assert!(width("AV") < width("A") + width("V") - 0.02);
        assert_eq!(width("q\u{301}"), width("q"));
        let glyphs = |text| fonts.shape(text, true).placed_glyphs().collect::<Vec<_>>();
        assert_eq!(glyphs("e\u{301}и\u{306}"), glyphs("éй"));
    }
}
