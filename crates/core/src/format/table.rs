//! Gives the rows below a table's header, with the columns that were picked from it.

use super::{
    cells::is_blank,
    chunks::Chunk,
    records::{Record, Records},
};
use crate::Error;

/// A column that the table lacks. Its cells are empty.
pub(super) const ABSENT: usize = usize::MAX;

pub(super) struct Table {
    pub delimiter: u8,
    /// The cells of the header, where there is one.
    pub headings: Vec<String>,
    /// The line of the last header, and the first as it was written.
    pub header_line: u64,
    header: String,
    /// Where the picked columns stand. The first so many hold `words`.
    pub columns: Vec<usize>,
    words: usize,
}

impl Table {
    pub fn new(delimiter: u8, header: Option<&Record>, words: &[usize], others: &[usize]) -> Self {
        let headings = header.iter().flat_map(|row| row.used().map(Into::into)).collect();
        let header = header.map_or("", |row| row.text.trim_matches(is_blank)).into();
        let (columns, words) = ([words, others].concat(), words.len());
        Self { delimiter, headings, header_line: 0, header, columns, words }
    }

    /// Visits each row. Returns how many bytes at the chunk's end must come again with the next.
    pub fn read(
        &mut self,
        mut rest: Chunk,
        mut visit: impl FnMut(&Self, &Record),
    ) -> Result<usize, Error> {
        let mut records = Records::default();
        while let Some(below) = self.split(&mut records, rest.next_row(), self.delimiter) {
            match &records.record {
                row if row.has_open_quote => return Err(row.open_quote().into()),
                row if self.follows_header(row) => self.header_line = row.line,
                row => visit(self, row),
            }
            rest = below;
        }
        Ok(rest.next_row().text.len())
    }

    /// Reads one record, as [`Records::read`] does.
    pub fn split<'t>(&self, to: &mut Records<'t>, from: Chunk<'t>, at: u8) -> Option<Chunk<'t>> {
        to.word_columns = [0, 1].map(|index| self.columns[..self.words].get(index).copied());
        to.read(from, at)
    }

    /// Where files were joined, the header comes again, perhaps with its columns in another order.
    /// Returns whether this row is such a one.
    fn follows_header(&mut self, row: &Record) -> bool {
        let is_heading =
            |cell: &str| self.headings.iter().any(|its| its.eq_ignore_ascii_case(cell));
        if !is_heading(row.get(self.columns[0])) || row.width() < 2 || !row.used().all(is_heading) {
            return row.text.trim_matches(is_blank) == self.header;
        }
        let moved = |&column: &usize| {
            let heading = self.headings.get(column)?;
            row.used().position(|cell| heading.eq_ignore_ascii_case(cell))
        };
        if moved(&self.columns[0]).is_none() {
            return false;
        }
        self.columns = self.columns.iter().map(|column| moved(column).unwrap_or(ABSENT)).collect();
        self.headings = row.used().map(Into::into).collect();
        true
    }
}
