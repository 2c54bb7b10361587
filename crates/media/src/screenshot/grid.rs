//! Where each cell lies in the picture.

use std::ops::Range;

use bezzel_engine::Cell;

use super::{
    bitmap::Bitmap,
    pixels::{Colour, colour_at, distance, luma, median},
};

/// A cell is sampled this far from its centre, which keeps clear of the heaviest lines.
const REACH: f32 = 0.35;
/// Marks seldom come further out than this.
const RIM: f32 = 0.26;
const SAMPLES_ACROSS: usize = 36;
/// The share of a cell that one sample stands for.
pub const SAMPLE_AREA: f32 = 4.0 * REACH * REACH / (SAMPLES_ACROSS * SAMPLES_ACROSS) as f32;

/// A rectangle in the picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub origin: f32,
    /// Pixels from one line to the next.
    pub pitch: f32,
}

impl Axis {
    pub fn at(self, cells: f32) -> f32 {
        self.origin + cells * self.pitch
    }

    pub fn pixels(self, from: f32, to: f32) -> Range<usize> {
        self.at(from) as usize..self.at(to).ceil() as usize
    }
}

#[derive(Debug)]
pub struct Grid {
    pub size: usize,
    pub x: Axis,
    pub y: Axis,
}

/// A point of a cell, measured in cells from its centre.
#[derive(Clone, Copy)]
pub struct Sample {
    pub x: f32,
    pub y: f32,
    pub colour: Colour,
}

impl Sample {
    pub fn is_on_rim(&self) -> bool {
        self.x.abs().max(self.y.abs()) >= RIM
    }

    /// Hue counts for less than brightness, since compression smears it.
    pub fn contrast(&self, ground: Colour) -> f32 {
        (luma(self.colour) - luma(ground)).abs().max(0.6 * f32::from(distance(self.colour, ground)))
    }
}

impl Grid {
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.size, index % self.size)
    }

    pub fn centre(&self, cell: usize) -> (f32, f32) {
        (self.x.at((cell % self.size) as f32 + 0.5), self.y.at((cell / self.size) as f32 + 0.5))
    }

    pub fn samples(&self, picture: &Bitmap, cell: usize) -> Vec<Sample> {
        let (centre_x, centre_y) = self.centre(cell);
        let offset = |step| REACH * ((2 * step + 1) as f32 / SAMPLES_ACROSS as f32 - 1.0);
        let sample = |index| {
            let (x, y) = (offset(index % SAMPLES_ACROSS), offset(index / SAMPLES_ACROSS));
            let colour =
                colour_at(picture, centre_x + x * self.x.pitch, centre_y + y * self.y.pitch);
            Sample { x, y, colour }
        };
        (0..SAMPLES_ACROSS * SAMPLES_ACROSS).map(sample).collect()
    }

    /// Each cell's colour, behind any mark or pattern.
    pub fn grounds(&self, picture: &Bitmap) -> Vec<Colour> {
        let ground = |cell| {
            let mut rim = self.samples(picture, cell);
            rim.retain(Sample::is_on_rim);
            [0, 1, 2].map(|channel| median(rim.iter().map(|at| at.colour[channel].into())) as u8)
        };
        (0..self.size * self.size).map(ground).collect()
    }

    pub fn frame(&self, picture: &Bitmap, scale: u32) -> Frame {
        let extent = |axis: Axis, limit: u32| {
            let [start, end] = [0.0, self.size as f32]
                .map(|cells| (axis.at(cells).round() as u32).min(limit) * scale);
            (start, end.saturating_sub(start))
        };
        let (x, width) = extent(self.x, picture.width());
        let (y, height) = extent(self.y, picture.height());
        Frame { x, y, width, height }
    }
}
