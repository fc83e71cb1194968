//! Pairs of words, a pair to a row: as typed, as a spreadsheet saves them, or as `batch` and
//! `generate` wrote them.

use std::borrow::Cow;

use super::{
    cells::{
        Cells, MAX_CELL_LINES, SPACE, is_blank, is_comment, is_empty_row, is_quote, is_word,
        without_comment,
    },
    source::{Chunk, Chunks, Source},
};
use crate::{Error, wording::quote};

/// The headings of the two ends, without case, spaces or underscores.
const HEADINGS: &[[&str; 2]] = &[
    ["from", "to"],
    ["start", "end"],
    ["start", "target"],
    ["start", "goal"],
    ["start", "finish"],
    ["source", "target"],
    ["begin", "end"],
    ["beginword", "endword"],
    ["startword", "endword"],
    ["word1", "word2"],
];

/// A header stands within this many rows of the top.
const HEADER_ROWS: usize = 6;

const MAX_TITLES: usize = 3;

/// Where the header puts things.
#[derive(Clone, Copy)]
struct Columns {
    delimiter: u8,
    ends: [usize; 2],
    date: Option<usize>,
    width: usize,
}

impl Columns {
    /// Whether there are columns besides the two ends.
    fn is_wide(&self) -> bool {
        self.width > 2
    }
}

/// Reads pairs in bounded memory, giving each batch of rows as soon as it has arrived.
pub struct PairReader<'a> {
    chunks: Chunks<'a>,
    columns: Option<Columns>,
    /// The line of the first row that gets an answer, once the title and header are behind.
    body: Option<u64>,
    /// A row whose quoted cell runs on into the next chunk, and its first line.
    open_row: Option<(u64, String)>,
}

/// Some rows of a stream of pairs.
pub struct PairRows {
    text: String,
    first_line: u64,
    body: u64,
    columns: Option<Columns>,
    notes: Vec<String>,
}

/// A row that should hold a pair.
#[non_exhaustive]
pub struct PairRow<'a> {
    /// The row's line, from 1.
    pub line: u64,
    /// The row as it was written.
    pub text: &'a str,
    /// Its two ends, where it has just two. They may still not be words.
    pub ends: Option<[&'a str; 2]>,
    /// Its date, where it has one.
    pub date: Option<&'a str>,
}

impl<'a> PairReader<'a> {
    /// Waits for the stream's first bytes.
    pub fn new(source: Source<'a>) -> Result<Self, Error> {
        Ok(Self { chunks: source.rows()?, columns: None, body: None, open_row: None })
    }

    /// For a file that is held whole, and so has the limit of a list.
    pub(crate) fn bounded(source: Source<'a>) -> Result<Self, Error> {
        Ok(Self { chunks: source.chunks()?, columns: None, body: None, open_row: None })
    }

    /// The next rows, or `None` at the end of the stream.
    pub fn read(&mut self) -> Result<Option<PairRows>, Error> {
        let held_line = self.open_row.as_ref().map(|&(line, _)| line);
        let mut notes = Vec::new();
        let (first_line, text) = match self.chunks.next()? {
            Some(chunk) => {
                if self.body.is_none() {
                    (self.columns, self.body) = read_top(chunk, &mut notes);
                }
                let text = match self.columns.filter(Columns::is_wide).zip(self.body) {
                    Some((columns, body)) if held_line.is_some() || chunk.text.contains('"') => {
                        join_quoted(chunk, columns, body, &mut self.open_row)
                    }
                    _ => chunk.text.to_owned(),
                };
                (held_line.unwrap_or(chunk.first_line), text)
            }
            None if let Some(never_closed) = self.open_row.take() => never_closed,
            None => return Ok(None),
        };
        let (body, columns) = (self.body.unwrap_or(u64::MAX), self.columns);
        Ok(Some(PairRows { text, first_line, body, columns, notes }))
    }
}

/// Puts a row whose quoted cell has line breaks on its first line, and leaves its others empty.
/// A quote that opens in place of a word, or never closes, joins nothing.
fn join_quoted(
    chunk: Chunk,
    columns: Columns,
    body: u64,
    open_row: &mut Option<(u64, String)>,
) -> String {
    let (mut text, mut cells) = (String::new(), Cells::new(columns.delimiter));
    for (line, piece) in chunk.lines() {
        let (first, above) = open_row.take().unwrap_or((line, String::new()));
        let row = above + piece;
        let cells = cells.split(&row);
        if !cells.is_open {
            text += &row.replace('\n', " ");
            text.extend((first..=line).map(|_| '\n'));
        } else if (body..first + MAX_CELL_LINES).contains(&line)
            && cells.len() <= columns.width
            && !columns.ends.contains(&(cells.len() - 1))
            && !is_comment(&row)
        {
            *open_row = Some((first, row + "\n"));
        } else {
            text += &(row + "\n");
        }
    }
    text
}

/// Passes over the title and the header, and returns the header's columns and the next line.
fn read_top(chunk: Chunk, notes: &mut Vec<String>) -> (Option<Columns>, Option<u64>) {
    let rows = chunk.lines().filter(|(_, row)| !is_empty_row(row) && !is_comment(row));
    let rows: Vec<(u64, &str)> = rows.take(HEADER_ROWS).collect();
    let header = rows.iter().enumerate().find_map(|(index, &(line, row))| {
        let columns = find_columns(row)?;
        let is_single_cell = |row: &str| {
            let cells = Cells::new(columns.delimiter).split(row).to_vec();
            columns.delimiter != SPACE && cells.len() == 1
        };
        // Below a pair, `source target` is a pair too.
        let is_preamble =
            |&(_, row): &(u64, &str)| !is_pair(row) || is_title(row) || is_single_cell(row);
        rows[..index].iter().all(is_preamble).then_some((index, columns, line + 1))
    });
    let above = header.map_or_else(|| titles(&rows), |header| header.0);
    for &(line, row) in &rows[..above] {
        if header.is_none() || is_pair(row) {
            notes.push(format!("line {line}: {} was taken as a title", quote(row.trim())));
        }
    }
    match header {
        Some((_, columns, body)) => (Some(columns), Some(body)),
        None => (None, rows.get(above).map(|&(line, _)| line)),
    }
}

/// How many rows are titles, where there is no header. Rows that are all alike are the body.
fn titles(rows: &[(u64, &str)]) -> usize {
    match rows.iter().take_while(|(_, row)| is_title(row)).count() {
        count if count <= 1 => count,
        count if count <= MAX_TITLES && rows.get(count).is_some_and(|(_, row)| is_pair(row)) => {
            count
        }
        _ => 0,
    }
}

fn is_pair(row: &str) -> bool {
    two_ends(row).is_some_and(|ends| ends.into_iter().all(is_word))
}

fn find_columns(row: &str) -> Option<Columns> {
    [b',', b';', b'\t', b'|', SPACE].into_iter().find_map(|delimiter| {
        let cells = Cells::new(delimiter).split(row).to_vec();
        let plain = |cell: &String| cell.to_lowercase().replace([' ', '_'], "");
        let headings: Vec<String> = cells.iter().map(plain).collect();
        let find = |name: &str| headings.iter().position(|heading| heading == name);
        let ends = HEADINGS.iter().find_map(|&[from, to]| Some([find(from)?, find(to)?]))?;
        // "From cold to warm" is a title.
        (delimiter != SPACE || ends[0].abs_diff(ends[1]) == 1).then(|| Columns {
            delimiter,
            ends,
            date: find("date"),
            width: cells.len(),
        })
    })
}

/// A phrase, or a capitalised word, that is not words of one length between delimiters.
fn is_title(row: &str) -> bool {
    let row = row.trim_matches(|c| is_blank(c) || matches!(c, ',' | ';' | '"'));
    let pieces: Vec<&str> = pieces(row).collect();
    let are_even = |a: &str, b: &str| a.chars().count() == b.chars().count();
    let is_uneven = pieces.iter().any(|piece| !are_even(piece, pieces[0]));
    let is_capitalised = row.starts_with(char::is_uppercase) && row.contains(char::is_lowercase);
    match pieces[..] {
        _ if row.starts_with(['{', '[']) => false,
        [] | [_] => is_capitalised || row.starts_with("sep="),
        [_, _] => is_capitalised && is_uneven && !row.contains([',', ';', '\t', '|', '>', '→']),
        // A pair with something more, as in `cold to warm` and `cold warm 4`, is a bad row.
        [a, "to" | "TO" | "-" | "–", b, ..] if are_even(a, b) => false,
        [a, b, ..] if are_even(a, b) && !is_capitalised => false,
        _ => is_uneven && row.split([',', ';', '\t']).any(|cell| cell.trim().contains(' ')),
    }
}

fn pieces(row: &str) -> impl Iterator<Item = &str> {
    let parts =
        without_comment(row).split(|c| is_blank(c) || matches!(c, ',' | ';' | '|' | '→' | '，'));
    let parts = parts.flat_map(|part| part.split("->"));
    parts.map(|part| part.trim_matches(is_quote)).filter(|part| !part.is_empty())
}

fn two_ends(row: &str) -> Option<[&str; 2]> {
    let mut pieces = pieces(row);
    let ends = [pieces.next()?, pieces.next()?];
    pieces.next().is_none().then_some(ends)
}

/// The usual row: two ASCII words and one separator.
#[inline]
fn plain_ends(row: &str) -> Option<[&str; 2]> {
    let bytes = row.as_bytes();
    let at = bytes.iter().position(|byte| !byte.is_ascii_alphanumeric())?;
    let is_plain = matches!(bytes[at], b' ' | b',' | b'\t' | b';')
        && (1..bytes.len() - 1).contains(&at)
        && bytes[at + 1..].iter().all(u8::is_ascii_alphanumeric);
    is_plain.then(|| [&row[..at], &row[at + 1..]])
}

#[derive(serde::Deserialize)]
struct JsonRow<'a> {
    from: Cow<'a, str>,
    to: Cow<'a, str>,
    date: Option<Cow<'a, str>>,
}

impl PairRows {
    /// Lines that were dropped as a title, but could have been meant as rows.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The size of the rows' text, in bytes.
    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    /// Visits each row but the empty ones, comments, the title and the header.
    pub fn try_for_each<E>(
        &self,
        mut visit: impl FnMut(PairRow) -> Result<(), E>,
    ) -> Result<(), E> {
        let wide = self.columns.filter(Columns::is_wide);
        let is_reversed = self.columns.is_some_and(|columns| columns.ends[0] > columns.ends[1]);
        let in_order = |[a, b]: [_; 2]| if is_reversed { [b, a] } else { [a, b] };
        let mut cells = Cells::new(wide.map_or(SPACE, |columns| columns.delimiter));
        let lines = Chunk { text: &self.text, first_line: self.first_line }.lines();
        for (line, text) in lines.skip_while(|&(line, _)| line < self.body) {
            let row = PairRow { line, text, ends: None, date: None };
            if let (None, Some(ends)) = (wide, plain_ends(text)) {
                visit(PairRow { ends: Some(in_order(ends)), ..row })?;
            } else if is_empty_row(text) || is_comment(text) {
                continue;
            } else if text.trim_start().starts_with('{') {
                let json = serde_json::from_str::<JsonRow>(text).ok();
                let date = json.as_ref().and_then(|json| json.date.as_deref());
                visit(PairRow {
                    ends: json.as_ref().map(|json| [&*json.from, &*json.to]),
                    date,
                    ..row
                })?;
            } else if let Some(columns) = wide {
                let cells = cells.split(text);
                let date =
                    columns.date.map(|column| cells.get(column)).filter(|date| !date.is_empty());
                visit(PairRow {
                    ends: Some(columns.ends.map(|column| cells.get(column))),
                    date,
                    ..row
                })?;
            } else {
                visit(PairRow { ends: two_ends(text).map(in_order), ..row })?;
            }
        }
        Ok(())
    }
}

impl PairRow<'_> {
    /// The error for a row that turned out not to be two words.
    pub fn fault(&self) -> Error {
        let row = quote(self.text.trim());
        Error::at(
            self.line,
            format!(
                "{row} is not two words: write a pair as “cold warm”, or name the columns with a header such as from,to"
            ),
        )
    }
}
