//! A board read from a screenshot.

use base64::prelude::{BASE64_STANDARD, Engine};
use bezzel_engine::{Cell, Mark, Watcher};
use bezzel_media::screenshot::{self, Error, MAX_BYTES};
use bezzel_words::{ToMessage, message};
use serde::{Deserialize, Serialize};

use crate::{
    Failure,
    formats::ReadPuzzle,
    operation::{Operation, usual_budget},
};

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

/// Finds the board in a PNG, JPEG or WebP file, given in base64.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadPictureRequest {
    image: String,
    stars: Option<usize>,
}

impl Operation for ReadPictureRequest {
    type Answer = PictureReport;

    fn answer(self, watcher: &mut dyn Watcher) -> Result<PictureReport, Failure> {
        let (Self { image, stars }, budget) = (self, &mut usual_budget(watcher));
        if image.len() > MAX_PICTURE_TEXT {
            return Err(Failure::invalid(Error::TooManyBytes));
        }
        let file = BASE64_STANDARD.decode(image).map_err(|error| {
            Failure::invalid(message!("request-picture-not-base64", detail = error.to_string()))
        })?;
        let seen = screenshot::read(&file, budget).map_err(Failure::invalid)?;
        let imported = seen.reading().map(|reading| reading.settle(stars, budget));
        let marked = |mark| {
            let cells = (0..seen.marks.len()).filter(|&at| seen.marks[at] == Some(mark));
            cells.map(|at| Cell::new(at / seen.size, at % seen.size).to_string()).collect()
        };
        let screenshot::Frame { x, y, width, height } = seen.frame;
        Ok(PictureReport {
            size: seen.size,
            placed: marked(Mark::Star),
            dots: marked(Mark::Empty),
            frame: Frame { x, y, width, height },
            read: imported.transpose().map_err(Failure::invalid)?.as_ref().map(ReadPuzzle::from),
            regions: seen.regions,
            doubts: seen.doubts.iter().map(|doubt| doubt.message().to_string()).collect(),
        })
    }
}
