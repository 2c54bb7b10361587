//! All that a person chooses about a book or a picture.

use std::str::FromStr;

use bezzel_engine::{Puzzle, Vocabulary};

use super::Site;

#[derive(Clone, Debug)]
pub struct Design {
    /// Without one, a book is named after its game.
    pub title: Option<String>,
    pub dress: Dress,
    pub patterns: bool,
    pub tints: bool,
    /// For a picture, whether it shows the solution.
    pub answers: bool,
    /// Whether each answer has its first steps in words.
    pub steps: bool,
    /// Where each board's QR code leads.
    pub site: Option<Site>,
    pub paper: Paper,
    /// By default, as many as leave room to write.
    pub per_page: Option<PerPage>,
    /// By default, a few sheets have no title page and a longer book has one.
    pub cover: Option<bool>,
}

/// Which game's pieces and words are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dress {
    Queens,
    StarBattle,
}

impl Dress {
    /// Queens, unless some board has more than one star.
    pub fn suiting<'p>(mut puzzles: impl Iterator<Item = &'p Puzzle>) -> Self {
        if puzzles.all(|puzzle| puzzle.stars() == 1) { Self::Queens } else { Self::StarBattle }
    }

    /// Also its route on the page.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Queens => "queens",
            Self::StarBattle => "star-battle",
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Queens => "Queens",
            Self::StarBattle => "Star Battle",
        }
    }

    pub(super) fn piece(self) -> &'static str {
        match self {
            Self::Queens => "queen",
            Self::StarBattle => "star",
        }
    }

    pub(super) fn vocabulary(self) -> Vocabulary {
        match self {
            Self::Queens => Vocabulary::Queens,
            Self::StarBattle => Vocabulary::StarBattle,
        }
    }
}

impl FromStr for Dress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all = [Self::Queens, Self::StarBattle].into_iter();
        all.find(|dress| dress.id().eq_ignore_ascii_case(text))
            .ok_or("the dress must be queens or star-battle")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
    /// A paperback, whose margins are mirrored to leave room for the binding.
    SixByNine,
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            "6x9" => Ok(Self::SixByNine),
            _ => Err("the paper must be a4, letter or 6x9"),
        }
    }
}

/// How boards are arranged on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerPage {
    pub(super) columns: usize,
    pub(super) rows: usize,
}

impl PerPage {
    pub(super) const ALL: [Self; 4] = [
        Self { columns: 1, rows: 1 },
        Self { columns: 1, rows: 2 },
        Self { columns: 2, rows: 2 },
        Self { columns: 2, rows: 3 },
    ];

    pub fn count(self) -> usize {
        self.columns * self.rows
    }
}

impl FromStr for PerPage {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all = Self::ALL.into_iter();
        all.find(|layout| text.parse() == Ok(layout.count()))
            .ok_or("a page holds 1, 2, 4 or 6 boards")
    }
}
