//! Reads a board from a screenshot. No palette or layout is assumed: only a square of evenly
//! spaced cells, whose regions show by colour or by heavier lines.

mod bitmap;
mod colours;
mod decode;
mod doubt;
mod edges;
mod error;
mod grid;
mod guess;
mod legibility;
mod limits;
mod locate;
mod marks;
mod pixels;
mod profile;
mod regions;
mod shape;
mod walls;

use bezzel_engine::{Budget, Mark, format::Reading};

pub use decode::{SIGNATURE_BYTES, is_picture};
pub use doubt::Doubt;
pub use error::Error;
pub use grid::Frame;
pub use limits::{MAX_BYTES, MAX_PIXELS};

/// What a picture seems to show. It is only a guess unless `doubts` is empty.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub size: usize,
    /// Each cell's region, row by row, numbered from 0 by first appearance.
    pub regions: Vec<usize>,
    pub marks: Vec<Option<Mark>>,
    pub frame: Frame,
    pub doubts: Vec<Doubt>,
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
    let is_covered = legibility::is_partly_covered(&edges, &grid);
    let (regions, region_doubt) = regions::read(&picture, &grid, &grounds, is_covered, budget);
    let (marks, mark_doubt) = marks::read(&picture, &grid, &grounds, &regions);
    let doubts = [legibility::doubt(&edges, &grid), region_doubt, mark_doubt];
    Ok(Sighting {
        size: grid.size,
        regions,
        marks,
        frame: grid.frame(&picture, shrunk_by),
        doubts: doubts.into_iter().flatten().collect(),
    })
}
