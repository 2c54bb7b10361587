//! Scenes as the pages of a PDF, with their text as text and the fonts embedded.

use krilla::{
    Document, SerializeSettings,
    action::LinkAction,
    annotation::{Annotation, LinkAnnotation, Target},
    color::{luma, rgb},
    destination::XyzDestination,
    error::KrillaError,
    geom::{self, Point, Transform},
    graphic::Graphic,
    metadata::Metadata,
    outline::{Outline, OutlineNode},
    page::PageSettings,
    paint::{Fill, LineCap, LineJoin, Paint, Stroke},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};
use tiny_skia::{Path, PathSegment};

use crate::print::{
    Error, Fonts,
    scene::{BLACK, Colour, Item, Pen, Place, Scene},
    text::Line,
};

pub struct Bookmark {
    pub label: String,
    /// Counted from 0.
    pub page: usize,
    pub children: Vec<Bookmark>,
}

pub struct Pdf {
    document: Document,
    fonts: Vec<Font>,
    /// For each piece, once it has been drawn.
    pieces: [Option<Graphic>; 2],
}

impl Pdf {
    pub fn new(fonts: &Fonts) -> Result<Self, Error> {
        let fonts = fonts.files().map(|file| Font::new(file.to_vec().into(), 0));
        let fonts = fonts.collect::<Option<_>>().ok_or(Error::NotAFont)?;
        let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
        Ok(Self { document: Document::new_with(settings), fonts, pieces: [None, None] })
    }

    pub fn add_page(&mut self, scene: Scene) {
        let size = PageSettings::from_wh(scene.width, scene.height).expect("paper has a size");
        let mut page = self.document.start_page_with(size);
        let mut surface = page.surface();
        for item in scene.items {
            match item {
                Item::Shape { path, place, pen, colour } => {
                    at(&mut surface, place, |surface| draw(surface, &path, pen, colour));
                }
                Item::Piece { piece, place } => {
                    let graphic = self.pieces[piece as usize].get_or_insert_with(|| {
                        let mut stream = surface.stream_builder();
                        draw(&mut stream.surface(), &piece.outline(), Pen::Fill, BLACK);
                        Graphic::new(stream.finish(), false)
                    });
                    at(&mut surface, place, |surface| surface.draw_graphic(graphic.clone()));
                }
                Item::Text { line, place, colour } => {
                    take_up(&mut surface, Pen::Fill, colour);
                    write(&mut surface, &self.fonts, &line, place);
                }
            }
        }
        surface.finish();
        for (area, link) in scene.links {
            let Some(area) = geom::Rect::from_xywh(area.x, area.y, area.width, area.height) else {
                continue;
            };
            let target = Target::Action(LinkAction::new(link).into());
            page.add_annotation(Annotation::new_link(LinkAnnotation::new(area, target), None));
        }
    }

    pub fn finish(mut self, title: &str, bookmarks: Vec<Bookmark>) -> Result<Vec<u8>, Error> {
        let mut outline = Outline::new();
        bookmarks.into_iter().for_each(|bookmark| outline.push_child(node(bookmark)));
        self.document.set_outline(outline);
        let metadata = Metadata::new().title(title.into()).creator("Bezzel".into());
        self.document.set_metadata(metadata.language("en".into()));
        // Nothing but a font comes from outside, so nothing else can be at fault.
        self.document.finish().map_err(|error| match error {
            KrillaError::Font(_, reason) => Error::DamagedFont(reason),
            other => Error::DamagedFont(format!("{other:?}")),
        })
    }
}

fn node(Bookmark { label, page, children }: Bookmark) -> OutlineNode {
    let mut parent = OutlineNode::new(label, XyzDestination::new(page, Point::from_xy(0.0, 0.0)));
    children.into_iter().for_each(|child| parent.push_child(node(child)));
    parent
}

fn at(surface: &mut Surface, Place { x, y, scale }: Place, draw: impl FnOnce(&mut Surface)) {
    surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
    draw(surface);
    surface.pop();
}

fn take_up(surface: &mut Surface, pen: Pen, colour: Colour) {
    // A printer makes a true grey from black ink alone.
    let paint: Paint = match colour {
        [red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [red, green, blue] => rgb::Color::new(red, green, blue).into(),
    };
    let stroke = |width, line_cap, line_join| {
        Some(Stroke { paint: paint.clone(), width, line_cap, line_join, ..Stroke::default() })
    };
    surface.set_stroke(match pen {
        Pen::Fill => None,
        Pen::Square(width) => stroke(width, LineCap::Square, LineJoin::Miter),
        Pen::Round(width) => stroke(width, LineCap::Round, LineJoin::Round),
    });
    surface.set_fill(matches!(pen, Pen::Fill).then(|| Fill { paint, ..Fill::default() }));
}

fn draw(surface: &mut Surface, path: &Path, pen: Pen, colour: Colour) {
    let mut copy = geom::PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(end) => copy.move_to(end.x, end.y),
            PathSegment::LineTo(end) => copy.line_to(end.x, end.y),
            PathSegment::QuadTo(a, end) => copy.quad_to(a.x, a.y, end.x, end.y),
            PathSegment::CubicTo(a, b, end) => copy.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
            PathSegment::Close => copy.close(),
        }
    }
    take_up(surface, pen, colour);
    copy.finish().iter().for_each(|path| surface.draw_path(path));
}

fn write(surface: &mut Surface, fonts: &[Font], line: &Line, Place { x, y, scale }: Place) {
    for run in &line.runs {
        let glyphs = run.glyphs.iter().map(|glyph| {
            let (id, (across, up)) = (GlyphId::new(glyph.id), glyph.offset);
            KrillaGlyph::new(id, glyph.advance, across, up, 0.0, glyph.source.clone(), None)
        });
        let (start, glyphs) = (Point::from_xy(x + run.x * scale, y), glyphs.collect::<Vec<_>>());
        surface.draw_glyphs(start, &glyphs, fonts[run.face].clone(), &line.text, scale, false);
    }
}
