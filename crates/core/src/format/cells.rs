//! Rows as people type them and spreadsheets save them.

use std::ops::Range;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::Word;

/// As a delimiter, any run of white space.
pub(super) const SPACE: u8 = b' ';

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '`'];

pub(super) fn is_quote(c: char) -> bool {
    QUOTES.contains(&c)
}

/// White space, and the invisible marks that copying and joining files leave.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}')
}

/// A row with nothing in it, as typed or as a spreadsheet pads it.
pub(super) fn is_empty_row(row: &str) -> bool {
    row.chars().all(|c| is_blank(c) || matches!(c, ',' | ';' | '"' | '|'))
}

/// The line under a header in Markdown, or in a table typed as text.
pub(super) fn is_rule(row: &str) -> bool {
    row.contains("--") && row.chars().all(|c| is_blank(c) || "-|:+".contains(c))
}

/// A `#` comment. A `#` that is a whole cell heads a column of row numbers.
pub(super) fn is_comment(row: &str) -> bool {
    let text = row.trim_start_matches(is_blank).trim_start_matches('"').strip_prefix('#');
    text.is_some_and(|text| !text.starts_with([',', ';', '\t', '"']) || is_empty_row(text))
}

pub(super) fn without_comment(row: &str) -> &str {
    let mut marks = row.match_indices('#').map(|(at, _)| &row[..at]);
    marks.find(|before| before.ends_with(is_blank)).unwrap_or(row)
}

/// Takes off white space, and one pair of double quotes.
#[inline]
pub(super) fn tidy(cell: &str) -> &str {
    if let [first, .., last] | [first @ last] = cell.as_bytes()
        && first.is_ascii_alphanumeric()
        && last.is_ascii_alphanumeric()
    {
        return cell;
    }
    let cell = cell.trim_matches(is_blank);
    let quoted = cell.strip_prefix(['"', '“']).and_then(|cell| cell.strip_suffix(['"', '”']));
    quoted.map_or(cell, |cell| cell.trim_matches(is_blank))
}

pub(super) fn is_word(text: &str) -> bool {
    Word::normalize(text).is_ok()
}

/// A quoted cell that runs over more lines than this was never meant as one.
pub(super) const MAX_CELL_LINES: u64 = 100;

/// Splits rows at a delimiter, with CSV quoting.
pub(super) struct Cells {
    delimiter: u8,
    /// Made when the first quote is met.
    csv: Option<Reader>,
    text: String,
    ranges: Vec<Range<usize>>,
    /// Whether the last cell's quote was left open.
    pub is_open: bool,
}

/// Further cells are ignored, so that one endless row cannot fill memory with them.
const MAX_CELLS: usize = 4096;

impl Cells {
    pub fn new(delimiter: u8) -> Self {
        Self { delimiter, csv: None, text: String::new(), ranges: Vec::new(), is_open: false }
    }

    pub fn split(&mut self, row: &str) -> &Self {
        self.ranges.clear();
        self.text.clear();
        self.is_open = false;
        if self.delimiter != SPACE && row.contains('"') {
            self.split_quoted(row);
            return self;
        }
        self.text.push_str(row);
        let range = |cell: &str| {
            let start = cell.as_ptr() as usize - row.as_ptr() as usize;
            start..start + cell.len()
        };
        match self.delimiter {
            SPACE => self.ranges.extend(row.split_whitespace().take(MAX_CELLS).map(range)),
            other => self.ranges.extend(row.split(char::from(other)).take(MAX_CELLS).map(range)),
        }
        self
    }

    fn split_quoted(&mut self, row: &str) {
        let csv =
            self.csv.get_or_insert_with(|| ReaderBuilder::new().delimiter(self.delimiter).build());
        csv.reset();
        let input = [row.trim_start_matches('\r').as_bytes(), b"\n"].concat();
        let (mut output, mut ends) = (vec![0; input.len()], vec![0; input.len().min(MAX_CELLS)]);
        let (result, _, written, count) = csv.read_record(&input, &mut output, &mut ends);
        self.is_open = result == ReadRecordResult::InputEmpty;
        let ends = ends[..count].iter().copied().chain(self.is_open.then_some(written));
        self.ranges.extend(ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end)));
        self.text.push_str(&String::from_utf8_lossy(&output[..written]));
    }

    pub fn len(&self) -> usize {
        self.ranges.len()
    }

    /// A tidied cell; empty where the row is too short.
    pub fn get(&self, column: usize) -> &str {
        self.ranges.get(column).and_then(|range| self.text.get(range.clone())).map_or("", tidy)
    }

    /// The tidied cells, up to the last that has something.
    pub fn to_vec(&self) -> Vec<String> {
        let used = (0..self.len()).rfind(|&column| !self.get(column).is_empty());
        (0..used.map_or(0, |last| last + 1)).map(|column| self.get(column).to_owned()).collect()
    }
}
