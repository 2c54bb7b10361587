//! How much the server takes on at once.

use std::time::Duration;

use crate::parallel;

#[derive(Clone, Copy)]
pub struct Capacity {
    pub connections: usize,
    /// Requests that are running.
    pub all: usize,
    /// Those among them that have turned out to be long.
    pub long: usize,
    /// Requests that bring or make a file, from its first byte to its last.
    pub files: usize,
    /// How long a client may stall, in sending or in reading.
    pub patience: Duration,
}

impl Capacity {
    pub fn of_this_machine() -> Self {
        let long = (2 * parallel::cores()).clamp(4, 64);
        Self { connections: 512, all: long + 64, long, files: 8, patience: Duration::from_secs(30) }
    }
}
