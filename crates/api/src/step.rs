//! One step of a solution.

use bezzel_engine::Step;
use serde::Serialize;

use crate::terms::{UnitRef, names};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepReport {
    pub technique: &'static str,
    pub name: &'static str,
    #[cfg_attr(test, ts(type = "Level"))]
    pub level: &'static str,
    pub look: String,
    pub text: String,
    pub stars: Vec<String>,
    pub empties: Vec<String>,
    pub units: Vec<UnitRef>,
    pub counter_units: Vec<UnitRef>,
    pub cells: Vec<String>,
    pub blocks: Vec<Vec<String>>,
    pub supposed: Option<String>,
}

impl From<&Step> for StepReport {
    fn from(step: &Step) -> Self {
        Self {
            technique: step.technique.id(),
            name: step.technique.name(),
            level: step.technique.level().id(),
            look: step.look.clone(),
            text: step.text.clone(),
            stars: names(&step.stars),
            empties: names(&step.empties),
            units: step.units.iter().map(UnitRef::from).collect(),
            counter_units: step.counter_units.iter().map(UnitRef::from).collect(),
            cells: names(&step.cells),
            blocks: step.blocks.iter().map(|block| names(block)).collect(),
            supposed: step.supposed.map(|cell| cell.to_string()),
        }
    }
}
