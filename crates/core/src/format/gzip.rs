//! Unpacks gzip as its own tool does: member after member, past the zeros that tapes and some
//! servers pad a file with.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::GzDecoder;

/// `None` once the last member has ended.
pub(super) struct Gzip<R>(Option<GzDecoder<BufReader<R>>>);

impl<R: Read> Gzip<R> {
    pub fn new(packed: R) -> Self {
        Self(Some(GzDecoder::new(BufReader::with_capacity(32 << 10, packed))))
    }
}

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let packed = member.get_mut();
            let rest = packed.fill_buf()?;
            match rest.iter().take_while(|&&byte| byte == 0).count() {
                _ if rest.is_empty() => self.0 = None,
                0 => self.0 = self.0.take().map(|member| GzDecoder::new(member.into_inner())),
                zeros => packed.consume(zeros),
            }
        }
        Ok(0)
    }
}
