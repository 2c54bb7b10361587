//! The queen and the star, as the page draws them.

use std::f32::consts::PI;

use bezzel_engine::Vocabulary;
use tiny_skia::{Path, PathBuilder};

/// A piece is drawn in a cell of this side.
pub const PIECE_BOX: f32 = 100.0;

/// Clockwise from the bottom left: each curve's control point and end.
const CROWN: [[f32; 4]; 11] = [
    [26.0, 50.0, 18.5, 37.0],
    [28.0, 49.0, 36.0, 51.0],
    [37.0, 39.0, 33.5, 27.0],
    [39.0, 42.0, 43.5, 48.0],
    [48.0, 37.0, 50.0, 23.0],
    [52.0, 37.0, 56.5, 48.0],
    [61.0, 42.0, 66.5, 27.0],
    [63.0, 39.0, 64.0, 51.0],
    [72.0, 49.0, 81.5, 37.0],
    [74.0, 50.0, 71.0, 67.0],
    [50.0, 61.0, 29.0, 67.0],
];
const PEARLS: [(f32, f32); 5] =
    [(18.0, 35.0), (33.0, 25.0), (50.0, 20.5), (67.0, 25.0), (82.0, 35.0)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Queen,
    Star,
}

impl Piece {
    pub fn of(vocabulary: Vocabulary) -> Self {
        if vocabulary == Vocabulary::Queens { Self::Queen } else { Self::Star }
    }

    /// Names its outline within a file.
    pub fn id(self) -> &'static str {
        match self {
            Self::Queen => "queen",
            Self::Star => "star",
        }
    }

    pub fn outline(self) -> Path {
        let mut path = PathBuilder::new();
        match self {
            Self::Queen => queen(&mut path),
            Self::Star => star(&mut path),
        }
        path.finish().expect("a piece is not empty")
    }
}

fn queen(path: &mut PathBuilder) {
    path.move_to(29.0, 67.0);
    for [x1, y1, x, y] in CROWN {
        path.quad_to(x1, y1, x, y);
    }
    path.close();
    path.move_to(29.5, 71.5);
    path.quad_to(50.0, 65.5, 70.5, 71.5);
    path.line_to(72.5, 79.0);
    path.quad_to(50.0, 84.0, 27.5, 79.0);
    path.close();
    for (x, y) in PEARLS {
        path.push_circle(x, y, 4.3);
    }
}

fn star(path: &mut PathBuilder) {
    path.move_to(50.0, 16.0);
    for corner in 1..10 {
        let radius = if corner % 2 == 0 { 37.0 } else { 16.5 };
        let (sine, cosine) = (corner as f32 * PI / 5.0).sin_cos();
        path.line_to(50.0 + radius * sine, 53.0 - radius * cosine);
    }
    path.close();
}
