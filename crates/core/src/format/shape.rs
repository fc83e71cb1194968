//! Finds the title, the delimiter and the header of a file, from its first rows. Lists, pairs,
//! clues and lessons differ only in their [`Kind`].

use super::{
    cells::{is_blank, is_row, is_word, line_entry},
    chunks::Chunk,
    headings, json,
    number::is_number,
    records::{self, Record, SPACE, WHOLE},
    typed::after_marker,
};

pub(super) const SAMPLE_ROWS: usize = 100;
const SAMPLE_ROW_BYTES: usize = 2000;
const MAX_TITLE_ROWS: usize = 3;

/// A header stands within this many rows of the top.
const HEADER_ROWS: usize = 6;

/// The first rows of a chunk, with long ones cut short.
pub(super) struct Sample(String, u64);

impl Sample {
    pub fn of(chunk: Chunk) -> Self {
        let is_void = chunk.repeated_line().is_some_and(|(line, _)| !is_row(line.text));
        let mut rows = 0;
        let lines = chunk.lines().take_while(|(_, text)| {
            rows += usize::from(is_row(text));
            rows <= SAMPLE_ROWS && !is_void
        });
        let lines = lines.map(|(_, text)| &text[..text.floor_char_boundary(SAMPLE_ROW_BYTES)]);
        Self(lines.flat_map(|text| [text, "\n"]).collect(), chunk.first_line)
    }

    pub fn rows(&self, delimiter: u8) -> impl Iterator<Item = Record<'_>> {
        records::all(Chunk { first_line: self.1, ..Chunk::whole(&self.0) }, delimiter)
    }
}

/// What a kind of file is known by.
pub(super) struct Kind<'a> {
    /// In order of preference where they do equally well.
    pub delimiters: &'a [u8],
    /// The columns that a row names, if it could be a header.
    pub named: &'a dyn Fn(&Record) -> Option<Vec<usize>>,
    /// Tells a title by itself, where rows are so regular that it can be.
    pub is_title: Option<fn(&str) -> bool>,
    /// Whether a row is a label and then items, which may have delimiters of their own.
    pub has_labels: bool,
}

impl Kind<'_> {
    /// A line as a header, at its own delimiter. Between spaces a single heading is not enough,
    /// since a title may hold one.
    pub fn header<'t>(&self, line: u64, text: &'t str) -> Option<Record<'t>> {
        [b'\t', b';', b',', b'|', SPACE].into_iter().find_map(|delimiter| {
            let row = Record::of(line, text, delimiter);
            let is_told = (self.named)(&row)?.len() > 1 || row.used().all(headings::is_known);
            (delimiter != SPACE || is_told).then_some(row)
        })
    }

    pub fn is_header(&self, row: &Record) -> bool {
        self.header(row.line, row.text).is_some()
    }

    /// The first named column, where the row is several headings and nothing else.
    pub fn first_named(&self, row: &Record) -> Option<usize> {
        row.text.contains([',', ';', '\t', '|', ' ']).then_some(())?;
        let header = self.header(row.line, row.text).filter(|header| header.filled() > 1)?;
        let are_known = header.used().all(|cell| cell.is_empty() || headings::is_known(cell));
        (self.named)(&header)?.first().copied().filter(|_| are_known)
    }

    /// How many rows are a title. Rows that are all alike are the body.
    fn title_rows(&self, rows: &[Record]) -> usize {
        let is_title = |count: usize| {
            let (title, body) = rows.split_at(count);
            let stands_out = |row: &Record| match (self.is_title, body.first()) {
                (Some(_), None) if count > 1 => false,
                (Some(is_title), next) => {
                    is_title(row.text)
                        && next.is_none_or(|next| !is_title(next.text) || self.is_header(next))
                }
                (None, Some(next))
                    if next.follows_gap || (count == 1 && is_bare(row.text, body)) =>
                {
                    is_phrase_unlike(row.text, body)
                }
                (None, _) => false,
            };
            title.iter().all(|row| stands_out(row) && !self.is_header(row))
        };
        (1..=rows.len().min(MAX_TITLE_ROWS)).find(|&count| is_title(count)).unwrap_or(0)
    }
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty())
}

/// With no gap below it, a row with a delimiter, or a word and a score, is more likely an entry.
/// Capitalised headings may stand between delimiters that the `rows` do not use.
fn is_bare(text: &str, rows: &[Record]) -> bool {
    let words = tokens(text).filter(|token| !is_number(token)).count();
    let is_its_own = |mark: char| {
        tokens(text).all(|token| token.starts_with(char::is_uppercase))
            && !rows.iter().any(|row| row.text.contains(mark))
    };
    [',', ';', '\t', '|'].into_iter().all(|mark| !text.contains(mark) || is_its_own(mark))
        && (words > 1 || !tokens(text).any(is_number))
}

/// Whether the text is a phrase, and is capitalised as none of the rows is.
fn is_phrase_unlike(text: &str, rows: &[Record]) -> bool {
    let style = |text| {
        let mut words = tokens(text).filter(|token| token.starts_with(char::is_alphabetic));
        let first = words.next().unwrap_or_default();
        let goes_on_in_lower_case = words.any(|word| word.starts_with(char::is_lowercase));
        let is_capital = first.starts_with(char::is_uppercase);
        is_capital.then_some((first.contains(char::is_lowercase), goes_on_in_lower_case))
    };
    let lengths = || tokens(text).map(|token| token.chars().count());
    text.trim().contains(|c| is_blank(c) && c != '\t')
        && lengths().min() != lengths().max()
        && style(text).is_some_and(|its| rows.iter().all(|row| style(row.text) != Some(its)))
}

/// The start of a file, taken apart.
pub(super) struct Shape<'t> {
    sample: &'t Sample,
    pub title: Vec<Record<'t>>,
    /// The lines below the title, each whole.
    pub lines: Vec<Record<'t>>,
    pub delimiter: u8,
    /// Those lines in cells, less any header and what is above it.
    pub rows: Vec<Record<'t>>,
    pub header: Option<Record<'t>>,
    /// The columns that the header names.
    pub named: Vec<usize>,
    /// In a list of nothing but digits, numbers are the words.
    has_letters: bool,
}

impl<'t> Shape<'t> {
    /// Finds the title and the delimiter. [`Self::take_header`] comes next, for a table.
    pub fn find(sample: &'t Sample, kind: &Kind) -> Self {
        let mut title: Vec<Record> = sample.rows(WHOLE).collect();
        let mut lines = title.split_off(kind.title_rows(&title));
        // Below a second header, the columns may be in another order.
        let mut headers = (0..lines.len()).filter(|&at| kind.first_named(&lines[at]).is_some());
        let first = headers.next().filter(|&first| first < HEADER_ROWS);
        let second = first.and_then(|first| headers.find(|&second| second > first + 1));
        lines.truncate(second.unwrap_or(usize::MAX));
        let has_letters = lines.iter().any(|row| row.text.contains(char::is_alphabetic));
        let (rows, header, named) = Default::default();
        let mut shape =
            Self { sample, title, lines, delimiter: WHOLE, rows, header, named, has_letters };
        let is_json = shape.lines.first().is_some_and(|row| row.text.starts_with("{\""));
        let delimiter = match kind.has_labels {
            _ if is_json => WHOLE,
            true => shape.first_delimiter(kind),
            false => shape.best_delimiter(kind),
        };
        shape.split(delimiter, kind);
        shape
    }

    pub fn split(&mut self, delimiter: u8, kind: &Kind) {
        if delimiter == WHOLE && kind.delimiters.contains(&WHOLE) {
            (self.delimiter, self.rows) = (WHOLE, self.lines.clone());
            return;
        }
        let [first, last] = [self.lines.first(), self.lines.last()].map(|row| Some(row?.line));
        let rows =
            self.sample.rows(delimiter).filter(|row| (first..=last).contains(&Some(row.line)));
        (self.delimiter, self.rows) = (delimiter, rows.collect());
        // A header that was typed above the rows may have another delimiter than they do.
        for (index, row) in self.rows.iter_mut().enumerate().take(HEADER_ROWS) {
            if (row.width() == 1 || (delimiter == SPACE && index == 0))
                && let Some(own) = kind.header(row.line, row.text)
            {
                *row = Record { follows_gap: row.follows_gap, ..own };
            }
        }
    }

    /// What ends the first cell of the header, or else of the first row. A spreadsheet's tab counts
    /// wherever it is, since a label may hold any of the others.
    fn first_delimiter(&self, kind: &Kind) -> u8 {
        let header = self.lines.iter().take(HEADER_ROWS).find(|row| kind.is_header(row));
        let text = header.or(self.lines.first()).map_or("", |row| row.text);
        let quoted = text.strip_prefix('"').and_then(|rest| rest.split_once('"'));
        let mut after_label = quoted.map_or(text, |(_, rest)| rest).bytes();
        let earliest = after_label.find(|byte| kind.delimiters.contains(byte));
        if text.contains('\t') { b'\t' } else { earliest.unwrap_or(kind.delimiters[0]) }
    }

    /// The delimiter under which the most rows have a word in one column.
    fn best_delimiter(&mut self, kind: &Kind) -> u8 {
        let is_lone = |row: &&Record| is_word(line_entry(row.text));
        let whole = self.lines.iter().filter(is_lone).count();
        let whole = if kind.delimiters.contains(&WHOLE) { whole } else { 0 };
        if 2 * whole > self.lines.len() {
            return WHOLE;
        }
        // A header may have been typed above rows from elsewhere, so it only says where to look.
        let header = self.lines.iter().take(HEADER_ROWS).position(|row| kind.is_header(row));
        let headed = header.and_then(|at| kind.first_named(&self.lines[at]));
        let header = header.filter(|at| at + 1 < self.lines.len()).map(|at| self.lines[at].clone());
        let scores = kind.delimiters.iter().rev().filter_map(|&delimiter| {
            self.split(delimiter, kind);
            let is_split = |row: &&Record| {
                row.filled() > 1 && header.as_ref().is_none_or(|header| header.line != row.line)
            };
            let rows: Vec<&Record> = self.rows.iter().filter(is_split).collect();
            let words = |column| rows.iter().filter(|row| self.is_word(row.get(column))).count();
            let score = |column| words(column) * if headed == Some(column) { 2 } else { 1 };
            let best = (0..self.width()).map(|column| (score(column), column == 0)).max()?;
            Some((best, delimiter))
        });
        // Spaces also stand in titles and definitions, so they must win clearly.
        let best = scores.max_by_key(|&((score, is_first), delimiter)| {
            (score * if delimiter == SPACE { 3 } else { 4 }, is_first && delimiter != SPACE)
        });
        let own = header.filter(|_| whole == 0).and_then(|row| kind.header(row.line, row.text));
        match (best, own) {
            (Some(((score, _), delimiter)), _) if score >= whole.max(1) => delimiter,
            (_, own) => own.filter(|own| own.cells.len() > 1).map_or(WHOLE, |own| own.delimiter),
        }
    }

    /// Takes off the row that names columns, if one does, and all above it as a title.
    pub fn take_header(&mut self, kind: &Kind) {
        let tops = self.rows.iter().take(HEADER_ROWS).take_while(|row| !json::starts(row.text));
        let headers = tops.enumerate().filter_map(|(index, row)| {
            let named = (kind.named)(row).filter(|named| self.is_header(index, named))?;
            let known = row.used().filter(|cell| headings::is_known(cell)).count();
            Some(((row.filled() > 1, known), index, named))
        });
        // A title such as `Spelling` names a column too, but less well.
        let best = headers.min_by_key(|&(known, ..)| std::cmp::Reverse(known));
        if let Some((_, index, named)) = best {
            self.named = named;
            self.set_header(index);
        }
    }

    /// Whether a row with the right names is a header, and not an entry like those round it.
    fn is_header(&self, index: usize, named: &[usize]) -> bool {
        let (above, row, below) = (&self.rows[..index], &self.rows[index], &self.rows[index + 1..]);
        let is_entry = |above: &Record| {
            let above = Record::of(above.line, above.text, row.delimiter);
            let lacks_number = |at| is_numeric(below, at) && !is_number(above.get(at));
            let is_like_it = match named.len() {
                2 => above.width() == 2 && (row.width() == 2 || above.cells.len() == 2),
                1 if row.follows_gap => false,
                _ => above.filled() >= row.filled() && !(0..row.width()).any(lacks_number),
            };
            is_like_it && named.iter().all(|&at| self.is_word(above.get(at)))
        };
        let has_score = |at| is_number(row.get(at)) && is_numeric(&self.rows[index..], at);
        // In a title such as `my spelling words`, the heading has nothing below it.
        let heads_cells = below.is_empty()
            || (self.delimiter != SPACE && row.filled() > 2)
            || named.iter().all(|&at| column(below, at).next().is_some());
        !above.iter().any(is_entry)
            && (named.len() == 2 || (heads_cells && !(0..row.width()).any(has_score)))
    }

    /// A row that names no column is a header if it has text above a column of numbers, is
    /// capitalised where the rows below are not, or is the widest and speaks of words.
    pub fn take_unnamed_header(&mut self) {
        let Some(index) = self.rows.iter().position(|row| row.filled() > 1) else { return };
        let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
        let heads_numbers = |(at, cell): (usize, &str)| {
            !cell.is_empty() && !is_number(cell) && is_numeric(below, at)
        };
        let is_capitalised = |row: &Record| row.used().all(|c| c.starts_with(char::is_uppercase));
        let is_widest = below.iter().all(|other| other.width() < row.width());
        let stands_out = (is_capitalised(row) && !below.iter().any(is_capitalised))
            || (is_widest && row.used().any(headings::names_words));
        if !below.is_empty() && (stands_out || row.used().enumerate().any(heads_numbers)) {
            self.set_header(index);
        }
    }

    pub fn set_header(&mut self, index: usize) {
        self.title.extend(self.rows.drain(..=index));
        self.header = self.title.pop();
    }

    /// The first line that can hold an entry.
    pub fn first_line(&self) -> u64 {
        self.header.as_ref().or(self.title.last()).map_or(0, |row| row.line + 1)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.get(column))
    }

    pub fn width(&self) -> usize {
        self.rows.iter().chain(&self.header).map(Record::width).max().unwrap_or(0)
    }

    pub fn is_word(&self, cell: &str) -> bool {
        is_word(after_marker(cell).unwrap_or(cell)) && !(self.has_letters && is_number(cell))
    }
}

/// The cells of a column that have something.
pub(super) fn column<'r>(rows: &'r [Record], at: usize) -> impl Iterator<Item = &'r str> + Clone {
    rows.iter().map(move |row| row.get(at)).filter(|cell| !cell.is_empty())
}

pub(super) fn is_numeric(rows: &[Record], at: usize) -> bool {
    2 * column(rows, at).filter(|cell| is_number(cell)).count() > column(rows, at).count()
}
