//! From a stream of bytes to chunks of whole lines: unpacking, decoding and limits.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;
use memchr::{memchr, memchr_iter, memmem, memrchr};

use super::cells::{FENCE, is_row};
use crate::{Error, Note, Remedy, Setting, wording::quote};

const MAX_FILE_BYTES: u64 = 512 << 20;
const MAX_ROW_BYTES: usize = 64 << 10;

/// Small enough to stay in the processor's cache from reading to scanning.
const CHUNK_BYTES: usize = 64 << 10;

const MAGIC_BYTES: u64 = 4;
const GZIP: &[u8] = b"\x1f\x8b";

/// Files that people mistake for word lists, by their first bytes.
const NOT_TEXT: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a spreadsheet workbook, document or zip archive"),
    (b"\xd0\xcf\x11\xe0", "a spreadsheet workbook or document"),
    (b"%PDF", "a PDF file"),
    (b"{\\rt", "a rich text document"),
];

/// A stream of text, gzipped or not, and what is known about it.
pub struct Source<'a> {
    reader: Box<dyn Read + Send + 'a>,
    name: String,
    size: u64,
    encoding: Option<&'static Encoding>,
}

impl<'a> Source<'a> {
    /// Text in UTF-8, or in the encoding of its byte-order mark.
    pub fn new(reader: impl Read + Send + 'a) -> Self {
        Self { reader: Box::new(reader), name: String::new(), size: 0, encoding: None }
    }

    /// Gives the file's name, whose ending can settle its form, and its size in bytes, so that
    /// one past the limit is refused unread.
    pub fn file(self, name: &str, size: u64) -> Self {
        Self { name: name.to_lowercase(), size, ..self }
    }

    /// Sets the encoding by its WHATWG label, such as `latin1`. A byte-order mark overrides it.
    pub fn encoding(self, label: Option<&str>) -> Result<Self, Error> {
        let known = |label: &str| {
            Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
                Error::refused(format!(
                    "{} is not an encoding: use a label such as utf-8, latin1, windows-1251, \
                     shift_jis or utf-16le",
                    quote(label)
                ))
            })
        };
        Ok(Self { encoding: label.map(known).transpose()?, ..self })
    }

    /// Sets the encoding that the file is declared to have, if any, over the caller's.
    pub(super) fn declared(self, encoding: Option<&'static Encoding>) -> Self {
        Self { encoding: encoding.or(self.encoding), ..self }
    }

    /// The ending of the file's name, in lower case, once it is unpacked.
    pub(super) fn extension(&self) -> String {
        self.name.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, end)| end).into()
    }

    /// For a file of bounded size. Chunks are the same however the stream delivers its bytes.
    pub(super) fn chunks(self) -> Result<Chunks<'a>, Error> {
        refuse_size(self.size)?;
        self.open(false)
    }

    /// For rows of bounded size, in any number. Each chunk comes as soon as it has a whole line.
    pub(super) fn rows(self) -> Result<Chunks<'a>, Error> {
        self.open(true)
    }

    fn open(self, is_rows: bool) -> Result<Chunks<'a>, Error> {
        let left = if is_rows { u64::MAX } else { MAX_FILE_BYTES };
        let (mut head, mut reader) = peek(Limited::new(self.reader, left), MAGIC_BYTES)?;
        if head.starts_with(GZIP) {
            if !is_rows {
                (head, reader) = peek(reader, 4 << 20)?;
                refuse_bomb(&head)?;
            }
            let unpacked =
                Unpacked(MultiGzDecoder::new(BufReader::with_capacity(32 << 10, reader)));
            (head, reader) = peek(Limited::new(unpacked, left), MAGIC_BYTES)?;
        }
        if let Some((_, kind)) = NOT_TEXT.iter().find(|(magic, _)| head.starts_with(magic)) {
            return Err(Error::input(format!(
                "this is {kind}, not text: save it as CSV or plain text"
            )));
        }
        Ok(Chunks {
            is_transcoded: self.encoding.is_some() || Encoding::for_bom(&head).is_some(),
            reader: Box::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(self.encoding)
                    .bom_override(true)
                    .build(reader),
            ),
            is_rows,
            buffer: vec![0; CHUNK_BYTES],
            filled: 0,
            given: 0,
            given_back: 0,
            line: 1,
            has_ended: false,
            ends_lines_with_cr: None,
        })
    }
}

fn refuse_size(bytes: u64) -> Result<(), Error> {
    // A last line may have been given a line break.
    if bytes > MAX_FILE_BYTES + 1 { Err(too_large()) } else { Ok(()) }
}

fn too_large() -> Error {
    Error::input(format!(
        "the file is past the limit of {} MiB, packed or unpacked: split it, or keep only the words you need",
        MAX_FILE_BYTES >> 20
    ))
}

/// Unpacking is far quicker than reading words, so data that is packed tighter than any real list
/// is first unpacked to nowhere, to see whether it passes the limit.
fn refuse_bomb(packed: &[u8]) -> Result<(), Error> {
    let unpacks_past = |packed: &[u8], size: u64| {
        let mut unpacked = MultiGzDecoder::new(packed).take(size + 1);
        // The data is cut short here. Any real fault is met again when it is read.
        let _ = io::copy(&mut unpacked, &mut io::sink());
        unpacked.limit() == 0
    };
    let start = &packed[..packed.len().min(16 << 10)];
    match unpacks_past(start, 32 * start.len() as u64) && unpacks_past(packed, MAX_FILE_BYTES) {
        true => Err(too_large()),
        false => Ok(()),
    }
}

/// Recovers this crate's errors from the readers that they passed through.
fn from_io(error: io::Error) -> Error {
    error.downcast().unwrap_or_else(Error::Io)
}

type Peeked<'a> = (Vec<u8>, Box<dyn Read + Send + 'a>);

fn peek<'a>(mut reader: impl Read + Send + 'a, bytes: u64) -> Result<Peeked<'a>, Error> {
    let mut head = Vec::new();
    reader.by_ref().take(bytes).read_to_end(&mut head).map_err(from_io)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(reader))))
}

/// Lets pass the zeros that tapes and some servers pad gzip with, as its own tool does.
struct Unpacked<R>(MultiGzDecoder<R>);

impl<R: BufRead> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).or_else(|error| {
            let is_no_member =
                error.kind() == io::ErrorKind::InvalidInput && self.0.header().is_none();
            let mut rest = self.0.get_mut().bytes();
            (is_no_member && rest.all(|byte| matches!(byte, Ok(0)))).then_some(0).ok_or(error)
        })
    }
}

struct Limited<R> {
    reader: R,
    left: u64,
    /// A terminal reports its end once, and would wait for more if it were read again.
    has_ended: bool,
}

impl<R> Limited<R> {
    fn new(reader: R, left: u64) -> Self {
        Self { reader, left, has_ended: false }
    }
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended || buffer.is_empty() {
            return Ok(0);
        }
        let count = self.reader.read(buffer)?;
        self.has_ended = count == 0;
        self.left =
            self.left.checked_sub(count as u64).ok_or_else(|| io::Error::other(too_large()))?;
        Ok(count)
    }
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

pub(super) struct Chunks<'a> {
    reader: Box<dyn Read + Send + 'a>,
    is_rows: bool,
    is_transcoded: bool,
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

impl Chunks<'_> {
    pub fn next(&mut self) -> Result<Option<Chunk<'_>>, Error> {
        self.line += count_lines(&self.buffer[..self.given]);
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
                let utf16 = Remedy::setting_to(Setting::Encoding, "utf-16le");
                let note = Note::new("this is a binary file, so save it as CSV or plain text")
                    .remedy(utf16.detail("if it is UTF-16 with no byte-order mark"));
                return Err(note.into());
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
