//! The one CSV reader, for lists, pairs and clues.
//!
//! It keeps no text between chunks. Where a quoted cell runs past the end of a chunk, the caller
//! gives that row back to the stream, and meets it again at the start of the next chunk.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{
    cells::{is_blank, tidy},
    source::Chunk,
};
use crate::Error;

/// As a delimiter, any run of white space. Quotes then mean nothing.
pub(super) const SPACE: u8 = b' ';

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
    /// The cells, without the quotes of CSV.
    pub cells: Vec<Cow<'t, str>>,
    /// Whether a quote opens a cell of text and is never closed. It was read as a character.
    pub has_open_quote: bool,
}

impl Record<'_> {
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

    pub fn open_quote_error(&self) -> Error {
        Error::at(
            self.line,
            "a quote opens a cell here and is never closed: close it, or take it out",
        )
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
    /// A parser for each delimiter that has been met beside a quote.
    parsers: Vec<(u8, Reader)>,
}

impl<'t> Records<'t> {
    /// Reads the first record of `chunk`, and returns what follows it. `None` says that only the
    /// next chunk can finish it.
    pub fn read(&mut self, chunk: Chunk<'t>, delimiter: u8) -> Option<Chunk<'t>> {
        let (text, rest) = chunk.split_line()?;
        let record = &mut self.record;
        (record.line, record.text, record.has_open_quote) = (chunk.first_line, text, false);
        record.cells.clear();
        if delimiter == SPACE {
            record.cells.extend(text.split_whitespace().take(MAX_CELLS).map(Cow::from));
        } else if !text.contains('"') {
            record.cells.extend(text.split(char::from(delimiter)).take(MAX_CELLS).map(Cow::from));
        } else {
            return self.read_quoted(chunk, delimiter);
        }
        Some(rest)
    }

    fn read_quoted(&mut self, chunk: Chunk<'t>, delimiter: u8) -> Option<Chunk<'t>> {
        let ends_cell = |c| c == char::from(delimiter) || c == '\n';
        let mut rest = chunk.text;
        loop {
            rest = rest.trim_start_matches(|c| is_blank(c) && !ends_cell(c));
            let mut length = rest.find(ends_cell).unwrap_or(rest.len());
            let mut cell = Cow::from(&rest[..length]);
            let column = self.record.cells.len();
            if rest.starts_with('"') && column < MAX_CELLS {
                let has_words = self.word_columns.contains(&Some(column));
                match self.unquote(rest, delimiter, has_words) {
                    Quoted::Cell(text, taken) => (cell, length) = (text.into(), taken),
                    Quoted::Unfinished if !chunk.is_last => return None,
                    Quoted::Unfinished | Quoted::NeverClosed => {
                        self.record.has_open_quote |= !has_words;
                    }
                    Quoted::Character => {}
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

    /// Reads the cell that opens with a quote at the start of `text`, a line at a time.
    fn unquote(&mut self, text: &str, delimiter: u8, has_words: bool) -> Quoted {
        let known = self.parsers.iter().position(|(its, _)| *its == delimiter);
        let index = known.unwrap_or_else(|| {
            self.parsers.push((delimiter, ReaderBuilder::new().delimiter(delimiter).build()));
            self.parsers.len() - 1
        });
        let parser = &mut self.parsers[index].1;
        parser.reset();
        let (mut cell, mut taken, mut lines, mut piece) = (Vec::new(), 0, 0, [0; 256]);
        while taken < text.len() {
            let ahead = &text.as_bytes()[taken..text.len().min(taken + piece.len())];
            let input = ahead.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
            let (result, read, written) = parser.read_field(input, &mut piece);
            cell.extend_from_slice(&piece[..written]);
            taken += read;
            if let ReadFieldResult::Field { record_end } = result {
                // The parser is lenient about text after the closing quote: `"Meow" says it`.
                let written = text[..taken - 1].trim_end_matches(is_blank);
                let quotes = |text: &[u8]| bytecount::count(text, b'"');
                if !written.ends_with('"') || quotes(written.as_bytes()) != 2 + 2 * quotes(&cell) {
                    return if lines == 0 { Quoted::Character } else { Quoted::NeverClosed };
                }
                let line_end = || text[taken - 1..].find('\n').unwrap_or_default();
                let taken = taken - 1 + if record_end { line_end() } else { 0 };
                return Quoted::Cell(String::from_utf8_lossy(&cell).replace("\r\n", "\n"), taken);
            }
            if input[..read].ends_with(b"\n") {
                if lines == 0 && has_words && cell.contains(&delimiter) {
                    return Quoted::Character;
                }
                lines += 1;
                if lines > MAX_CELL_LINES {
                    return Quoted::NeverClosed;
                }
            }
        }
        Quoted::Unfinished
    }
}

/// What a quote at the start of a cell turned out to be.
enum Quoted {
    /// The start of this cell, which takes so many bytes before its delimiter or line break.
    Cell(String, usize),
    /// Part of the cell's text.
    Character,
    NeverClosed,
    /// The text ended inside it.
    Unfinished,
}

/// The records of a whole text that are neither empty nor comments.
pub(super) fn all<'t>(mut text: Chunk<'t>, delimiter: u8) -> impl Iterator<Item = Record<'t>> {
    let mut records = Records::default();
    std::iter::from_fn(move || {
        text = records.read(text.next_row(), delimiter)?;
        Some(records.record.clone())
    })
}

/// The cells of one line, up to the last that has something.
pub(super) fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let line = format!("{line}\n");
    let record = all(Chunk::whole(&line), delimiter).next().unwrap_or_default();
    record.used().map(Into::into).collect()
}
