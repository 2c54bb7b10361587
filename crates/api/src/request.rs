//! All that can be asked.

use serde::Deserialize;

#[cfg(feature = "media")]
use crate::print::PrintJob;
use crate::{drills::Mark, terms::Vocabulary};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "op", rename_all = "kebab-case")]
pub enum Request {
    Generate {
        size: usize,
        stars: usize,
        #[cfg_attr(test, ts(type = "Level"))]
        level: String,
        /// 64 bits in decimal, since a JavaScript number holds only 53.
        seed: String,
    },
    Solve {
        puzzle: String,
    },
    Grade {
        puzzle: String,
    },
    Explain {
        puzzle: String,
        vocabulary: Vocabulary,
    },
    Hint {
        puzzle: String,
        placed: Vec<String>,
        dots: Vec<String>,
        vocabulary: Vocabulary,
    },
    Drill {
        technique: String,
        seed: String,
        vocabulary: Vocabulary,
    },
    /// Does `technique` justify this mark, in this position?
    Judge {
        puzzle: String,
        placed: Vec<String>,
        dots: Vec<String>,
        technique: String,
        cell: String,
        mark: Mark,
        vocabulary: Vocabulary,
    },
    /// Finds the puzzles in text of any format.
    Read {
        text: String,
        stars: Option<usize>,
    },
    /// Finds the board in a PNG, JPEG or WebP file, given in base64.
    #[cfg(feature = "media")]
    ReadPicture {
        image: String,
        stars: Option<usize>,
    },
    Write {
        puzzle: String,
        #[cfg_attr(test, ts(type = r#""line" | "grid" | "puzzlink" | "pzprv3" | "sbn""#))]
        format: String,
        placed: Vec<String>,
        dots: Vec<String>,
    },
    #[cfg(feature = "media")]
    Print(PrintJob),
    Inspect {
        puzzle: String,
    },
    Tweaks {
        puzzle: String,
    },
    /// Generates around the `locked` regions, each given as its cells.
    Finish {
        size: usize,
        stars: usize,
        #[cfg_attr(test, ts(type = "Level"))]
        level: String,
        locked: Vec<Vec<String>>,
        seed: String,
    },
    Techniques {
        vocabulary: Vocabulary,
    },
    NqueensHint {
        size: u32,
        given: Vec<String>,
        placed: Vec<String>,
    },
    NqueensSolve {
        size: u32,
        given: Vec<String>,
    },
    NqueensFamilies {
        size: u32,
    },
    NqueensHeat {
        size: u32,
        given: Vec<String>,
    },
    NqueensLevel {
        size: u32,
        seed: String,
    },
    NqueensRecipe {
        size: u32,
    },
}
