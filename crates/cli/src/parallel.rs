//! An ordered, bounded, streaming parallel map.
//!
//! A free worker takes the next item and queues an empty slot for its result; the reader empties
//! the slots in order. The queue is long, so that one slow item leaves the other workers plenty to
//! do, and finite, so that memory stays flat.

use std::{
    io,
    num::NonZero,
    panic,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, SyncSender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

const SLOTS_PER_THREAD: usize = 1024;

/// Waking the reader for each result would cost more than solving a small board does.
const GATHERING_TIME: Duration = Duration::from_millis(1);

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Maps `items` on `threads` threads. The results come in order, in runs of those that are ready.
///
/// Dropping the iterator does not wait for the workers, which may be deep in a search or blocked
/// on input. Each ends when it next looks for an item.
pub fn map<T, R: Send + 'static>(
    items: impl Iterator<Item = T> + Send + 'static,
    threads: usize,
    work: impl Fn(T) -> R + Send + Sync + 'static,
) -> io::Result<impl Iterator<Item = Vec<R>>> {
    let capacity = threads * SLOTS_PER_THREAD;
    let (queue, slots) = mpsc::sync_channel(capacity);
    let shared = Arc::new((Mutex::new(items.fuse()), work));
    let spawn_worker = |_| {
        let (shared, queue) = (Arc::clone(&shared), queue.clone());
        thread::Builder::new().spawn(move || {
            let (items, work) = &*shared;
            while let Some((item, slot)) = take(items, &queue) {
                _ = slot.send(work(item));
            }
        })
    };
    let workers = (0..threads).map(spawn_worker).collect::<io::Result<_>>()?;
    Ok(Runs { slots, unfilled: None, capacity, workers })
}

/// Queues the item's slot before the lock is released, which is what keeps the order.
fn take<T, R>(
    items: &Mutex<impl Iterator<Item = T>>,
    queue: &SyncSender<Receiver<R>>,
) -> Option<(T, SyncSender<R>)> {
    let mut items = items.lock().ok()?;
    let item = items.next()?;
    let (slot, result) = mpsc::sync_channel(1);
    queue.send(result).ok()?;
    Some((item, slot))
}

struct Runs<R> {
    slots: Receiver<Receiver<R>>,
    /// The slot that ended the last run.
    unfilled: Option<Receiver<R>>,
    capacity: usize,
    workers: Vec<JoinHandle<()>>,
}

impl<R> Iterator for Runs<R> {
    type Item = Vec<R>;

    fn next(&mut self) -> Option<Vec<R>> {
        let Some(first) = self.unfilled.take().or_else(|| self.slots.recv().ok()) else {
            // A panic while reading the items must not pass for their end.
            for worker in self.workers.drain(..) {
                worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            }
            return None;
        };
        let mut run = vec![first.recv().expect("a worker thread panicked")];
        thread::sleep(GATHERING_TIME);
        for slot in self.slots.try_iter().take(self.capacity) {
            let Ok(result) = slot.try_recv() else {
                self.unfilled = Some(slot);
                break;
            };
            run.push(result);
        }
        Some(run)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{
        Barrier,
        atomic::{AtomicUsize, Ordering},
    };

    use super::*;

    #[test]
    fn results_keep_their_order() {
        for threads in [1, 2, 7] {
            let squares = map(0..20_000_u64, threads, |n| n * n).unwrap().flatten();
            assert!(squares.eq((0..20_000).map(|n| n * n)));
        }
    }

    #[test]
    fn other_threads_run_far_past_a_slow_item() {
        let meeting = Barrier::new(2);
        let wait_for_each_other = move |n| {
            if n == 0 || n == 2000 {
                meeting.wait();
            }
            n
        };
        assert!(map(0..3000, 2, wait_for_each_other).unwrap().flatten().eq(0..3000));
    }

    #[test]
    fn endless_input_is_read_only_a_little_ahead() {
        static TAKEN: AtomicUsize = AtomicUsize::new(0);
        let items = (0..).inspect(|_| _ = TAKEN.fetch_add(1, Ordering::SeqCst));
        let mut runs = map(items, 2, |n: u64| n).unwrap();
        let read = runs.next().unwrap().len();
        thread::sleep(Duration::from_millis(100));
        assert!(TAKEN.load(Ordering::SeqCst) <= read + 2 * SLOTS_PER_THREAD + 2);
    }

    #[test]
    #[should_panic(expected = "a worker thread panicked")]
    fn a_panic_in_the_work_is_passed_on() {
        map(0..10, 2, |n| assert_ne!(n, 5)).unwrap().for_each(drop);
    }

    #[test]
    #[should_panic(expected = "broken source")]
    fn a_panic_in_the_source_is_passed_on() {
        let items = (0..10).inspect(|&n| assert!(n < 5, "broken source"));
        map(items, 2, |n| n).unwrap().for_each(drop);
    }
}
