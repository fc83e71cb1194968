//! Pairs of words, a pair to a row: as typed, as a spreadsheet saves them, or as `batch` and
//! `generate` wrote them.

mod puzzles;
mod rows;
mod typed;

use std::ops::Range;

pub(crate) use puzzles::{Fields, read_fields};
pub use rows::PairRow;
use rows::Rows;

use super::source::Source;
use crate::{Error, Note};

/// Reads pairs in bounded memory, giving each batch of rows as soon as it has arrived. One JSON
/// document is held whole, and so has the limit of a list.
pub struct PairReader<'a>(Rows<'a>);

/// Some rows of a stream of pairs.
#[derive(Default)]
pub struct PairRows {
    /// The rows as they were written, and then the cells that had to be unquoted.
    text: String,
    bytes: usize,
    rows: Vec<Spans>,
    notes: Vec<Note>,
}

/// Where the parts of a [`PairRow`] lie in the text of its [`PairRows`].
struct Spans {
    line: u64,
    text: Range<u32>,
    ends: Option<[Range<u32>; 2]>,
    date: Range<u32>,
}

impl<'a> PairReader<'a> {
    /// Waits for the stream's first bytes.
    pub fn new(source: Source<'a>) -> Result<Self, Error> {
        Ok(Self(Rows::new(source.rows()?, false)))
    }

    /// The next rows, or `None` at the end of the stream.
    pub fn read(&mut self) -> Result<Option<PairRows>, Error> {
        let mut rows = PairRows::default();
        let bytes = self.0.read(|chunk, row, _| {
            rows.push(chunk, row);
            Ok(())
        })?;
        Ok(bytes.map(|bytes| PairRows { bytes, notes: self.0.notes.split_off(0), ..rows }))
    }
}

impl PairRows {
    /// Lines that were dropped as a title, but could have been meant as rows.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The size of the rows' text, in bytes.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Visits each row but the empty ones, comments, the title and the header.
    pub fn try_for_each<E>(
        &self,
        mut visit: impl FnMut(PairRow) -> Result<(), E>,
    ) -> Result<(), E> {
        let part = |span: &Range<u32>| &self.text[span.start as usize..span.end as usize];
        self.rows.iter().try_for_each(|row| {
            visit(PairRow {
                line: row.line,
                text: part(&row.text),
                ends: row.ends.as_ref().map(|[from, to]| [part(from), part(to)]),
                date: (!row.date.is_empty()).then(|| part(&row.date)),
            })
        })
    }

    /// The `chunk` is copied once, and most parts of its rows are found in that copy.
    #[inline]
    fn push(&mut self, chunk: &str, row: PairRow) {
        if self.rows.is_empty() {
            self.text.push_str(chunk);
        }
        let mut span = |part: &str| {
            let mut start = (part.as_ptr() as usize).wrapping_sub(chunk.as_ptr() as usize);
            if start >= chunk.len() {
                start = self.text.len();
                self.text.push_str(part);
            }
            start as u32..(start + part.len()) as u32
        };
        let (text, date) = (span(row.text), row.date.map(&mut span).unwrap_or_default());
        let ends = row.ends.map(|[from, to]| [span(from), span(to)]);
        self.rows.push(Spans { line: row.line, text, ends, date });
    }
}
