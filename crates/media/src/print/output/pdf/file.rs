//! A PDF's numbered objects.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Filter, Pdf, Ref, Stream};

pub struct File {
    pub pdf: Pdf,
    next: Ref,
    /// Large, so one serves for every stream.
    compressor: ZlibEncoder<Vec<u8>>,
}

impl File {
    pub fn new() -> Self {
        let compressor = ZlibEncoder::new(Vec::new(), Compression::default());
        Self { pdf: Pdf::new(), next: Ref::new(1), compressor }
    }

    /// The number for an object that is yet to be written.
    pub fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    pub fn add_stream(&mut self, data: &[u8]) -> Ref {
        self.add_described_stream(data, |_| {})
    }

    pub fn add_described_stream(&mut self, data: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let packed =
            self.compressor.write_all(data).and_then(|()| self.compressor.reset(Vec::new()));
        let (id, packed) = (self.reserve(), packed.expect("memory takes any write"));
        describe(self.pdf.stream(id, &packed).filter(Filter::FlateDecode));
        id
    }
}
