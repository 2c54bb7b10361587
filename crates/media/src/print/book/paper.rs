//! The size and margins of each paper.

use crate::print::{Paper, scene::Rect};

const INCH: f32 = 72.0;
pub const MILLIMETRE: f32 = INCH / 25.4;

impl Paper {
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (8.5 * INCH, 11.0 * INCH),
            Self::SixByNine => (6.0 * INCH, 9.0 * INCH),
        }
    }

    /// Whether the binding is at the right of this page, counted from 0.
    pub(super) fn is_left_hand(self, page: usize) -> bool {
        self == Self::SixByNine && page % 2 == 1
    }

    /// The part of a page within its margins and above its footer.
    pub(super) fn body(self, page: usize) -> Rect {
        let (inner, outer, top, bottom) = match self {
            Self::A4 | Self::Letter => (46.0, 46.0, 44.0, 64.0),
            Self::SixByNine => (0.8 * INCH, 0.5 * INCH, 38.0, 56.0),
        };
        let (width, height) = self.size();
        let x = if self.is_left_hand(page) { outer } else { inner };
        Rect { x, y: top, width: width - inner - outer, height: height - top - bottom }
    }

    /// Headings and gaps are a little smaller on small paper.
    pub(super) fn scale(self) -> f32 {
        if self == Self::SixByNine { 0.8 } else { 1.0 }
    }
}
