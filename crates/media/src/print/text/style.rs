//! How text is set: its size, weight, colour and alignment.

use crate::print::scene::{BLACK, Colour, SOFT};

/// In ems.
const CAP_HEIGHT: f32 = 0.7;

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
    pub align: Align,
}

/// Which part of a line is at the position given.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Style {
    pub const fn plain(size: f32) -> Self {
        Self { size, bold: false, colour: BLACK, align: Align::Left }
    }

    pub const fn bold(size: f32) -> Self {
        Self { bold: true, ..Self::plain(size) }
    }

    pub const fn soft(size: f32) -> Self {
        Self { colour: SOFT, ..Self::plain(size) }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn cap_height(self) -> f32 {
        self.size * CAP_HEIGHT
    }

    pub fn leading(self) -> f32 {
        self.size * if self.bold { 1.22 } else { 1.38 }
    }
}
