//! Parts of a file on disk, which threads read side by side.

use std::{
    fs::File,
    io::{self, Read, Seek},
    sync::Arc,
};

use memchr::memchr;

use crate::Work;

/// For a smaller part, waking another core costs more than it saves.
const MIN_PART_BYTES: u64 = 8 << 20;

/// A range of a file's bytes. Reading it does not move the file's own position.
#[derive(Clone)]
pub(super) struct Part {
    file: Arc<File>,
    start: u64,
    end: u64,
}

impl Part {
    /// All of a file of this `size`, where it is large and nothing of it has been read.
    pub fn whole(file: &Arc<File>, size: u64) -> Option<Self> {
        let fits = cfg!(unix) && size >= 2 * MIN_PART_BYTES;
        (fits && file.as_ref().stream_position().ok()? == 0).then(|| Self {
            file: file.clone(),
            start: 0,
            end: size,
        })
    }

    /// What follows so many bytes.
    pub fn skip(&self, bytes: u64) -> Self {
        Self { start: self.end.min(self.start + bytes), ..self.clone() }
    }

    /// Parts of whole lines and of like size, no more than one for each thread.
    pub fn split(&self, work: Work) -> Vec<Self> {
        let size = self.end - self.start;
        let count = (size / MIN_PART_BYTES).min(work.width() as u64);
        let cuts = (1..count).filter_map(|index| self.skip(size / count * index).next_line());
        let bounds: Vec<u64> = [self.start].into_iter().chain(cuts).chain([self.end]).collect();
        bounds.array_windows().map(|&[start, end]| Self { start, end, ..self.clone() }).collect()
    }

    /// Where the next line starts, if that is near.
    fn next_line(mut self) -> Option<u64> {
        let (start, mut near) = (self.start, [0; 1024]);
        let count = self.read(&mut near).ok()?;
        Some(start + memchr(b'\n', &near[..count])? as u64 + 1)
    }
}

impl Read for Part {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = (self.end - self.start).min(buffer.len() as u64) as usize;
        let count = read_at(&self.file, &mut buffer[..wanted], self.start)?;
        self.start += count as u64;
        Ok(count)
    }
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, buffer, offset)
}

#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}
