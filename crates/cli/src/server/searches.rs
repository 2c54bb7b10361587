//! Runs requests away from the I/O thread, and no more of them than the machine can bear.
//!
//! The cost of a request shows only as it runs. So each starts at once, on a thread of its own,
//! and one that turns out to be long needs one of a few places to go on. Nothing queues, so a hint
//! never waits for a large board to be finished.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::Arc,
    time::{Duration, Instant},
};

use bezzel_api::{Failure, FailureCode, Reply};
use bezzel_engine::Watcher;
use bezzel_words::message;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use super::{capacity::Capacity, refusal::Refusal};

/// The engine looks up about once for each millisecond of work. Counting that, not the time that
/// passes, keeps a quick request from seeming long on a loaded machine.
const LOOKS_UNTIL_LONG: u32 = 200;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub type Handler = dyn Fn(&[u8], &mut dyn Watcher) -> Reply + Send + Sync;

#[derive(Clone)]
pub struct Searches {
    handler: Arc<Handler>,
    places: Arc<Semaphore>,
    long_places: Arc<Semaphore>,
}

impl Searches {
    pub fn new(capacity: Capacity, handler: Arc<Handler>) -> Self {
        Self {
            handler,
            places: Arc::new(Semaphore::new(capacity.all)),
            long_places: Arc::new(Semaphore::new(capacity.long)),
        }
    }

    /// Gives any progress, then one final reply. Dropping the receiver stops the search.
    ///
    /// "Busy" never follows progress. A `turn` is held for as long as the work runs.
    pub fn start(
        self,
        request: Vec<u8>,
        turn: Option<OwnedSemaphorePermit>,
    ) -> mpsc::UnboundedReceiver<Reply> {
        // Sending fails only when the client has left, and then nobody needs the reply.
        let (sender, receiver) = mpsc::unbounded_channel();
        let Ok(place) = Arc::clone(&self.places).try_acquire_owned() else {
            _ = sender.send(Refusal::Busy.reply());
            return receiver;
        };
        tokio::task::spawn_blocking(move || {
            let reply = self.run(&request, &sender);
            drop((request, place, turn));
            _ = sender.send(reply);
        });
        receiver
    }

    fn run(&self, request: &[u8], client: &mpsc::UnboundedSender<Reply>) -> Reply {
        let mut supervisor =
            Supervisor { client, long_places: &self.long_places, stage: Stage::Short { looks: 0 } };
        let search = AssertUnwindSafe(|| (self.handler)(request, &mut supervisor));
        match (panic::catch_unwind(search), supervisor.stage) {
            (Err(_), _) => {
                Reply::Error(Failure::new(FailureCode::Internal, message!("server-failed")))
            }
            (Ok(_), Stage::TurnedAway) => Refusal::Busy.reply(),
            (Ok(reply), _) => reply,
        }
    }
}

/// Watches one search on behalf of its client.
struct Supervisor<'a> {
    client: &'a mpsc::UnboundedSender<Reply>,
    long_places: &'a Arc<Semaphore>,
    stage: Stage,
}

enum Stage {
    Short { looks: u32 },
    Long { _place: OwnedSemaphorePermit, next_report: Instant },
    TurnedAway,
}

impl Watcher for Supervisor<'_> {
    fn keep_going(&mut self, progress: f32) -> bool {
        match &mut self.stage {
            Stage::Short { looks } if *looks < LOOKS_UNTIL_LONG => *looks += 1,
            Stage::Short { .. } => {
                self.stage = match Arc::clone(self.long_places).try_acquire_owned() {
                    Ok(place) => Stage::Long { _place: place, next_report: Instant::now() },
                    Err(_) => Stage::TurnedAway,
                };
            }
            Stage::Long { next_report, .. } if Instant::now() >= *next_report => {
                *next_report = Instant::now() + PROGRESS_INTERVAL;
                _ = self.client.send(Reply::Progress(progress));
            }
            Stage::Long { .. } | Stage::TurnedAway => {}
        }
        !matches!(self.stage, Stage::TurnedAway) && !self.client.is_closed()
    }
}
