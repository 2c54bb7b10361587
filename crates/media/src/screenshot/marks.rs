//! The queens, stars, crosses and dots in the cells.

use bezzel_engine::Mark;

use super::{
    bitmap::Bitmap,
    doubt::Doubt,
    grid::Grid,
    pixels::{Colour, median, quantile},
    shape::{Unclear, classify},
};

/// In levels of contrast, out of 255.
const STRONGEST_PATTERN: f32 = 55.0;
const LEAST_TWIN_LIKENESS: f32 = 0.92;
const MOST_CELLS_NAMED: usize = 5;

type Classified = Result<Option<Mark>, Unclear>;

/// Each cell's mark, and any reason to doubt them.
pub fn read(
    picture: &Bitmap,
    grid: &Grid,
    grounds: &[Colour],
    regions: &[usize],
) -> (Vec<Option<Mark>>, Option<Doubt>) {
    let cells = Cells { picture, grid, grounds };
    let by_shape = cells.classify(regions);
    // A board with many unclear cells is in doubt anyway.
    let has_few_unclear = by_shape.iter().filter(|mark| mark.is_err()).count() <= MOST_CELLS_NAMED;
    let (mut marks, mut unclear) = (Vec::new(), Vec::new());
    for (cell, classified) in by_shape.iter().enumerate() {
        let mark = match *classified {
            Ok(mark) => mark,
            Err(Unclear) if has_few_unclear => cells.mark_of_twins(cell, &by_shape),
            Err(Unclear) => None,
        };
        if classified.is_err() && mark.is_none() {
            unclear.push(grid.cell(cell));
        }
        marks.push(mark);
    }
    let doubt = match unclear.len() {
        0 => None,
        1..=MOST_CELLS_NAMED => Some(Doubt::UnclearCells(unclear)),
        count => Some(Doubt::ManyUnclearCells(count)),
    };
    (marks, doubt)
}

struct Cells<'p> {
    picture: &'p Bitmap,
    grid: &'p Grid,
    grounds: &'p [Colour],
}

impl Cells<'_> {
    /// Reads each cell against the pattern of its region, which shows at the cells' rims.
    fn classify(&self, regions: &[usize]) -> Vec<Classified> {
        let cells = 0..self.grounds.len();
        let rims: Vec<f32> =
            cells.clone().map(|cell| quantile(self.contrasts(cell, Part::Rim), 0.985)).collect();
        // A queen can reach the rim, and fill a small region, so the whole board sets a ceiling.
        let ceiling = (2.5 * median(rims.iter().copied())).min(STRONGEST_PATTERN);
        let classify_cell = |cell: usize| {
            let fellows = cells.clone().filter(|&other| regions[other] == regions[cell]);
            let texture = median(fellows.map(|other| rims[other])).min(ceiling);
            classify(&self.grid.samples(self.picture, cell), self.grounds[cell], texture)
        };
        cells.clone().map(classify_cell).collect()
    }

    /// A board draws all its queens alike, so a borderline mark is whatever its twins are.
    fn mark_of_twins(&self, cell: usize, by_shape: &[Classified]) -> Option<Mark> {
        let own = self.contrasts(cell, Part::Middle);
        let is_twin =
            |other| likeness(&own, &self.contrasts(other, Part::Middle)) > LEAST_TWIN_LIKENESS;
        let mut twins = by_shape.iter().enumerate().filter_map(|(other, mark)| match *mark {
            Ok(Some(mark)) if is_twin(other) => Some(mark),
            _ => None,
        });
        let mark = twins.next()?;
        twins.all(|other| other == mark).then_some(mark)
    }

    fn contrasts(&self, cell: usize, part: Part) -> Vec<f32> {
        let samples = self.grid.samples(self.picture, cell).into_iter();
        let wanted = samples.filter(|sample| sample.is_on_rim() == (part == Part::Rim));
        wanted.map(|sample| sample.contrast(self.grounds[cell])).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Middle,
    Rim,
}

/// The cosine between two patterns of ink: 1 where they differ only in strength.
fn likeness(a: &[f32], b: &[f32]) -> f32 {
    let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    product(a, b) / (product(a, a) * product(b, b)).sqrt().max(f32::EPSILON)
}
