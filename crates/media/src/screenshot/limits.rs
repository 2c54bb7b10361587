//! The largest picture that is read.

pub const MAX_BYTES: usize = 20 << 20;
pub const MAX_PIXELS: u64 = 40_000_000;
pub const MAX_SIDE: u32 = 30_000;
