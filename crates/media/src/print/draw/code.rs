//! The QR code that opens a board.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use super::squares;
use crate::print::scene::{BLACK, Pen, Place, Rect, Scene};

/// 0.4 mm, which an office printer keeps sharp and a phone can read.
const LEAST_MODULE: f32 = 1.14;
const LEAST_SIDE: f32 = 52.0;
/// The blank margin that scanners expect, in modules.
const QUIET_ZONE: f32 = 4.0;

pub struct Code {
    link: String,
    modules: QrCode,
}

impl Code {
    pub fn new(link: String) -> Self {
        // A line form ends in capitals, which take a third less room in a segment of their own.
        let (head, capitals) = link.split_at(link.trim_end_matches(char::is_uppercase).len());
        let segments =
            [QrSegment::make_bytes(head.as_bytes()), QrSegment::make_alphanumeric(capitals)];
        let modules = QrCode::encode_segments(&segments, QrCodeEcc::Low)
            .expect("the longest address and the largest board fit in a code");
        Self { link, modules }
    }

    pub fn side(&self) -> f32 {
        (self.modules.size() as f32 * LEAST_MODULE).max(LEAST_SIDE)
    }

    pub fn margin(&self) -> f32 {
        QUIET_ZONE * self.side() / self.modules.size() as f32 + 2.0
    }

    pub fn draw(self, scene: &mut Scene, area: Rect) {
        let size = self.modules.size() as usize;
        let dark = squares(size, |row, column| self.modules.get_module(column as i32, row as i32));
        let place = Place { x: area.x, y: area.y, scale: area.width / size as f32 };
        scene.draw(dark, place, Pen::Fill, BLACK);
        scene.links.push((area, self.link));
    }
}
