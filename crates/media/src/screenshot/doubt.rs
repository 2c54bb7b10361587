//! Reasons not to trust what was read in a picture.

use bezzel_engine::Cell;
use bezzel_words::{Message, ToMessage, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    SmallCells,
    StretchedCells,
    GridGoesOn,
    LinesStopShort,
    RegionCount {
        regions: usize,
        size: usize,
    },
    UnclearRegions,
    ColoursAndWallsDiffer,
    NoSingleSolution,
    UnclearCells(Vec<Cell>),
    /// Too many to name.
    ManyUnclearCells(usize),
}

impl ToMessage for Doubt {
    fn message(&self) -> Message {
        match *self {
            Self::SmallCells => message!("doubt-small-cells"),
            Self::StretchedCells => message!("doubt-stretched-cells"),
            Self::GridGoesOn => message!("doubt-grid-goes-on"),
            Self::LinesStopShort => message!("doubt-lines-stop-short"),
            Self::RegionCount { regions, size } => {
                message!("doubt-region-count", regions = regions, size = size)
            }
            Self::UnclearRegions => message!("doubt-unclear-regions"),
            Self::ColoursAndWallsDiffer => message!("doubt-colours-and-walls-differ"),
            Self::NoSingleSolution => message!("doubt-no-single-solution"),
            Self::UnclearCells(ref cells) => {
                let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
                message!("doubt-unclear-cells", cells = names.join(", "))
            }
            Self::ManyUnclearCells(count) => message!("doubt-many-unclear-cells", count = count),
        }
    }
}
