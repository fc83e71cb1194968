//! Takes the entries from a list's lines, once its form is known.

use super::{
    ListOptions, ListReport,
    detect::Form,
    entries::{self, Entries},
    hunspell::Affixes,
    line_entry, scan, split_label,
    table::Table,
    word_entries,
};
use crate::{
    ALL_LENGTHS, Error, Lengths, WordList,
    format::{
        cells::{Cells, MAX_CELL_LINES, SPACE, is_blank, is_comment, is_empty_row, is_word, tidy},
        source::Chunk,
    },
    list::NO_SCORE,
    wording::quote,
};

pub(super) struct Reader<'a> {
    form: Form,
    first_line: u64,
    entries: Entries<'a>,
    options: &'a ListOptions,
    cells: Cells,
    affixes: Affixes,
    /// A row whose quoted cell runs on into the next line, and where it began.
    open_row: Option<(u64, String)>,
    /// Tells a spreadsheet's row of totals from the word `total`.
    score_sum: f64,
    /// Only the first doubtful row is noted, and the first label.
    has_noted: bool,
    has_label: bool,
}

impl<'a> Reader<'a> {
    pub fn new(
        form: Form,
        first_line: u64,
        entries: Entries<'a>,
        options: &'a ListOptions,
        affixes: Affixes,
    ) -> Self {
        let cells =
            Cells::new(if let Form::Table(table) = &form { table.delimiter } else { SPACE });
        Self {
            form,
            first_line,
            entries,
            options,
            cells,
            affixes,
            open_row: None,
            score_sum: 0.0,
            has_noted: false,
            has_label: false,
        }
    }

    pub fn read(&mut self, chunk: Chunk) -> Result<(), Error> {
        // Copies of one line add no word, so an endless stream of them soon meets the limit.
        if let Some((line, copies)) = chunk.repeated_line()
            && line.first_line >= self.first_line
            && self.open_row.is_none()
        {
            let before = self.entries.report.counts();
            self.read_lines(line)?;
            if self.open_row.is_none() {
                self.entries.report.repeat_since(before, copies - 1);
                return Ok(());
            }
            self.open_row = None;
        }
        self.read_lines(chunk)
    }

    fn read_lines(&mut self, chunk: Chunk) -> Result<(), Error> {
        let (&shortest, &longest) = (self.options.lengths.start(), self.options.lengths.end());
        let can_scan = matches!(self.form, Form::Lines)
            && (1..=longest).contains(&shortest)
            && ALL_LENGTHS.contains(&longest)
            && self.options.lengths != ALL_LENGTHS;
        for (line, text) in chunk.lines() {
            if can_scan && self.entries.has_word {
                let start = text.as_ptr() as usize - chunk.text.as_ptr() as usize;
                self.scan(
                    Chunk { text: &chunk.text[start..], first_line: line, ..chunk },
                    shortest..=longest,
                );
                break;
            }
            if line >= self.first_line {
                self.read_line(line, text)?;
            }
        }
        Ok(())
    }

    fn scan(&mut self, chunk: Chunk, lengths: Lengths) {
        let (text, skips_capitalized) = (chunk.text, self.options.skip_capitalized);
        let (mut found, length) = (scan::scan(text.as_bytes(), lengths.clone()), *lengths.end());
        if *lengths.start() < length {
            // The short ways below need to know each line's length.
            found.entries -= found.plain_ends.len() as u64;
            found.odd_ends.extend(found.plain_ends.drain(..).chain(found.accented_ends.drain(..)));
        }
        self.entries.report.entries += found.entries;
        self.entries.report.not_words.count += found.not_words;
        let builder = &mut self.entries.builder;
        for end in found.accented_ends {
            if !skips_capitalized
                && (builder.push_known_letters(&text.as_bytes()[..end], length)
                    || builder.push_of_length(scan::line_ending_at(text, end), length))
            {
                self.entries.report.entries += 1;
            } else {
                found.odd_ends.push(end);
            }
        }
        for end in found.odd_ends {
            self.read_lone_entry(scan::line_ending_at(text, end), || chunk.line_at(end));
        }
        if skips_capitalized {
            found.plain_ends.retain(|&end| !entries::is_capitalized(&text[end - length..end]));
        }
        let pending = self.entries.builder.pending(length);
        pending
            .table
            .extend_ascii(text.as_bytes(), found.plain_ends.iter().map(|end| end - length));
        pending.dedup_if_due();
    }

    fn read_line(&mut self, line: u64, text: &str) -> Result<(), Error> {
        match self.form {
            // A stray carriage return ends a line here as it does in a scan.
            Form::Lines => text.split('\r').for_each(|text| self.read_lone_entry(text, || line)),
            Form::Table(_) if self.open_row.is_some() => self.read_row(line, text)?,
            _ if is_comment(text) || is_empty_row(text) => {}
            Form::Table(_) => self.read_row(line, text)?,
            Form::Words { by_spaces } => self.read_words(line, text, by_spaces),
            Form::Hunspell | Form::Json => match self.affixes.stem(text) {
                (stem, true) => self.entries.add(&stem, None),
                (stem, false) => self.entries.skip_marked(&stem),
            },
        }
        Ok(())
    }

    fn read_words(&mut self, line: u64, text: &str, by_spaces: bool) {
        let (label, words) = split_label(text);
        if label.contains(char::is_alphabetic) && !std::mem::replace(&mut self.has_label, true) {
            let note =
                format!("line {line}: {} was taken as a label, not as an entry", quote(label));
            self.entries.report.notes.push(note);
        }
        for entry in word_entries(words, by_spaces) {
            self.entries.add(entry, None);
            let joins_words = |c| is_blank(c) || matches!(c, ':' | '=' | '/' | '&' | '.');
            if !self.has_noted
                && entry.contains(joins_words)
                && entry.split(joins_words).any(is_word)
            {
                self.note(line, format!("{} was skipped, since it is not one word", quote(entry)));
            }
        }
    }

    fn read_lone_entry(&mut self, text: &str, line: impl Fn() -> u64) {
        if !text.bytes().any(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric())
            && !text.contains(is_blank)
        {
            return self.entries.add(text, None);
        }
        if is_comment(text) {
            return;
        }
        let entry = line_entry(text);
        self.entries.add(entry, None);
        if !self.has_noted && is_row_of_words(entry) {
            self.note(
                line(),
                format!("{} was skipped, since the list starts with a word a line", quote(entry)),
            );
        }
    }

    fn note(&mut self, line: u64, note: String) {
        self.has_noted = true;
        self.entries.report.notes.push(format!("line {line}: {note}"));
    }

    fn read_row(&mut self, line: u64, text: &str) -> Result<(), Error> {
        let Form::Table(Table { column, score, delimiter, .. }) = self.form else { return Ok(()) };
        let (first_line, joined) = match self.open_row.take() {
            Some((first_line, above)) => (first_line, Some(above + "\n" + text)),
            None => (line, None),
        };
        let cells = self.cells.split(joined.as_deref().unwrap_or(text));
        if cells.is_open {
            // A stray quote in place of a word is an entry like any other that is not one.
            let is_stray = |text: &str| {
                text.trim_start_matches('"').starts_with(char::from(delimiter))
                    || cells.get(column).contains(char::from(delimiter))
            };
            if cells.len() == column + 1
                && joined.is_none()
                && (is_stray(text) || cells.get(column).is_empty())
            {
                self.entries.add(text, None);
                return Ok(());
            }
            self.open_row = Some((first_line, joined.unwrap_or_else(|| text.into())));
            return if line - first_line < MAX_CELL_LINES {
                Ok(())
            } else {
                Err(unclosed(first_line))
            };
        }
        let (word, mut doubt) = (cells.get(column), None);
        let score = score.map(|score| {
            match (cells.get(score.column), score.notation.parse(cells.get(score.column))) {
                (_, Some(number)) => {
                    if score.is_rank {
                        0.0 - number
                    } else {
                        number
                    }
                }
                (text, None) => {
                    if !self.has_noted && !text.is_empty() && is_word(word) {
                        doubt = Some(format!(
                            "{} is not a number, so {} has no rank",
                            quote(text),
                            quote(word)
                        ));
                    }
                    NO_SCORE
                }
            }
        });
        let number = score.filter(|&number| number != NO_SCORE).unwrap_or(0.0);
        if number != 0.0 && number == self.score_sum && word.eq_ignore_ascii_case("total") {
            self.note(line, format!("{} was taken as a sum, not as an entry", quote(text.trim())));
            return Ok(());
        }
        self.score_sum += number;
        if word.is_empty() && !self.has_noted && is_word(line_entry(text)) {
            doubt = Some(format!(
                "{} was skipped, since column {} is empty",
                quote(text.trim()),
                column + 1
            ));
        }
        self.entries.add(word, score);
        if let Some(doubt) = doubt {
            self.note(first_line, doubt);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(WordList, ListReport), Error> {
        match self.open_row {
            Some((line, _)) => Err(unclosed(line)),
            None => self.entries.finish(),
        }
    }
}

/// A table's row, or words of one length side by side, as opposed to a phrase such as `ice cream`.
fn is_row_of_words(entry: &str) -> bool {
    let mut words = entry.split(' ').map(|word| is_word(word).then(|| word.chars().count()));
    entry.split_once([',', ';', '\t']).is_some_and(|(first, _)| is_word(tidy(first)))
        || (entry.contains(' ')
            && matches!([words.next(), words.next(), words.next()], [a @ Some(Some(_)), b, c] if a == b && b == c))
}

fn unclosed(line: u64) -> Error {
    Error::at(line, "a quote opens a cell here and is never closed: close it, or take it out")
}
