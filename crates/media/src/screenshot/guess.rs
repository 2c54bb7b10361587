//! One way to see the regions, and how far it can be trusted.

use crate::partition::Partition;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clarity {
    /// Never trusted.
    Poor,
    /// Trusted if the board has exactly one solution.
    Fair,
    /// Trusted whatever the solver would say.
    Plain,
}

pub struct Guess {
    pub regions: Partition,
    pub clarity: Clarity,
}
