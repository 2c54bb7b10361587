//! A PDF's numbered objects.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Filter, Pdf, Ref, Stream};

pub struct File {
    pub pdf: Pdf,
    next: Ref,
}

impl File {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(1) }
    }

    /// The number for an object that is yet to be written.
    pub fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    pub fn add_stream(&mut self, data: &[u8]) -> Ref {
        self.add_described_stream(data, |_| {})
    }

    pub fn add_described_stream(&mut self, data: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(data).and_then(|()| encoder.finish());
        let id = self.reserve();
        describe(
            self.pdf
                .stream(id, &packed.expect("memory takes any write"))
                .filter(Filter::FlateDecode),
        );
        id
    }
}
