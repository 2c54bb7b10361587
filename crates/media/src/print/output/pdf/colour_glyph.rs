//! Draws the glyphs of a colour font, such as emoji.

use pdf_writer::{
    Content, Dict, Name,
    types::FunctionShadingType,
    writers::{ExponentialFunction, FunctionShading, Resources, StitchingFunction},
};
use skrifa::{
    GlyphId, MetadataProvider,
    color::{Brush, ColorPainter, ColorStop, CompositeMode, Transform},
    instance::LocationRef,
    metrics::BoundingBox,
    raw::{TableProvider, tables::cpal::ColorRecord},
};

use super::paths;
use crate::print::text::Face;

/// In font units. A square that reaches this far covers any glyph.
const FAR: f32 = 16_000.0;

/// What drawings cannot state in place, and name by index.
#[derive(Default)]
pub struct Paints {
    opacities: Vec<f32>,
    gradients: Vec<Gradient>,
}

struct Gradient {
    kind: FunctionShadingType,
    coordinates: Vec<f32>,
    /// Two or more offsets, from 0 to 1, each with its colour.
    stops: Vec<(f32, [f32; 3])>,
}

/// `None` if the font has no sound drawing in colour for the glyph.
pub fn draw(face: &Face, glyph: u32, width: f32, paints: &mut Paints) -> Option<Content> {
    let glyph = face.font.color_glyphs().get(glyph.into())?;
    let palettes = face.font.cpal().ok()?;
    let first = usize::from(palettes.color_record_indices().first()?.get());
    let palette = palettes.color_records_array()?.ok()?.get(first..)?;
    let mut painter = Painter { face, palette, paints, content: Content::new() };
    painter.content.start_color_glyph(width);
    glyph.paint(LocationRef::default(), &mut painter).ok()?;
    Some(painter.content)
}

struct Painter<'a> {
    face: &'a Face<'a>,
    palette: &'a [ColorRecord],
    paints: &'a mut Paints,
    content: Content,
}

impl Painter<'_> {
    /// The colour and its opacity. An index outside the palette stands for the colour of text.
    fn colour(&self, index: u16, alpha: f32) -> ([f32; 3], f32) {
        let Some(entry) = self.palette.get(usize::from(index)) else { return ([0.0; 3], alpha) };
        let share = |byte: u8| f32::from(byte) / 255.0;
        ([entry.red, entry.green, entry.blue].map(share), alpha * share(entry.alpha))
    }

    fn set_opacity(&mut self, opacity: f32) {
        self.content.set_parameters(Name(name(self.paints.opacities.len()).as_bytes()));
        self.paints.opacities.push(opacity);
    }

    fn fill_flat(&mut self, index: u16, alpha: f32) {
        let ([red, green, blue], opacity) = self.colour(index, alpha);
        self.set_opacity(opacity);
        self.content.set_fill_rgb(red, green, blue);
        self.content.rect(-FAR, -FAR, 2.0 * FAR, 2.0 * FAR).fill_nonzero();
    }

    /// A PDF's gradient has one opacity throughout, and keeps its last colour past its ends.
    fn fill_gradient(&mut self, kind: FunctionShadingType, at: &[f32], stops: &[ColorStop]) {
        let colours = stops.iter().map(|stop| self.colour(stop.palette_index, stop.alpha));
        let (colours, opacities): (Vec<_>, Vec<f32>) = colours.unzip();
        self.set_opacity(opacities.iter().sum::<f32>() / opacities.len() as f32);
        self.content.shading(Name(name(self.paints.gradients.len()).as_bytes()));
        let stops = stops.iter().map(|stop| stop.offset).zip(colours).collect();
        self.paints.gradients.push(Gradient { kind, coordinates: at.to_vec(), stops });
    }
}

impl ColorPainter for Painter<'_> {
    fn push_transform(&mut self, Transform { xx, yx, xy, yy, dx, dy }: Transform) {
        self.content.save_state().transform([xx, yx, xy, yy, dx, dy]);
    }

    fn pop_transform(&mut self) {
        self.content.restore_state();
    }

    fn push_clip_glyph(&mut self, glyph: GlyphId) {
        let Some(outline) = self.face.outline(glyph.to_u32()) else {
            return self.push_clip_box(BoundingBox::default());
        };
        paths::trace(self.content.save_state(), &outline);
        self.content.clip_nonzero().end_path();
    }

    fn push_clip_box(&mut self, BoundingBox { x_min, y_min, x_max, y_max }: BoundingBox) {
        self.content.save_state().rect(x_min, y_min, x_max - x_min, y_max - y_min);
        self.content.clip_nonzero().end_path();
    }

    fn pop_clip(&mut self) {
        self.content.restore_state();
    }

    fn fill(&mut self, brush: Brush<'_>) {
        match brush {
            Brush::Solid { palette_index, alpha } => self.fill_flat(palette_index, alpha),
            Brush::LinearGradient { p0, p1, color_stops: stops @ [_, _, ..], .. } => {
                self.fill_gradient(FunctionShadingType::Axial, &[p0.x, p0.y, p1.x, p1.y], stops);
            }
            Brush::RadialGradient { c0, r0, c1, r1, color_stops: stops @ [_, _, ..], .. } => {
                let circles = [c0.x, c0.y, r0.max(0.0), c1.x, c1.y, r1.max(0.0)];
                self.fill_gradient(FunctionShadingType::Radial, &circles, stops);
            }
            Brush::LinearGradient { color_stops, .. }
            | Brush::RadialGradient { color_stops, .. }
            | Brush::SweepGradient { color_stops, .. } => {
                if let Some(middle) = color_stops.get(color_stops.len() / 2) {
                    self.fill_flat(middle.palette_index, middle.alpha);
                }
            }
        }
    }

    /// Layers are simply laid one over another.
    fn push_layer(&mut self, _: CompositeMode) {}
}

impl Paints {
    pub fn write(&self, mut resources: Resources) {
        let mut states = resources.ext_g_states();
        for (index, &opacity) in self.opacities.iter().enumerate() {
            states.insert(Name(name(index).as_bytes())).dict().pair(Name(b"ca"), opacity);
        }
        drop(states);
        let mut shadings = resources.shadings();
        for (index, gradient) in self.gradients.iter().enumerate() {
            gradient.write(&mut shadings, Name(name(index).as_bytes()));
        }
    }
}

impl Gradient {
    fn write(&self, shadings: &mut Dict, name: Name) {
        let mut shading: FunctionShading = shadings.insert(name).start();
        shading.shading_type(self.kind).coords(self.coordinates.iter().copied()).extend([true; 2]);
        shading.color_space().device_rgb();

        let blends = self.stops.windows(2);
        let mut function: StitchingFunction = shading.insert(Name(b"Function")).start();
        function.domain([0.0, 1.0]).encode(blends.clone().flat_map(|_| [0.0, 1.0]));
        function.bounds(blends.clone().skip(1).map(|ends| ends[0].0));
        let mut parts = function.insert(Name(b"Functions")).array();
        for ends in blends {
            let mut blend: ExponentialFunction = parts.push().start();
            blend.domain([0.0, 1.0]).c0(ends[0].1).c1(ends[1].1).n(1.0);
        }
    }
}

fn name(index: usize) -> String {
    format!("p{index}")
}
