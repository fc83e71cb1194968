//! Takes the words and scores from a table's rows.

use super::{
    entries::{Entries, Skip},
    layout::{ScoreColumn, Table, dropped},
    words::line_entry,
};
use crate::{
    Error, Note,
    format::{
        cells::{is_blank, is_word},
        records::{Record, Records},
        source::Chunk,
    },
    list::NO_SCORE,
    wording::quote,
};

pub(super) struct TableRows<'r, 'a> {
    pub table: &'r mut Table,
    pub entries: &'r mut Entries<'a>,
    /// Tells a spreadsheet's row of totals from the word `total`.
    pub score_sum: &'r mut f64,
}

impl TableRows<'_, '_> {
    /// Returns how many bytes at the chunk's end must come again with the next.
    pub fn read(&mut self, chunk: Chunk) -> Result<usize, Error> {
        let (mut records, mut rest) = (Records::default(), chunk.next_row());
        loop {
            records.word_columns[0] = Some(self.table.column);
            let Some(below) = records.read(rest, self.table.delimiter) else {
                return Ok(rest.text.len());
            };
            match &records.record {
                row if row.has_open_quote => return Err(row.open_quote_error()),
                row if self.follows_header(row) => *self.score_sum = 0.0,
                row => self.read_row(row),
            }
            rest = below.next_row();
        }
    }

    /// Where files were joined, the header comes again, perhaps with its columns in another order.
    /// Returns whether this row is such a one.
    fn follows_header(&mut self, row: &Record) -> bool {
        let Table { column, score, headings, header, .. } = &mut *self.table;
        let is_heading = |cell: &str| headings.iter().any(|its| its.eq_ignore_ascii_case(cell));
        if !is_heading(row.get(*column)) || row.width() < 2 || !row.used().all(is_heading) {
            return row.text.trim_matches(is_blank) == header;
        }
        let moved = |column: usize| {
            row.used().position(|cell| {
                headings.get(column).is_some_and(|its| its.eq_ignore_ascii_case(cell))
            })
        };
        let Some(words) = moved(*column) else { return false };
        if let Some(score) = score {
            score.column = moved(score.column).unwrap_or(usize::MAX);
        }
        (*column, *headings) = (words, row.used().map(Into::into).collect());
        true
    }

    fn read_row(&mut self, row: &Record) {
        let (word, text) = (row.get(self.table.column), row.text.trim());
        if word.is_empty() {
            if is_word(line_entry(text)) {
                let column = self.table.column + 1;
                let cause =
                    || format!("{} was skipped, since column {column} is empty", quote(text));
                self.entries.doubt(|| Note::new(cause()).at(row.line));
            }
            return self.entries.skip(text, Skip::NotWord);
        }
        let score = self.table.score.map(|score| self.score(row, word, score));
        let number = score.filter(|&number| number != NO_SCORE).unwrap_or(0.0);
        if number != 0.0 && number == *self.score_sum && word.eq_ignore_ascii_case("total") {
            self.entries.doubt(|| dropped(row.line, text, "a sum"));
            return self.entries.skip(text, Skip::Title);
        }
        *self.score_sum += number;
        self.entries.add(word, score);
    }

    fn score(&mut self, row: &Record, word: &str, score: ScoreColumn) -> f64 {
        let cell = row.get(score.column);
        let number = score.notation.parse(cell);
        if number.is_none() && !cell.is_empty() && !self.entries.has_doubt && is_word(word) {
            let cause = format!("{} is not a number, so {} has no rank", quote(cell), quote(word));
            self.entries.doubt(|| Note::new(cause).at(row.line));
        }
        number.map_or(NO_SCORE, |number| if score.is_rank { 0.0 - number } else { number })
    }
}
