//! The engine's small types, as JSON spells them.

use bezzel_engine as engine;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Vocabulary {
    Queens,
    StarBattle,
}

impl From<Vocabulary> for engine::Vocabulary {
    fn from(vocabulary: Vocabulary) -> Self {
        match vocabulary {
            Vocabulary::Queens => Self::Queens,
            Vocabulary::StarBattle => Self::StarBattle,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    None,
    Unique,
    Multiple,
    Unknown,
}

impl From<engine::Verdict> for Verdict {
    fn from(verdict: engine::Verdict) -> Self {
        match verdict {
            engine::Verdict::None => Self::None,
            engine::Verdict::Unique => Self::Unique,
            engine::Verdict::Multiple => Self::Multiple,
            engine::Verdict::Unknown => Self::Unknown,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct UnitRef {
    #[cfg_attr(test, ts(type = r#""row" | "column" | "region""#))]
    pub kind: &'static str,
    pub index: usize,
}

impl From<&engine::Unit> for UnitRef {
    fn from(unit: &engine::Unit) -> Self {
        let kind = match unit.kind() {
            engine::UnitKind::Row => "row",
            engine::UnitKind::Column => "column",
            engine::UnitKind::Region => "region",
        };
        Self { kind, index: unit.index() }
    }
}

pub fn names(cells: &[impl ToString]) -> Vec<String> {
    cells.iter().map(ToString::to_string).collect()
}
