//! From a stream of bytes to text: unpacking and decoding.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    sync::Arc,
};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;

use super::{
    chunks::{Chunks, MAX_FILE_BYTES, from_io, refuse_size, too_large},
    part::Part,
};
use crate::{Error, wording::quote};

const MAGIC_BYTES: u64 = 4;
const GZIP: &[u8] = b"\x1f\x8b";

const ZIP: &[u8] = b"PK\x03\x04";

/// Files that people mistake for word lists, by their first bytes.
const NOT_TEXT: &[(&[&[u8]], &str)] = &[
    (&[ZIP], "a spreadsheet workbook, document or zip archive: save it as CSV or plain text"),
    (&[b"\xd0\xcf\x11\xe0"], "an old or locked workbook or document: save it as CSV or plain text"),
    (&[b"%PDF"], "a PDF file: copy its words into a file of plain text"),
    (&[b"{\\rt"], "a rich text document: save it as plain text"),
    (
        &[b"<!DO", b"<!do", b"<htm", b"<?xm"],
        "a web page or XML: copy its words into a file of plain text",
    ),
    (
        &[b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*", b"<svg"],
        "a picture, not text: type its words into a file of plain text",
    ),
];

/// A stream of text or a workbook, gzipped or not, and what is known about it.
pub struct Source<'a> {
    reader: Box<dyn Read + Send + 'a>,
    name: String,
    size: u64,
    encoding: Option<&'static Encoding>,
    on_disk: Option<Part>,
}

impl<'a> Source<'a> {
    /// Text in UTF-8, or in the encoding of its byte-order mark.
    pub fn new(reader: impl Read + Send + 'a) -> Self {
        let reader = Box::new(reader);
        Self { reader, name: String::new(), size: 0, encoding: None, on_disk: None }
    }

    /// The same for an open file and its name. A large list is then read on several cores.
    pub fn from_file(file: File, name: &str) -> Self {
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        let file = Arc::new(file);
        Self { on_disk: Part::whole(&file, size), ..Self::new(file).file(name, size) }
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

    /// Sets the encoding that the file is `declared` to have over the caller's, and the `usual`
    /// one of its kind where there is neither.
    pub(super) fn declared(
        self,
        declared: Option<&'static Encoding>,
        usual: Option<&'static Encoding>,
    ) -> Self {
        Self { encoding: declared.or(self.encoding).or(usual), ..self }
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
        let is_packed = head.starts_with(GZIP);
        if is_packed {
            if !is_rows {
                (head, reader) = peek(reader, 4 << 20)?;
                refuse_bomb(&head)?;
            }
            let unpacked =
                Unpacked(MultiGzDecoder::new(BufReader::with_capacity(32 << 10, reader)));
            (head, reader) = peek(Limited::new(unpacked, left), MAGIC_BYTES)?;
        }
        #[cfg(feature = "workbooks")]
        if head.starts_with(ZIP) {
            let sheet = Cursor::new(super::workbook::first_sheet(reader)?);
            let mut chunks = Chunks::new(Box::new(sheet), is_rows, false);
            chunks.is_workbook = true;
            return Ok(chunks);
        }
        let is_it = |magics: &[&[u8]]| magics.iter().any(|magic| head.starts_with(magic));
        if let Some((_, kind)) = NOT_TEXT.iter().find(|(magics, _)| is_it(magics)) {
            return Err(Error::refused(format!("this is {kind}")));
        }
        let is_transcoded = self.encoding.is_some() || Encoding::for_bom(&head).is_some();
        let text = DecodeReaderBytesBuilder::new()
            .encoding(self.encoding)
            .bom_override(true)
            .build(reader);
        let mut chunks = Chunks::new(Box::new(text), is_rows, is_transcoded);
        chunks.on_disk = self.on_disk.filter(|_| !is_packed && !is_transcoded);
        Ok(chunks)
    }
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
