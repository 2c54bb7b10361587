//! The list of techniques, for lessons and help.

use bezzel_engine::{Technique, Vocabulary};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TechniqueList {
    pub techniques: Vec<TechniqueEntry>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TechniqueEntry {
    pub id: &'static str,
    pub name: &'static str,
    #[cfg_attr(test, ts(type = "Level"))]
    pub level: &'static str,
    pub summary: String,
    pub lesson: String,
    /// The number of stars in its drills.
    pub stars: usize,
}

impl TechniqueList {
    pub fn new(vocabulary: Vocabulary) -> Self {
        let entry = |technique: Technique| TechniqueEntry {
            id: technique.id(),
            name: technique.name(),
            level: technique.level().id(),
            summary: technique.summary(vocabulary),
            lesson: technique.lesson(vocabulary),
            stars: technique.drill_stars(),
        };
        Self { techniques: Technique::all().map(entry).collect() }
    }
}
