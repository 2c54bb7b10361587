//! Chooses vector instructions at run time. This is the engine's only unsafe code.

use std::fmt;

/// The processor instructions that a [`Census`](super::Census) counts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions {
    /// Only ever set by detection.
    has_avx2: bool,
}

impl Instructions {
    /// Those that every processor has.
    pub const PORTABLE: Self = Self { has_avx2: false };

    /// The fastest that this processor has.
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Self { has_avx2: true };
        }
        Self::PORTABLE
    }

    /// Runs `work`, compiled for these instructions as far as it is inlined.
    #[inline]
    #[allow(unsafe_code)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            #[target_feature(enable = "avx2,bmi2,popcnt")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `best` found these very features.
            return unsafe { with_avx2(work) };
        }
        work()
    }
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.has_avx2 { "AVX2" } else { "portable" })
    }
}
