//! Reads a board from a screenshot. No palette or layout is assumed: only a square of evenly
//! spaced cells, whose regions show by colour or by heavier lines.

mod colours;
mod decode;
mod doubts;
mod edges;
mod grid;
mod locate;
mod marks;
mod pixels;
mod profile;
mod regions;
mod shape;
mod walls;

use bezzel_engine::{Budget, Mark, format::Reading};

pub use decode::{MAX_BYTES, MAX_PIXELS, SIGNATURE_BYTES, is_picture};

/// Why a picture gave no board at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the picture is larger than {} MiB", MAX_BYTES >> 20)]
    TooManyBytes,
    #[error("the picture is {0}×{1}, over the limit of {limit} megapixels", limit = MAX_PIXELS / 1_000_000)]
    TooManyPixels(u32, u32),
    #[error("the picture is {0}×{1}, over the limit of {limit} pixels a side", limit = decode::MAX_SIDE)]
    TooLong(u32, u32),
    #[error("this is not a PNG, JPEG or WebP picture")]
    UnknownFormat,
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error("no board was found in the picture; it must show the whole grid, upright")]
    NoBoard,
}

/// A rectangle in the picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// What a picture seems to show. It is only a guess unless `doubts` is empty.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub size: usize,
    /// Each cell's region, row by row, numbered from 0 by first appearance.
    pub regions: Vec<usize>,
    pub marks: Vec<Option<Mark>>,
    pub frame: Frame,
    /// Whole sentences.
    pub doubts: Vec<String>,
}

impl Sighting {
    /// The board, unless there is any doubt about it.
    pub fn reading(&self) -> Option<Reading> {
        let reading = Reading::new(self.size, None, &self.regions).ok()?;
        self.doubts.is_empty().then(|| reading.with_marks(self.marks.iter().copied()))
    }
}

/// Reads a PNG, JPEG or WebP file. `budget` pays for the solver, which settles close calls.
pub fn read(file: &[u8], budget: &mut Budget) -> Result<Sighting, Error> {
    let (picture, shrunk_by) = decode::decode(file)?;
    let edges = edges::Edges::new(&picture);
    let grid = locate::board(&edges).ok_or(Error::NoBoard)?;
    let grounds = grid.grounds(&picture);
    let is_covered = doubts::is_partly_covered(&edges, &grid);
    let (regions, region_doubt) = regions::read(&picture, &grid, &grounds, is_covered, budget);
    let (marks, mark_doubt) = marks::read(&picture, &grid, &grounds, &regions);
    let doubts = [doubts::about_grid(&edges, &grid), region_doubt, mark_doubt];
    Ok(Sighting {
        size: grid.size,
        regions,
        marks,
        frame: grid.frame(&picture, shrunk_by),
        doubts: doubts.into_iter().flatten().collect(),
    })
}
