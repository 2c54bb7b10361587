//! Fits the threads into a cap on address space, such as `ulimit -v` sets.
//!
//! A thread reserves far more than it uses: a stack and, from glibc, an arena to allocate in. A few
//! dozen would fill 2 GiB with nothing, and leave no room for a picture or a book.

pub use system::return_large_blocks;

const STACK_BYTES: u64 = 2 << 20;

/// Stacks may take this fraction of the cap, and so may arenas.
const SHARES: u64 = 8;

/// As many of the `wanted` threads as there is room for.
pub fn threads_that_fit(wanted: usize) -> usize {
    let room = system::cap().and_then(|cap| usize::try_from(cap / SHARES / STACK_BYTES).ok());
    room.map_or(wanted, |room| wanted.min(room.max(1)))
}

/// To be called before any thread starts.
pub fn fit_arenas() {
    if let Some(cap) = system::cap() {
        system::limit_arenas(cap / SHARES);
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the standard library has neither call")]
mod system {
    const ARENA_BYTES: u64 = 64 << 20;
    const LARGE_BLOCK_BYTES: i32 = 1 << 20;

    pub fn cap() -> Option<u64> {
        let mut limit = libc::rlimit64 { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the pointer is to a live value of the type that the call fills in.
        let is_known = unsafe { libc::getrlimit64(libc::RLIMIT_AS, &raw mut limit) } == 0;
        (is_known && limit.rlim_cur != libc::RLIM64_INFINITY).then_some(limit.rlim_cur)
    }

    pub fn limit_arenas(room: u64) {
        set(libc::M_ARENA_MAX, (room / ARENA_BYTES).clamp(1, 1024) as i32);
    }

    /// For a process that lives long. Left to itself, glibc learns to keep large freed blocks.
    pub fn return_large_blocks() {
        set(libc::M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
    }

    fn set(option: i32, value: i32) {
        // SAFETY: the call takes plain numbers, and is made before there is a second thread.
        unsafe { libc::mallopt(option, value) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod system {
    pub fn cap() -> Option<u64> {
        None
    }

    pub fn limit_arenas(_room: u64) {}

    pub fn return_large_blocks() {}
}
