//! A board read from a screenshot.

use base64::prelude::{BASE64_STANDARD, Engine};
use bezzel_engine::{Budget, Cell, Mark};
use bezzel_media::screenshot::{self, Error, MAX_BYTES};
use serde::Serialize;

use crate::{Failure, formats::ReadPuzzle};

/// The length in base64 of the largest picture.
pub const MAX_PICTURE_TEXT: usize = MAX_BYTES.div_ceil(3) * 4;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PictureReport {
    pub size: usize,
    /// Each cell's region, from 0. A guess may have any number of them.
    pub regions: Vec<usize>,
    pub placed: Vec<String>,
    pub dots: Vec<String>,
    pub frame: Frame,
    /// Why `read` is null.
    pub doubts: Vec<String>,
    pub read: Option<ReadPuzzle>,
}

/// Where the board is, in the picture's pixels.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl PictureReport {
    pub fn new(image: &str, stars: Option<usize>, budget: &mut Budget) -> Result<Self, Failure> {
        if image.len() > MAX_PICTURE_TEXT {
            return Err(Failure::invalid(Error::TooManyBytes));
        }
        let file = BASE64_STANDARD
            .decode(image)
            .map_err(|error| Failure::invalid(format!("the picture is not in base64: {error}")))?;
        let seen = screenshot::read(&file, budget).map_err(Failure::invalid)?;
        let imported = seen.reading().map(|reading| reading.settle(stars, budget));
        let marked = |mark| {
            let cells = (0..seen.marks.len()).filter(|&at| seen.marks[at] == Some(mark));
            cells.map(|at| Cell::new(at / seen.size, at % seen.size).to_string()).collect()
        };
        let screenshot::Frame { x, y, width, height } = seen.frame;
        Ok(Self {
            size: seen.size,
            placed: marked(Mark::Star),
            dots: marked(Mark::Empty),
            frame: Frame { x, y, width, height },
            read: imported.transpose().map_err(Failure::invalid)?.as_ref().map(ReadPuzzle::from),
            regions: seen.regions,
            doubts: seen.doubts,
        })
    }
}
