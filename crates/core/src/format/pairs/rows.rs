//! Finds the rows of a stream of pairs: typed, under their headers, or in JSON.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::typed::{is_pair, is_title, ladder, plain_ends, two_ends};
use crate::{
    Error, Note,
    format::{
        cells::{is_blank, is_row, is_word},
        chunks::{Chunk, Chunks},
        headings, json,
        records::{Record, Records, SPACE, WHOLE},
        shape::{Kind, Sample, Shape},
        table::{ABSENT, Table},
    },
    wording::quote,
};

const PAIRS: Kind =
    Kind { delimiters: b",;\t| ", named: &named, is_title: Some(is_title), has_labels: false };

/// Pairs, or a table whose rows have no ends.
const ANY_ROWS: Kind = Kind { named: &|row| named(row).or_else(|| named_otherwise(row)), ..PAIRS };

/// `ladder, madder` is a pair, so a header has a second known heading, or is unlike any row.
fn named_otherwise(row: &Record) -> Option<Vec<usize>> {
    let plain = headings::all_plain(row.used());
    let count =
        |names: &str| names.split(' ').filter(|name| plain.iter().any(|it| it == name)).count();
    let own = count(headings::WITHOUT_ENDS);
    let is_even = plain.iter().all(|heading| heading.len() == plain[0].len());
    let is_unlike_rows = row.delimiter != SPACE && !is_even && ladder(row.text).is_none();
    let is_told = plain.len() == 1 || count(headings::BESIDE_THOSE) > 0 || is_unlike_rows;
    // Rows of ladders alone may stand under any name for them.
    let is_lone = plain.len() == 1 && count("ladders chain chains") > 0;
    (is_lone || (own > 0 && is_told)).then(Vec::new)
}

fn named(row: &Record) -> Option<Vec<usize>> {
    let [from, to] = headings::find_ends(&headings::all_plain(row.used()))?;
    // "From cold to warm" is a title.
    (row.delimiter != SPACE || from.abs_diff(to) == 1).then(|| vec![from, to])
}

/// Picks the two ends and the date.
fn table(header: &Record) -> Table {
    let date = headings::find(&headings::all_plain(header.used()), "date").unwrap_or(ABSENT);
    let ends = named(header).unwrap_or(vec![ABSENT; 2]);
    Table::new(header.delimiter, Some(header), &ends, &[date])
}

/// The table of a file that was joined on, where this line heads one. `start,end` alone could be a
/// pair, so it must repeat the header above, or have a further heading that we write.
fn joined_table(above: Option<&Table>, line: &str) -> Option<Table> {
    let below = table(&headings::may_name_ends(line).then(|| PAIRS.header(0, line))??);
    let plain = |table: &Table| headings::all_plain(table.headings.iter().map(String::as_str));
    let is_ours = headings::find(&plain(&below), "steps ladder date").is_some();
    (is_ours || above.map(plain) == Some(plain(&below))).then_some(below)
}

/// Reads a record at the delimiter that makes words of its ends, since rows may have been typed
/// below a spreadsheet's.
fn read_record<'t>(table: &mut Table, to: &mut Records<'t>, from: Chunk<'t>) -> Option<Chunk<'t>> {
    let usual = table.delimiter;
    for &delimiter in [&usual].into_iter().chain(PAIRS.delimiters) {
        let rest = table.split(to, from, delimiter)?;
        // A row with the header's shape is a bad row, whatever its notes may hold.
        if (delimiter == usual && to.record.cells.len() >= table.headings.len())
            || table.columns[..2].iter().all(|&end| is_word(to.record.get(end)))
        {
            table.delimiter = delimiter;
            return Some(rest);
        }
    }
    table.split(to, from, usual)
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

impl PairRow<'_> {
    /// The error for a row that turned out not to be two words.
    pub fn fault(&self) -> Error {
        let remedy = match self.text.trim_start().starts_with(['{', '[']) {
            true => r#"write a pair in JSON as {"from":"cold","to":"warm"}"#,
            false => {
                "write a pair as “cold warm”, or name the columns with a header such as from,to"
            }
        };
        Error::at(self.line, format!("{} is not two words: {remedy}", quote(self.text.trim())))
    }
}

/// What a row holds besides its ends.
#[derive(Clone, Copy)]
pub(super) enum Rest<'a> {
    Nothing,
    /// The row's text is JSON.
    Json,
    /// Its cells, under these headings.
    Cells(&'a [String], &'a Record<'a>),
}

pub(super) struct Rows<'a> {
    chunks: Chunks<'a>,
    /// Whether tables with no ends are looked for too.
    takes_any: bool,
    table: Option<Table>,
    /// Whether the title and the first header are behind.
    is_in_body: bool,
    pub notes: Vec<Note>,
}

impl<'a> Rows<'a> {
    pub fn new(chunks: Chunks<'a>, takes_any: bool) -> Self {
        Self { chunks, takes_any, table: None, is_in_body: false, notes: Vec::new() }
    }

    /// Visits the rows that have arrived, each with the text that they all lie in. Returns how
    /// many bytes they took, or `None` at the end of the stream.
    pub fn read(
        &mut self,
        mut visit: impl FnMut(&str, PairRow, Rest) -> Result<(), Error>,
    ) -> Result<Option<usize>, Error> {
        let Some(chunk) = self.chunks.next()? else { return Ok(None) };
        let mut rest = chunk;
        if !self.is_in_body {
            let (sample, kind) =
                (Sample::of(chunk), if self.takes_any { &ANY_ROWS } else { &PAIRS });
            let mut shape = Shape::find(&sample, kind);
            shape.take_header(kind);
            self.table = shape.header.as_ref().map(table);
            // With no ends to tell each row's delimiter by, the first rows settle it.
            if let Some(table) = self.table.as_mut().filter(|its| its.delimiter == SPACE)
                && table.columns[0] == ABSENT
                && shape.delimiter != WHOLE
            {
                table.delimiter = shape.delimiter;
            }
            for row in shape.title.iter().filter(|row| {
                self.table.is_none() || is_pair(row.text) || ladder(row.text).is_some()
            }) {
                let cause = format!("{} was taken as a title, and skipped", quote(row.text.trim()));
                self.notes.push(Note::new(cause).at(row.line));
            }
            rest = chunk.at_line(shape.first_line()).next_row();
            self.is_in_body = self.table.is_some() || !rest.text.is_empty();
            let first = rest.split_line().map_or("", |(line, _)| line.trim_matches(is_blank));
            if self.table.is_none() && starts_document(first) {
                let (unread, first_line) = (rest.text.len(), rest.first_line);
                self.chunks.give_back(unread);
                let all = self.chunks.rest()?.replace('\u{feff}', "");
                for (line, text) in
                    json::rows(Chunk { first_line, ..Chunk::whole(&all) }, has_ends)?
                {
                    read_json(&all, PairRow { line, text, ends: None, date: None }, &mut visit)?;
                }
                return Ok(Some(all.len()));
            }
        }
        let mut records = Records::default();
        while let Some((text, below)) = rest.split_line() {
            let row = PairRow { line: rest.first_line, text, ends: None, date: None };
            let here = std::mem::replace(&mut rest, below);
            if let (None, Some(ends)) = (&self.table, plain_ends(text)) {
                visit(chunk.text, PairRow { ends: Some(ends), ..row }, Rest::Nothing)?;
            } else if !is_row(text) {
                continue;
            } else if text.trim_start_matches(is_blank).starts_with('{') {
                read_json(chunk.text, row, &mut visit)?;
            } else if let Some(table) = joined_table(self.table.as_ref(), text) {
                self.table = Some(table);
            } else if let Some(table) = self.table.as_mut().filter(|its| has_cells(its)) {
                rest = here;
                let Some(below) = read_record(table, &mut records, here) else { break };
                rest = below;
                let [from, to, date] = [0, 1, 2].map(|at| records.record.get(table.columns[at]));
                let date = Some(date).filter(|date| !date.is_empty());
                let cells = Rest::Cells(&table.headings, &records.record);
                visit(chunk.text, PairRow { ends: Some([from, to]), date, ..row }, cells)?;
            } else {
                let is_reversed = self.table.as_ref().is_some_and(|its| its.columns[0] == 1);
                let ends = plain_ends(text).or_else(|| two_ends(text));
                let ends = ends.map(|[a, b]| if is_reversed { [b, a] } else { [a, b] });
                visit(chunk.text, PairRow { ends, ..row }, Rest::Nothing)?;
            }
        }
        let (bytes, unread) = (chunk.text.len(), rest.text.len());
        self.chunks.give_back(unread);
        Ok(Some(bytes - unread))
    }
}

/// Under a header of just two ends, or just a ladder, rows are read as if typed.
fn has_cells(table: &Table) -> bool {
    table.headings.len() > if table.columns[0] == ABSENT { 1 } else { 2 }
}

/// Whether a file that starts with this line is one JSON document, and not a row a line.
fn starts_document(line: &str) -> bool {
    line.starts_with('[') || line == "{" || (json::array_of_rows(line).is_some() && !has_ends(line))
}

fn has_ends(row: &str) -> bool {
    row.starts_with('{') && Ends::of(row).is_some()
}

#[derive(serde::Deserialize)]
struct Ends<'a> {
    #[serde(borrow)]
    from: Cow<'a, str>,
    #[serde(borrow)]
    to: Cow<'a, str>,
    date: Option<Cow<'a, str>>,
}

impl<'a> Ends<'a> {
    /// From an array of two words, or an object whose keys could head a table of pairs.
    fn of(row: &'a str) -> Option<Self> {
        // The row that this crate writes is read without looking at its other keys.
        if let Some(own) = row.starts_with('{').then(|| serde_json::from_str(row).ok()).flatten() {
            return Some(own);
        }
        let members = json::members(serde_json::from_str::<&RawValue>(row).ok()?.get());
        let keys = headings::all_plain(members.iter().map(|(key, _)| &**key));
        let [from, to] = if keys == ["", ""] { [0, 1] } else { headings::find_ends(&keys)? };
        let text = |at: usize| json::text(members[at].1);
        Some(Self {
            from: text(from)?,
            to: text(to)?,
            date: headings::find(&keys, "date").and_then(text),
        })
    }
}

fn read_json(
    chunk: &str,
    row: PairRow,
    visit: &mut impl FnMut(&str, PairRow, Rest) -> Result<(), Error>,
) -> Result<(), Error> {
    let text = row.text.trim_matches(is_blank);
    let json = Ends::of(text);
    let ends = json.as_ref().map(|json| [&*json.from, &*json.to]);
    let date = json.as_ref().and_then(|json| json.date.as_deref());
    visit(chunk, PairRow { text, ends, date, ..row }, Rest::Json)
}
