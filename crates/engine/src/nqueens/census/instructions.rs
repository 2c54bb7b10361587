//! Chooses vector instructions at run time. This is the engine's only unsafe code.
#![allow(unsafe_code)]

use std::fmt;

use super::front::{self, Advance, Front, Placing};

/// The fronts in one vector.
const LANES: usize = 4;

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
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: `best` found the features.
            return unsafe { avx2::run(work) };
        }
        work()
    }

    /// [`front::join`], in any order, with `room` grown to fit.
    #[inline]
    pub(super) fn join<'a>(
        self,
        fronts: &[Front],
        placings: &[Placing],
        advance: Advance,
        room: &'a mut Vec<Front>,
    ) -> &'a mut [Front] {
        room.resize(room.len().max(fronts.len() * placings.len() + LANES), 0);
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 && fronts.len() > 1 {
            // SAFETY: `best` found the features.
            let count = unsafe { avx2::join(fronts, placings, advance, room) };
            return &mut room[..count];
        }
        let count = front::join(fronts, placings, advance, room);
        &mut room[..count]
    }
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.has_avx2 { "AVX2" } else { "portable" })
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::{arch::x86_64::*, mem::transmute};

    use super::{Advance, Front, LANES, Placing};

    /// For each set of lanes, the order of 32-bit words that moves those lanes to the start.
    static PACKINGS: [__m256i; 1 << LANES] = {
        let mut orders = [[[0; 2]; LANES]; 1 << LANES];
        let mut index = 0;
        while index < orders.len() * LANES {
            let (set, lane) = (index / LANES, index % LANES);
            let place = (set % (1 << lane)).count_ones() as usize;
            orders[set][place] = [2 * lane as u32, 2 * lane as u32 + 1];
            index += 1;
        }
        // SAFETY: both types are plain bits.
        unsafe { transmute::<[[[u32; 2]; LANES]; 1 << LANES], _>(orders) }
    };

    #[target_feature(enable = "avx2,bmi2,popcnt")]
    pub fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "avx2,bmi2,popcnt")]
    pub fn join(
        fronts: &[Front],
        placings: &[Placing],
        advance: Advance,
        room: &mut [Front],
    ) -> usize {
        let splat = |front: Front| _mm256_set1_epi64x(front as i64);
        let mut count = 0;
        let (up, down) = (splat(advance.going_up), splat(advance.going_down));
        let files = splat(advance.files.into());
        for group in fronts.chunks(LANES) {
            let in_use = (1 << group.len()) - 1;
            let is_in_use =
                _mm256_cmpgt_epi64(splat(group.len() as u64), _mm256_set_epi64x(3, 2, 1, 0));
            // SAFETY: the mask keeps the load within `group`.
            let lanes = unsafe { _mm256_maskload_epi64(group.as_ptr().cast(), is_in_use) };
            let advanced = _mm256_or_si256(
                _mm256_sllv_epi64(_mm256_and_si256(lanes, up), files),
                _mm256_srlv_epi64(_mm256_and_si256(lanes, down), files),
            );
            for placing in placings {
                let shared = _mm256_and_si256(lanes, splat(placing.entry));
                let is_clear = _mm256_cmpeq_epi64(shared, _mm256_setzero_si256());
                let kept = _mm256_movemask_pd(_mm256_castsi256_pd(is_clear)) as usize & in_use;
                let joined = _mm256_or_si256(advanced, splat(placing.exit));
                let packed = _mm256_permutevar8x32_epi32(joined, PACKINGS[kept]);
                // SAFETY: both types are plain bits.
                let packed: [Front; LANES] = unsafe { transmute(packed) };
                room[count..count + LANES].copy_from_slice(&packed);
                count += kept.count_ones() as usize;
            }
        }
        count
    }
}
