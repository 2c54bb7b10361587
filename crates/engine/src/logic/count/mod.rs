//! The one rule behind every technique: these need so many stars, and those have room for fewer.

mod balance;
mod demand;
mod sides;

pub(super) use balance::Balance;
pub(super) use demand::Demand;
pub(super) use sides::{Count, Group, MOST_EXPERT_WIDTH, least_effort, pieces};
