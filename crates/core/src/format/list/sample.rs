//! The first rows of a list, which settle its form.

use super::number::is_number;
use crate::format::{
    cells::{is_comment, is_empty_row, is_word},
    headings::{self, HEADER_ROWS},
    records::{self, SPACE},
    source::Chunk,
};

pub(super) const SAMPLE_ROWS: usize = 100;
const SAMPLE_ROW_BYTES: usize = 2000;

/// A row that is neither empty nor a comment.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: u64,
    pub text: &'a str,
    pub follows_gap: bool,
}

pub(super) fn sample(chunk: Chunk<'_>) -> Vec<Row<'_>> {
    if chunk.repeated_line().is_some_and(|(line, _)| line.next_row().text.is_empty()) {
        return Vec::new();
    }
    let mut follows_gap = false;
    let rows = chunk.lines().filter(|(_, text)| !is_comment(text)).filter_map(|(line, text)| {
        let follows_gap = std::mem::replace(&mut follows_gap, is_empty_row(text));
        let text = &text[..text.floor_char_boundary(SAMPLE_ROW_BYTES)];
        (!is_empty_row(text)).then_some(Row { line, text, follows_gap })
    });
    rows.take(SAMPLE_ROWS).collect()
}

/// The cells of a row that heads a column of words, at its own delimiter. Between spaces it must
/// have no other word than headings, or it could be a title.
pub(super) fn header_cells(row: &str) -> Option<Vec<String>> {
    [b'\t', b';', b',', b'|', SPACE].into_iter().find_map(|delimiter| {
        let cells = records::cells(row, delimiter);
        let is_header = cells.iter().any(|cell| headings::names_words(cell))
            && (delimiter != SPACE || cells.iter().all(|cell| headings::is_known(cell)));
        is_header.then_some(cells)
    })
}

/// The sample, split into cells.
pub(super) struct Grid<'a> {
    pub delimiter: u8,
    pub rows: Vec<(Row<'a>, Vec<String>)>,
    /// In a list of nothing but digits, numbers are the words.
    has_letters: bool,
}

impl<'a> Grid<'a> {
    pub fn new(rows: &[Row<'a>], delimiter: u8) -> Self {
        let text: String = rows.iter().flat_map(|row| [row.text, "\n"]).collect();
        let records = records::all(Chunk::whole(&text), delimiter);
        let mut split: Vec<(Row, Vec<String>)> = records
            .map(|record| (rows[record.line as usize - 1], record.used().map(Into::into).collect()))
            .collect();
        // A header that was typed above the rows may have another delimiter than they do.
        for (index, (row, cells)) in split.iter_mut().enumerate().take(HEADER_ROWS) {
            if (cells.len() == 1 || (delimiter == SPACE && index == 0))
                && let Some(own) = header_cells(row.text)
            {
                *cells = own;
            }
        }
        Self { delimiter, rows: split, has_letters: text.contains(char::is_alphabetic) }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0)
    }

    pub fn is_word(&self, cell: &str) -> bool {
        is_word(cell) && !(self.has_letters && is_number(cell))
    }

    /// Whether most rows are a word in capitals and then text in lower case.
    pub fn defines_capitals(&self) -> bool {
        let has_lower_case = |cell: &String| cell.contains(char::is_lowercase);
        let defines = |cells: &[String]| {
            cells.split_first().is_some_and(|(first, rest)| {
                self.is_word(first) && !has_lower_case(first) && rest.iter().any(has_lower_case)
            })
        };
        2 * self.rows.iter().filter(|(_, cells)| defines(cells)).count() > self.rows.len()
    }

    /// The cells of a column that have something.
    pub fn column(&self, column: usize, from_row: usize) -> impl Iterator<Item = &str> + Clone {
        let cells = self.rows[from_row..].iter().map(move |(_, cells)| cell(cells, column));
        cells.filter(|cell| !cell.is_empty())
    }

    pub fn is_numeric(&self, column: usize, from_row: usize) -> bool {
        let cells = self.column(column, from_row);
        2 * cells.clone().filter(|cell| is_number(cell)).count() > cells.count()
    }
}

pub(super) fn cell(cells: &[String], column: usize) -> &str {
    cells.get(column).map_or("", String::as_str)
}

pub(super) fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}
