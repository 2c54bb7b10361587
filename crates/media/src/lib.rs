//! Pictures of boards. This crate is internal to Bezzel, and has no stable interface.

mod partition;
pub mod print;
pub mod screenshot;
