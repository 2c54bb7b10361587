//! What every kind of request provides.

use bezzel_engine::{Budget, Watcher};
use serde::{Serialize, de::DeserializeOwned};

use crate::Failure;

/// A request's fields, less its `op`, and the way to answer it.
pub trait Operation: DeserializeOwned + Declared {
    type Answer: Serialize + Declared;

    fn answer(self, watcher: &mut dyn Watcher) -> Result<Self::Answer, Failure>;
}

/// A type of the page's api.d.ts. Only the test that writes that file needs ts-rs.
#[cfg(test)]
pub trait Declared: ts_rs::TS + 'static {}
#[cfg(test)]
impl<T: ts_rs::TS + 'static> Declared for T {}
#[cfg(not(test))]
pub trait Declared {}
#[cfg(not(test))]
impl<T> Declared for T {}

pub fn usual_budget(watcher: &mut dyn Watcher) -> Budget<'_> {
    Budget::default().watched_by(watcher)
}

/// For when someone is waiting, and can do without all the answers for a huge board.
pub fn short_budget(watcher: &mut dyn Watcher) -> Budget<'_> {
    Budget::new(30_000_000).watched_by(watcher)
}
