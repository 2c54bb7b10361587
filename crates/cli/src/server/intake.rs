//! Takes in a request's body, and keeps pictures and books from filling the memory.

use std::{sync::Arc, time::Duration};

use bezzel_api::{Load, MAX_FILE_REQUEST_BYTES, MAX_REQUEST_BYTES};
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task,
    time::timeout,
};

use super::{capacity::Capacity, refusal::Refusal};

const PICTURES_AT_ONCE: usize = 1;
const PRINTS_AT_ONCE: usize = 2;

/// A whole body may take this many times as long as a client may stall.
const PATIENCE_FOR_A_BODY: u32 = 10;

pub struct Intake {
    files: Arc<Semaphore>,
    picture_turns: Arc<Semaphore>,
    print_turns: Arc<Semaphore>,
    patience: Duration,
}

/// A request that may start now.
pub struct Admitted {
    pub request: Vec<u8>,
    /// To be held until the work has ended, even if the client leaves first.
    pub turn: Option<OwnedSemaphorePermit>,
    /// To be held until the answer has been sent.
    pub file_place: Option<OwnedSemaphorePermit>,
}

impl Intake {
    pub fn new(capacity: Capacity) -> Self {
        Self {
            files: Arc::new(Semaphore::new(capacity.files)),
            picture_turns: Arc::new(Semaphore::new(PICTURES_AT_ONCE)),
            print_turns: Arc::new(Semaphore::new(PRINTS_AT_ONCE)),
            patience: capacity.patience,
        }
    }

    /// A search is admitted at once. A picture or a book waits for its turn.
    pub async fn admit(&self, body: Incoming) -> Result<Admitted, Refusal> {
        let received = timeout(self.patience * PATIENCE_FOR_A_BODY, self.receive(body)).await;
        let (request, file_place) = received.map_err(|_| Refusal::Stalled)??;
        let (load, request) = if file_place.is_some() {
            // Reading through megabytes here would hold up every other connection.
            let weighed = task::spawn_blocking(|| (Load::of(&request), request)).await;
            weighed.map_err(|_| Refusal::Incomplete)?
        } else {
            (Load::of(&request), request)
        };
        let turns = match load.ok_or(Refusal::TooLarge)? {
            Load::Search => return Ok(Admitted { request, turn: None, file_place }),
            Load::Picture => &self.picture_turns,
            Load::Print => &self.print_turns,
        };
        let file_place = Some(file_place.or_else(|| self.file_place()).ok_or(Refusal::Busy)?);
        let turn = Arc::clone(turns).acquire_owned().await.ok();
        Ok(Admitted { request, turn, file_place })
    }

    /// A large body comes with the place that it takes up.
    async fn receive(
        &self,
        mut body: Incoming,
    ) -> Result<(Vec<u8>, Option<OwnedSemaphorePermit>), Refusal> {
        if body.size_hint().lower() > MAX_FILE_REQUEST_BYTES as u64 {
            return Err(Refusal::TooLarge);
        }
        let (mut kept, mut place, mut length) = (Some(Vec::new()), None, 0);
        while let Some(frame) =
            timeout(self.patience, body.frame()).await.map_err(|_| Refusal::Stalled)?
        {
            let chunk = frame.map_err(|_| Refusal::Incomplete)?.into_data().unwrap_or_default();
            length += chunk.len();
            if length > MAX_FILE_REQUEST_BYTES {
                return Err(Refusal::TooLarge);
            }
            if length > MAX_REQUEST_BYTES && place.is_none() && kept.is_some() {
                place = self.file_place();
                // With no place, the rest is read and dropped: a browser hears no answer before.
                kept = kept.filter(|_| place.is_some());
            }
            if let Some(kept) = &mut kept {
                kept.extend_from_slice(&chunk);
            }
        }
        Ok((kept.ok_or(Refusal::Busy)?, place))
    }

    fn file_place(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.files).try_acquire_owned().ok()
    }
}
