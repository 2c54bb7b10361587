//! Holds the workers back while much output waits for a slow reader, such as a pager.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

const MOST_BYTES: usize = 32 << 20;

/// Counts the bytes that are ready and not yet written.
#[derive(Default)]
pub struct Backlog {
    bytes: Mutex<usize>,
    shrunk: Condvar,
}

impl Backlog {
    pub fn add(&self, bytes: usize) {
        *self.lock() += bytes;
    }

    pub fn remove(&self, bytes: usize) {
        *self.lock() -= bytes;
        self.shrunk.notify_all();
    }

    pub fn wait_for_room(&self) {
        drop(self.shrunk.wait_while(self.lock(), |bytes| *bytes > MOST_BYTES));
    }

    fn lock(&self) -> MutexGuard<'_, usize> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::{thread, time::Duration};

    use super::*;

    #[test]
    fn work_waits_until_enough_is_written() {
        let backlog = Backlog::default();
        backlog.add(MOST_BYTES + 1);
        thread::scope(|scope| {
            let worker = scope.spawn(|| backlog.wait_for_room());
            thread::sleep(Duration::from_millis(50));
            assert!(!worker.is_finished());
            backlog.remove(1);
        });
    }
}
