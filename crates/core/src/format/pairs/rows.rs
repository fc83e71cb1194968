//! Finds the rows of a stream of pairs: past its title, under its headers, or in its JSON.

use super::{
    PairRow,
    json::{self, Ends},
    typed::{is_pair, is_title, plain_ends, two_ends},
};
use crate::{
    Error,
    format::{
        cells::{is_blank, is_comment, is_empty_row, is_word},
        headings::{self, HEADER_ROWS},
        records::{self, Record, Records, SPACE},
        source::{Chunk, Chunks},
    },
    wording::quote,
};

const DELIMITERS: [u8; 5] = [b',', b';', b'\t', b'|', SPACE];

const MAX_TITLES: usize = 3;

/// What a row holds besides its ends.
#[derive(Clone, Copy)]
pub(super) enum Rest<'a> {
    Nothing,
    /// The row's text is JSON.
    Json,
    /// Its cells, under these headings.
    Cells(&'a [String], &'a Record<'a>),
}

struct Header {
    /// In their plain form.
    headings: Vec<String>,
    typed: Vec<String>,
    /// That of the rows below, which need not be the header's own.
    delimiter: u8,
    ends: [usize; 2],
    date: Option<usize>,
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let cells = records::cells(line, delimiter);
            let headings: Vec<String> = cells.iter().map(|cell| headings::plain(cell)).collect();
            let ends = headings::find_ends(&headings)?;
            let date = headings::find(&headings, "date");
            // "From cold to warm" is a title.
            let is_header = delimiter != SPACE || ends[0].abs_diff(ends[1]) == 1;
            is_header.then_some(Self {
                headings,
                typed: cells.iter().map(|cell| cell.trim().to_string()).collect(),
                delimiter,
                ends,
                date,
            })
        })
    }

    /// The header of a file that was joined on, where this `line` is one. `start,end` alone could
    /// be a pair, so it must repeat the header above, or have a further heading that we write.
    fn below(above: Option<&Self>, line: &str) -> Option<Self> {
        let header = headings::may_name_ends(line).then(|| Self::of(line))??;
        let is_ours = headings::find(&header.headings, "steps ladder date").is_some();
        (is_ours || above.is_some_and(|above| above.headings == header.headings)).then_some(header)
    }

    /// Reads the first record of `chunk` at the delimiter that makes words of its ends.
    fn read<'t>(&mut self, records: &mut Records<'t>, chunk: Chunk<'t>) -> Option<Chunk<'t>> {
        records.word_columns = self.ends.map(Some);
        let others = DELIMITERS.into_iter().filter(|&other| other != self.delimiter);
        for delimiter in [self.delimiter].into_iter().chain(others) {
            let rest = records.read(chunk, delimiter)?;
            if self.ends.iter().all(|&column| is_word(records.record.get(column))) {
                self.delimiter = delimiter;
                return Some(rest);
            }
            // A row with the header's shape is a bad row, whatever its notes may hold.
            if delimiter == self.delimiter && records.record.cells.len() >= self.headings.len() {
                return Some(rest);
            }
        }
        records.read(chunk, self.delimiter)
    }
}

pub(super) struct Rows<'a> {
    chunks: Chunks<'a>,
    header: Option<Header>,
    /// Whether the title and the first header are behind.
    is_in_body: bool,
    pub notes: Vec<String>,
}

impl<'a> Rows<'a> {
    pub fn new(chunks: Chunks<'a>) -> Self {
        Self { chunks, header: None, is_in_body: false, notes: Vec::new() }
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
            (self.header, rest) = read_top(chunk, &mut self.notes);
            rest = rest.next_row();
            self.is_in_body = self.header.is_some() || !rest.text.is_empty();
            let first = rest.split_line().map_or("", |(line, _)| line.trim_matches(is_blank));
            if self.header.is_none() && json::starts_document(first) {
                let (unread, first_line) = (rest.text.len(), rest.first_line);
                self.chunks.give_back(unread);
                let text = self.chunks.rest()?.replace('\u{feff}', "");
                return read_document(Chunk { first_line, ..Chunk::whole(&text) }, visit).map(Some);
            }
        }
        let mut records = Records::default();
        while let Some((text, below)) = rest.split_line() {
            let row = PairRow { line: rest.first_line, text, ends: None, date: None };
            let here = std::mem::replace(&mut rest, below);
            if let (None, Some(ends)) = (&self.header, plain_ends(text)) {
                visit(chunk.text, PairRow { ends: Some(ends), ..row }, Rest::Nothing)?;
            } else if is_empty_row(text) || is_comment(text) {
                continue;
            } else if text.trim_start_matches(is_blank).starts_with('{') {
                read_json(chunk.text, row, &mut visit)?;
            } else if let Some(header) = Header::below(self.header.as_ref(), text) {
                self.header = Some(header);
            } else if let Some(header) = self.header.as_mut().filter(|its| its.headings.len() > 2) {
                rest = here;
                let Some(below) = header.read(&mut records, here) else { break };
                rest = below;
                let record = &records.record;
                let ends = Some(header.ends.map(|column| record.get(column)));
                let date = header.date.map(|column| record.get(column));
                let row = PairRow { ends, date: date.filter(|date| !date.is_empty()), ..row };
                visit(chunk.text, row, Rest::Cells(&header.typed, record))?;
            } else {
                let is_reversed = self.header.as_ref().is_some_and(|its| its.ends[0] > its.ends[1]);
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

fn read_document(
    document: Chunk,
    mut visit: impl FnMut(&str, PairRow, Rest) -> Result<(), Error>,
) -> Result<usize, Error> {
    let mut rest = document;
    for text in json::rows(document.without_last_fence())? {
        rest = rest.from(rest.offset_of(text));
        let row = PairRow { line: rest.first_line, text, ends: None, date: None };
        read_json(document.text, row, &mut visit)?;
    }
    Ok(document.text.len())
}

fn read_json(
    chunk: &str,
    row: PairRow,
    visit: &mut impl FnMut(&str, PairRow, Rest) -> Result<(), Error>,
) -> Result<(), Error> {
    let text = row.text.trim_matches(is_blank);
    let json = Ends::parse(text);
    let ends = json.as_ref().map(|json| [&*json.from, &*json.to]);
    let date = json.as_ref().and_then(|json| json.date.as_deref());
    visit(chunk, PairRow { text, ends, date, ..row }, Rest::Json)
}

/// Passes over the title and the header, and returns the header and what follows.
fn read_top<'t>(chunk: Chunk<'t>, notes: &mut Vec<String>) -> (Option<Header>, Chunk<'t>) {
    let rows = chunk.lines().filter(|(_, row)| !is_empty_row(row) && !is_comment(row));
    let rows: Vec<(u64, &str)> = rows.take(HEADER_ROWS).collect();
    let is_json = |row: &str| row.trim_start_matches(is_blank).starts_with(['{', '[']);
    let mut above_json = rows.iter().take_while(|(_, row)| !is_json(row)).enumerate();
    let header = above_json.find_map(|(index, &(_, row))| {
        let header = Header::of(row)?;
        // A spreadsheet pads the rows above its header to the width of the table.
        let is_spreadsheet_title = |row: &str| {
            let delimiter = char::from(header.delimiter);
            let is_padded = header.headings.len() > 2 && row.matches(delimiter).count() > 1;
            header.delimiter != SPACE
                && (is_padded || !row.trim_end_matches(delimiter).contains(delimiter))
        };
        // Below a pair, `source target` is a pair too.
        let is_preamble =
            |&(_, row): &(u64, &str)| !is_pair(row) || is_title(row) || is_spreadsheet_title(row);
        rows[..index].iter().all(is_preamble).then_some((index, header))
    });
    let above = header.as_ref().map_or_else(|| titles(&rows), |header| header.0);
    for &(line, row) in &rows[..above] {
        if header.is_none() || is_pair(row) {
            notes.push(format!("line {line}: {} was taken as a title", quote(row.trim())));
        }
    }
    let start = rows.get(above).map_or(chunk.text.len(), |(_, row)| {
        chunk.offset_of(row) + if header.is_some() { row.len() } else { 0 }
    });
    (header.map(|(_, header)| header), chunk.from(start))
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
