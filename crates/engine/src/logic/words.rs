//! The phrases from which reasons are built.

use crate::{
    Cell, UnitKind,
    grid::{Position, Units},
};

/// Which game's words to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Vocabulary {
    /// Queens and crosses.
    Queens,
    /// Stars and dots.
    StarBattle,
}

#[derive(Clone, Copy)]
pub(super) struct Words {
    vocabulary: Vocabulary,
    /// Inside a contradiction, where the player must not be told to make the marks.
    supposing: bool,
}

impl Words {
    pub fn new(vocabulary: Vocabulary) -> Self {
        Self { vocabulary, supposing: false }
    }

    pub fn supposing(self) -> Self {
        Self { supposing: true, ..self }
    }

    /// What `units` still need: "two stars", or "one more star" if they hold some already.
    pub fn missing<const W: usize>(
        self,
        position: &Position<W>,
        units: impl Into<Units>,
    ) -> String {
        let units = units.into();
        let missing = position.missing_in(units);
        let more = if missing < units.len() * position.board.stars { "more " } else { "" };
        self.counted(missing, &format!("{more}{}", self.star()))
    }

    /// "put a star there".
    pub fn place(self, there: &str) -> String {
        match self.supposing {
            true => format!("a {} would go {there}", self.star()),
            false => format!("put a {} {there}", self.star()),
        }
    }

    /// "the marked cell", "either marked cell", "any marked cell".
    pub fn any_marked(self, count: usize) -> String {
        format!("{} marked cell", agree(count, "the", agree(count - 1, "either", "any")))
    }

    /// "dot the three marked cells".
    pub fn rule_out_marked(self, count: usize) -> String {
        self.rule_out(&self.the(count, "marked cell"))
    }

    /// "star" or "queen".
    pub fn star(self) -> &'static str {
        match self.vocabulary {
            Vocabulary::Queens => "queen",
            Vocabulary::StarBattle => "star",
        }
    }

    /// "one star", "three stars".
    pub fn stars(self, count: usize) -> String {
        self.counted(count, self.star())
    }

    /// "its star", "its two stars".
    pub fn its_stars(self, count: usize) -> String {
        match count {
            1 => format!("its {}", self.star()),
            _ => format!("its {}", self.stars(count)),
        }
    }

    /// "one cell", "three cells".
    pub fn counted(self, count: usize, noun: &str) -> String {
        format!("{} {noun}{}", self.number(count), agree(count, "", "s"))
    }

    pub fn number(self, number: usize) -> String {
        const SMALL: [&str; 11] =
            ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
        SMALL.get(number).map_or_else(|| number.to_string(), |&word| word.to_owned())
    }

    /// "dot the other cell", "cross out the other three cells".
    pub fn rule_out(self, cells: &str) -> String {
        match self.vocabulary {
            _ if self.supposing => format!("{cells} would be empty"),
            Vocabulary::Queens => format!("cross out {cells}"),
            Vocabulary::StarBattle => format!("dot {cells}"),
        }
    }

    /// "the open cell", "the three open cells".
    pub fn the(self, count: usize, noun: &str) -> String {
        match count {
            1 => format!("the {noun}"),
            _ => format!("the {}", self.counted(count, noun)),
        }
    }

    /// "row 3, column 4".
    pub fn cell(self, cell: Cell) -> String {
        format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
    }

    /// "rows 1 to 3 and region C".
    pub fn units(self, units: Units) -> String {
        let kinds = UnitKind::ALL.into_iter().filter(|&kind| units.mask(kind) != 0);
        list(kinds.map(|kind| units_of_kind(units.only(kind), kind)).collect())
    }

    /// Starts each sentence of `text` with a capital.
    pub fn sentences(self, text: &str) -> String {
        let capitalised = |sentence: &str| {
            let mut letters = sentence.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        };
        text.split(". ").map(capitalised).collect::<Vec<String>>().join(". ")
    }

    /// Text written about stars, retold in this game's words.
    pub fn retell(self, text: &str) -> String {
        let swap = |word: &str| match word.trim_end_matches(|letter: char| !letter.is_alphabetic())
        {
            "star" | "stars" => word.replace("star", self.star()),
            _ => word.to_owned(),
        };
        text.split_inclusive(' ').map(swap).collect()
    }
}

/// The singular or the plural form, as `count` demands.
pub(super) fn agree(count: usize, singular: &'static str, plural: &'static str) -> &'static str {
    if count == 1 { singular } else { plural }
}

/// "a", "a and b", "a, b and c".
pub(super) fn list(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

fn units_of_kind(units: Units, kind: UnitKind) -> String {
    let labels: Vec<String> = units.map(|unit| unit.label()).collect();
    let noun = format!("{}{}", kind.noun(), agree(labels.len(), "", "s"));
    let mask = units.mask(kind);
    let unbroken = (mask >> mask.trailing_zeros()).trailing_ones() == mask.count_ones();
    match labels.as_slice() {
        [first, _, .., last] if unbroken && kind != UnitKind::Region => {
            format!("{noun} {first} to {last}")
        }
        _ => format!("{noun} {}", list(labels)),
    }
}
