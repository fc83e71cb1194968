//! Splits rows into cells.
//!
//! No text is kept between chunks. Where a quoted cell runs past the end of a chunk, the caller
//! gives that row back to the stream, and meets it again at the start of the next chunk.

use std::{borrow::Cow, cell::RefCell};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use hashbrown::HashMap;

use super::{
    cells::{is_blank, is_empty_row, tidy},
    chunks::Chunk,
};
use crate::Note;

/// As a delimiter, any run of white space. Quotes then mean nothing.
pub(super) const SPACE: u8 = b' ';

/// As a delimiter, none: each line is one cell.
pub(super) const WHOLE: u8 = b'\n';

/// In a quoted cell, a line break that starts no new line of the file.
pub(super) const CELL_BREAK: &str = "\u{b}";

/// A quoted cell that runs over more lines than this was never meant as one.
const MAX_CELL_LINES: usize = 100;

/// Further cells are ignored, so that one endless row cannot fill memory with them.
pub(super) const MAX_CELLS: usize = 4096;

/// A row of a table, which takes more than one line where a quoted cell has line breaks.
#[derive(Clone, Default)]
pub(super) struct Record<'t> {
    pub line: u64,
    /// The row as it was written, without its last line break.
    pub text: &'t str,
    pub delimiter: u8,
    /// The cells, without the quotes of CSV.
    pub cells: Vec<Cow<'t, str>>,
    /// Whether a quote opens a cell of text and is never closed. It was read as a character.
    pub has_open_quote: bool,
    /// Whether an empty row stands above it. Only [`all`] looks.
    pub follows_gap: bool,
}

impl<'t> Record<'t> {
    /// The cells of one line.
    pub fn of(line: u64, text: &'t str, delimiter: u8) -> Self {
        let mut records = Records::default();
        records.read(Chunk { first_line: line, ..Chunk::whole(text) }, delimiter);
        records.record
    }

    /// A cell that should hold a word or a number; empty where the row is too short.
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| tidy(cell))
    }

    /// A cell of free text, whose quotation marks are part of it.
    pub fn prose(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim_matches(is_blank))
    }

    /// The cells, up to the last that has something.
    pub fn used(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.width()).map(|column| self.get(column))
    }

    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !tidy(cell).is_empty()).map_or(0, |last| last + 1)
    }

    pub fn filled(&self) -> usize {
        self.used().filter(|cell| !cell.is_empty()).count()
    }

    pub fn open_quote(&self) -> Note {
        Note::new("a quote opens a cell here and is never closed: close it, or take it out")
            .at(self.line)
    }
}

/// Reads the records of one chunk.
#[derive(Default)]
pub(super) struct Records<'t> {
    /// The record that was last read.
    pub record: Record<'t>,
    /// Columns of words. A word holds no delimiter, so a quote there that would take one in, as in
    /// a list of the commonest tokens of some text, is a character like any other.
    pub word_columns: [Option<usize>; 2],
}

impl<'t> Records<'t> {
    /// Reads the first record of `chunk`, and returns what follows it. `None` says that only the
    /// next chunk can finish it.
    pub fn read(&mut self, chunk: Chunk<'t>, delimiter: u8) -> Option<Chunk<'t>> {
        let (text, rest) = chunk.split_line()?;
        let record = &mut self.record;
        (record.line, record.text, record.delimiter) = (chunk.first_line, text, delimiter);
        record.has_open_quote = false;
        record.cells.clear();
        if delimiter == SPACE {
            record.cells.extend(text.split_whitespace().take(MAX_CELLS).map(Cow::from));
        } else if delimiter == WHOLE || !text.contains('"') {
            record.cells.extend(text.split(char::from(delimiter)).take(MAX_CELLS).map(Cow::from));
        } else {
            return self.read_quoted(chunk, delimiter);
        }
        Some(rest)
    }

    /// A typed row has quotes that CSV does not know, so the parser is given one cell at a time.
    fn read_quoted(&mut self, chunk: Chunk<'t>, delimiter: u8) -> Option<Chunk<'t>> {
        let ends_cell = |c| c == char::from(delimiter) || c == '\n';
        let mut rest = chunk.text;
        loop {
            rest = rest.trim_start_matches(|c| is_blank(c) && !ends_cell(c));
            let mut length = rest.find(ends_cell).unwrap_or(rest.len());
            let (mut cell, column) = (Cow::from(&rest[..length]), self.record.cells.len());
            if rest.starts_with('"') && column < MAX_CELLS {
                let (text, end) = unquote(rest, delimiter);
                let written = rest[..end].trim_end_matches(is_blank);
                let (lines, has_words) =
                    (rest[..end].matches('\n').count(), self.word_columns.contains(&Some(column)));
                let first_line = text.split_once('\n').map_or("", |(first, _)| first);
                let may_be_cell = lines <= MAX_CELL_LINES
                    && !(has_words && first_line.contains(char::from(delimiter)));
                // The parser is lenient about text after the closing quote: `"Meow" says it`.
                let is_closed = written.ends_with('"')
                    && written.matches('"').count() == 2 + 2 * text.matches('"').count();
                if may_be_cell && is_closed {
                    (cell, length) =
                        (text.replace("\r\n", "\n").replace(CELL_BREAK, "\n").into(), end);
                } else if may_be_cell && end == rest.len() && !chunk.is_last {
                    return None;
                } else {
                    self.record.has_open_quote |= lines > 0 && !has_words;
                }
            }
            self.record.cells.extend((column < MAX_CELLS).then_some(cell));
            let is_last_cell = !rest[length..].starts_with(char::from(delimiter));
            rest = rest.get(length + 1..).unwrap_or_default();
            if is_last_cell {
                let taken = chunk.text.len() - rest.len();
                self.record.text = chunk.text[..taken].trim_end_matches(['\r', '\n']);
                return Some(chunk.from(taken));
            }
        }
    }
}

/// The quoted cell at the start of `text`, and where its delimiter or its line break stands.
fn unquote(text: &str, delimiter: u8) -> (String, usize) {
    thread_local! {
        /// One for each delimiter. Making a parser costs far more than reading a row.
        static PARSERS: RefCell<HashMap<u8, Reader>> = RefCell::default();
    }
    PARSERS.with_borrow_mut(|parsers| {
        let parser = parsers.entry(delimiter).or_insert_with(|| {
            ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(b'\n')).build()
        });
        parser.reset();
        let (mut cell, mut end, mut piece) = (Vec::new(), 0, [0; 256]);
        while end < text.len() {
            let (result, read, written) = parser.read_field(&text.as_bytes()[end..], &mut piece);
            cell.extend_from_slice(&piece[..written]);
            end += read;
            if let ReadFieldResult::Field { .. } = result {
                end -= 1;
                break;
            }
        }
        (String::from_utf8_lossy(&cell).into(), end)
    })
}

/// The records of a whole text that are neither empty nor comments.
pub(super) fn all<'t>(mut text: Chunk<'t>, delimiter: u8) -> impl Iterator<Item = Record<'t>> {
    let mut records = Records::default();
    std::iter::from_fn(move || {
        let row = text.next_row();
        let follows_gap = text.text[..text.offset_of(row.text)].lines().any(is_empty_row);
        text = records.read(row, delimiter)?;
        Some(Record { follows_gap, ..records.record.clone() })
    })
}
