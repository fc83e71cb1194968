//! From a stream of text to chunks of whole lines, within limits.

use std::io::{self, Read};

use memchr::{memchr, memchr_iter, memmem, memrchr};

use super::{
    cells::{FENCE, is_row},
    part::Part,
};
use crate::{Error, Note, Remedy, Setting};

pub(super) const MAX_FILE_BYTES: u64 = 512 << 20;
const MAX_ROW_BYTES: usize = 64 << 10;

/// Small enough to stay in the processor's cache from reading to scanning.
const CHUNK_BYTES: usize = 64 << 10;

pub(super) fn refuse_size(bytes: u64) -> Result<(), Error> {
    // A last line may have been given a line break.
    if bytes > MAX_FILE_BYTES + 1 { Err(too_large()) } else { Ok(()) }
}

pub(super) fn too_large() -> Error {
    Error::refused(format!(
        "the file is past the limit of {} MiB, packed or unpacked: split it, or keep only the words you need",
        MAX_FILE_BYTES >> 20
    ))
}

/// Recovers this crate's errors from the readers that they passed through.
pub(super) fn from_io(error: io::Error) -> Error {
    error.downcast().unwrap_or_else(Error::Io)
}

/// Whole lines, each ending in `\n`.
#[derive(Clone, Copy)]
pub(super) struct Chunk<'a> {
    pub text: &'a str,
    pub first_line: u64,
    /// Whether the stream is known to end here.
    pub is_last: bool,
}

impl<'a> Chunk<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, first_line: 1, is_last: true }
    }

    pub fn without_last_fence(self) -> Self {
        Self { text: self.text.trim_end().strip_suffix(FENCE).unwrap_or(self.text), ..self }
    }

    /// What follows so many bytes.
    pub fn from(self, offset: usize) -> Self {
        Self { text: &self.text[offset..], first_line: self.line_at(offset), ..self }
    }

    /// Where this part of the chunk's own text starts.
    pub fn offset_of(self, part: &str) -> usize {
        part.as_ptr() as usize - self.text.as_ptr() as usize
    }

    /// The first line, and the others.
    #[inline]
    pub fn split_line(self) -> Option<(&'a str, Self)> {
        let (line, text) = match memchr(b'\n', self.text.as_bytes()) {
            Some(end) => (&self.text[..end], &self.text[end + 1..]),
            None if self.text.is_empty() => return None,
            None => self.text.split_at(self.text.len()),
        };
        let rest = Self { text, first_line: self.first_line + 1, ..self };
        Some((line.strip_suffix('\r').unwrap_or(line), rest))
    }

    /// Passes over empty rows and comments.
    pub fn next_row(mut self) -> Self {
        while let Some((line, rest)) = self.split_line()
            && !is_row(line)
        {
            self = rest;
        }
        self
    }

    /// Passes over the lines above this one.
    pub fn at_line(self, line: u64) -> Self {
        let first = self.lines().find(|&(number, _)| number >= line);
        self.from(first.map_or(self.text.len(), |(_, text)| self.offset_of(text)))
    }

    /// Each line with its number.
    #[inline]
    pub fn lines(self) -> impl Iterator<Item = (u64, &'a str)> {
        let mut start = 0;
        (self.first_line..).zip(memchr_iter(b'\n', self.text.as_bytes()).map(move |end| {
            let line = &self.text[std::mem::replace(&mut start, end + 1)..end];
            line.strip_suffix('\r').unwrap_or(line)
        }))
    }

    /// Where the chunk is copies of one line: that line, and how many there are.
    pub fn repeated_line(self) -> Option<(Self, u64)> {
        let (line, rest) = self.text.split_at(memchr(b'\n', self.text.as_bytes())? + 1);
        let is_repeated = self.text.starts_with(rest);
        is_repeated.then(|| (Self { text: line, ..self }, (self.text.len() / line.len()) as u64))
    }

    pub fn line_at(self, offset: usize) -> u64 {
        self.first_line + count_lines(&self.text.as_bytes()[..offset])
    }
}

fn count_lines(bytes: &[u8]) -> u64 {
    bytecount::count(bytes, b'\n') as u64
}

/// The refusal of bytes that hold a zero. It offers UTF-16 only where they look like it.
fn binary(bytes: &[u8], is_transcoded: bool) -> Note {
    let units = bytes.as_chunks::<2>().0;
    let is_text = |unit: u16| unit >= 0x20 || matches!(unit, 0x09 | 0x0a | 0x0d);
    let fits = |decode: fn([u8; 2]) -> u16| {
        let units = || units.iter().map(|&unit| decode(unit));
        // One stray zero in other text can pass for a single letter or line end.
        let is_lined = !bytes.contains(&b'\n') || units().any(|unit| unit == 0x0a);
        is_lined && units().all(is_text) && units().filter(|&unit| unit < 0x80).count() > 1
    };
    let label = match [fits(u16::from_le_bytes), fits(u16::from_be_bytes)] {
        [true, _] if !is_transcoded => "utf-16le",
        [_, true] if !is_transcoded => "utf-16be",
        _ => return Note::new("this is a binary file, not text: give plain text or CSV"),
    };
    Note::new("this is a binary file, or UTF-16 with no byte-order mark")
        .remedy(Remedy::setting_to(Setting::Encoding, label))
}

pub(super) struct Chunks<'a> {
    reader: Box<dyn Read + Send + 'a>,
    is_rows: bool,
    is_transcoded: bool,
    pub is_workbook: bool,
    /// The file from the buffer's start on, where its bytes are the text.
    pub on_disk: Option<Part>,
    buffer: Vec<u8>,
    filled: usize,
    /// The bytes of the chunk that was last given out.
    given: usize,
    /// The bytes after those, which were given out too but must come again.
    given_back: usize,
    line: u64,
    has_ended: bool,
    ends_lines_with_cr: Option<bool>,
}

impl<'a> Chunks<'a> {
    /// Gives each chunk as soon as it has a whole line, if the stream `is_rows`.
    pub fn new(reader: Box<dyn Read + Send + 'a>, is_rows: bool, is_transcoded: bool) -> Self {
        Self {
            reader,
            is_rows,
            is_transcoded,
            is_workbook: false,
            on_disk: None,
            buffer: vec![0; CHUNK_BYTES],
            filled: 0,
            given: 0,
            given_back: 0,
            line: 1,
            has_ended: false,
            ends_lines_with_cr: None,
        }
    }

    pub fn next(&mut self) -> Result<Option<Chunk<'_>>, Error> {
        self.line += count_lines(&self.buffer[..self.given]);
        self.on_disk = self.rest_on_disk();
        self.buffer.copy_within(self.given..self.filled, 0);
        self.filled -= std::mem::take(&mut self.given);
        let seen = std::mem::take(&mut self.given_back);
        let Some(end) = self.read_lines(seen)? else { return Ok(None) };

        let bytes = &self.buffer[..end];
        let decoded = simdutf8::compat::from_utf8(bytes).map_err(|error| error.valid_up_to());
        // The decoder puts U+FFFD for what it cannot read.
        let replaced = || memmem::find(bytes, "\u{fffd}".as_bytes());
        let text = match decoded
            .and_then(|text| self.is_transcoded.then(replaced).flatten().map_or(Ok(text), Err))
        {
            Ok(text) => text,
            // The good lines go first, and the fault is met again at the start of a chunk.
            Err(fault) => {
                match memrchr(b'\n', &bytes[..fault]).map(|end| str::from_utf8(&bytes[..=end])) {
                    Some(Ok(good)) if self.is_rows && good.len() > seen => good,
                    _ => return Err(self.undecodable(self.line + count_lines(&bytes[..fault]))),
                }
            }
        };
        self.given = text.len();
        let is_last = self.has_ended && self.given == self.filled;
        Ok(Some(Chunk { text, first_line: self.line, is_last }))
    }

    /// Puts the last so many bytes of the last chunk, which are whole lines, at the start of the
    /// next. That one will have more lines, or be the last.
    pub fn give_back(&mut self, bytes: usize) {
        (self.given, self.given_back) = (self.given - bytes, bytes);
    }

    /// What has not been given out, where it can be read straight from the file.
    pub fn rest_on_disk(&self) -> Option<Part> {
        self.on_disk.as_ref().map(|part| part.skip(self.given as u64))
    }

    /// All that is left, for a form that cannot be read a row at a time.
    pub fn rest(&mut self) -> Result<String, Error> {
        self.is_rows = false;
        let mut text = String::new();
        while let Some(chunk) = self.next()? {
            text.push_str(chunk.text);
            refuse_size(text.len() as u64)?;
        }
        Ok(text)
    }

    fn undecodable(&self, line: u64) -> Error {
        let note = match self.is_transcoded {
            true => Note::new("these bytes are not in the file's stated encoding")
                .remedy(Remedy::using(Setting::Encoding).detail("to name the right one")),
            false => Note::new("these bytes are not UTF-8").remedy(
                Remedy::setting_to(Setting::Encoding, "latin1")
                    .detail("or whichever encoding the file has"),
            ),
        };
        note.at(line).into()
    }

    /// Reads until the buffer has a line end past the bytes that were `seen`, and returns where the
    /// last line ends.
    fn read_lines(&mut self, seen: usize) -> Result<Option<usize>, Error> {
        let mut searched = seen;
        loop {
            let is_ready = self.is_rows || self.has_ended || self.filled == self.buffer.len();
            if is_ready {
                self.inspect(searched)?;
                let fresh = &self.buffer[searched..self.filled];
                let first_row = searched + memchr(b'\n', fresh).unwrap_or(fresh.len());
                // A JSON document may be all on one line.
                let is_json = self.line == 1 && matches!(self.buffer[0], b'[' | b'{');
                if self.is_rows && first_row - seen > MAX_ROW_BYTES && !is_json {
                    let limit = MAX_ROW_BYTES >> 10;
                    let message = format!(
                        "the row is past the limit of {limit} KiB: put one pair on each line"
                    );
                    return Err(Error::at(self.line, message));
                }
                if let Some(last) = memrchr(b'\n', fresh) {
                    return Ok(Some(searched + last + 1));
                }
                searched = self.filled;
                if self.has_ended {
                    return Ok((seen > 0).then_some(seen));
                }
            }
            self.read_more()?;
        }
    }

    fn read_more(&mut self) -> Result<(), Error> {
        if self.filled == self.buffer.len() {
            refuse_size(self.filled as u64)?;
            self.buffer.reserve_exact(self.filled.min(64 << 20));
            self.buffer.resize(self.buffer.capacity(), 0);
        }
        let end = if self.is_rows {
            self.buffer.len().min(self.filled + MAX_ROW_BYTES)
        } else {
            self.buffer.len()
        };
        match self.reader.read(&mut self.buffer[self.filled..end]) {
            Ok(0) => {
                self.has_ended = true;
                if self.buffer[..self.filled].last().is_some_and(|&last| last != b'\n') {
                    self.buffer[self.filled] = b'\n';
                    self.filled += 1;
                }
            }
            Ok(count) => self.filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(from_io(error)),
        }
        Ok(())
    }

    /// Until the first line end is seen, refuses binary data. That line end settles whether lines
    /// end in a lone carriage return, as old Mac programs write them.
    fn inspect(&mut self, mut from: usize) -> Result<(), Error> {
        if self.ends_lines_with_cr.is_none() {
            from = from.saturating_sub(1);
            let fresh = &self.buffer[from..self.filled];
            if memchr(0, fresh).is_some() {
                return Err(binary(&self.buffer[..self.filled], self.is_transcoded).into());
            }
            self.ends_lines_with_cr =
                memchr::memchr2(b'\r', b'\n', fresh).and_then(|at| match fresh[at] {
                    b'\n' => Some(false),
                    _ => fresh[at..].iter().find(|&&byte| byte != b'\r').map(|&next| next != b'\n'),
                });
        }
        if self.ends_lines_with_cr == Some(true) {
            self.buffer[from..self.filled]
                .iter_mut()
                .filter(|b| **b == b'\r')
                .for_each(|b| *b = b'\n');
        }
        Ok(())
    }
}
