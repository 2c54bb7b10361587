//! The board in a screenshot.

use std::io::Read;

use bezzel_engine::{Budget, format::Reading};
use bezzel_media::screenshot::{self, MAX_BYTES};
use bezzel_words::{ToMessage, message};

pub fn read(bytes: impl Read) -> Result<Reading, String> {
    let mut file = Vec::new();
    // One byte past the limit is enough to be refused, however long the stream is.
    let mut bytes = bytes.take(MAX_BYTES as u64 + 1);
    bytes.read_to_end(&mut file).map_err(|error| format!("cannot read: {error}"))?;
    let seen =
        screenshot::read(&file, &mut Budget::default()).map_err(|error| error.to_string())?;
    seen.reading().ok_or_else(|| {
        let doubts: Vec<_> = seen.doubts.iter().map(|doubt| doubt.message().to_string()).collect();
        message!("command-unsure-of-picture", doubts = doubts.join(" ")).to_string()
    })
}
