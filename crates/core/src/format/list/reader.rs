//! Takes the entries from a list's lines, once its layout is known.

use super::{
    entries::{self, Entries, ListReport, Skip},
    hunspell::Affixes,
    layout::{Form, Layout, dropped},
    scan,
    table_rows::TableRows,
    words::{line_entry, split_label, word_entries},
};
use crate::{
    ALL_LENGTHS, Error, Lengths, Note, Remedy, Setting, WordList,
    format::{
        cells::{is_blank, is_comment, is_empty_row, is_word, tidy},
        source::Chunk,
    },
    wording::quote,
};

pub(super) struct Reader<'a> {
    form: Form,
    first_line: u64,
    entries: Entries<'a>,
    affixes: Affixes,
    /// The sum of a table's scores so far.
    score_sum: f64,
    /// The last entry of a list that has a word a line under a header.
    last_entry: String,
}

impl<'a> Reader<'a> {
    pub fn new(layout: Layout, mut entries: Entries<'a>, affixes: Affixes) -> Self {
        let Layout { form, first_line, titles, notes } = layout;
        entries.report.form = form.describe();
        titles.iter().for_each(|title| entries.skip(title.trim(), Skip::Title));
        notes.into_iter().for_each(|note| entries.note(note));
        Self { form, first_line, entries, affixes, score_sum: 0.0, last_entry: String::new() }
    }

    /// Returns how many bytes at the chunk's end must come again with the next.
    pub fn read(&mut self, mut chunk: Chunk) -> Result<usize, Error> {
        while chunk.first_line < self.first_line
            && let Some((_, rest)) = chunk.split_line()
        {
            chunk = rest;
        }
        // Copies of one line add no word, so an endless stream of them soon meets the limit.
        if let Some((line, copies)) = chunk.repeated_line() {
            let before = self.entries.report.counts;
            if self.read_rows(Chunk { is_last: false, ..line })? == 0 {
                self.entries.report.counts.repeat_since(before, copies - 1);
                return Ok(0);
            }
        }
        self.read_rows(chunk)
    }

    fn read_rows(&mut self, chunk: Chunk) -> Result<usize, Error> {
        let rows = || chunk.lines().filter(|(_, text)| !is_comment(text) && !is_empty_row(text));
        match &mut self.form {
            Form::Table(table) => {
                let (entries, score_sum) = (&mut self.entries, &mut self.score_sum);
                return TableRows { table, entries, score_sum }.read(chunk);
            }
            Form::Lines { header: None } => self.read_lines(chunk),
            Form::Lines { header: Some(header) } => {
                let header = header.clone();
                self.read_headed_lines(chunk, &header);
            }
            &mut Form::Words { by_spaces } => {
                rows().for_each(|(line, text)| self.read_words(line, text, by_spaces));
            }
            Form::Hunspell => rows().for_each(|(_, text)| match self.affixes.stem(text) {
                (stem, true) => self.entries.add(&stem, None),
                (stem, false) => self.entries.skip(&stem, Skip::MarkedAsNoWord),
            }),
        }
        Ok(0)
    }

    fn read_lines(&mut self, chunk: Chunk) {
        let lengths = self.entries.options.lengths.clone();
        let can_scan = (1..=*lengths.end()).contains(lengths.start())
            && ALL_LENGTHS.contains(lengths.end())
            && lengths != ALL_LENGTHS;
        for (line, text) in chunk.lines() {
            if can_scan && self.entries.has_word {
                let text = &chunk.text[chunk.offset_of(text)..];
                return self.scan(Chunk { text, first_line: line, ..chunk }, lengths);
            }
            // A stray carriage return ends a line here as it does in a scan.
            text.split('\r').for_each(|text| self.read_lone_entry(text, || line));
        }
    }

    /// The header comes again where files were joined. `word` is a word too, though, so it is kept
    /// where it has its place in alphabetical order.
    fn read_headed_lines(&mut self, chunk: Chunk, header: &str) {
        let last_entry = |text: &str| {
            text.trim_end().lines().next_back().map(|line| line_entry(line).to_owned())
        };
        let mut rest = chunk;
        while let Some(at) = memchr::memmem::find(rest.text.as_bytes(), header.as_bytes()) {
            let start = rest.text[..at].rfind('\n').map_or(0, |end| end + 1);
            let (above, here) = (Chunk { text: &rest.text[..start], ..rest }, rest.from(start));
            let Some((text, below)) = here.split_line() else { break };
            self.read_lines(above);
            let entry = line_entry(text);
            let before = std::mem::replace(&mut self.last_entry, entry.into());
            let before = last_entry(above.text).unwrap_or(before);
            let is_in_order = *before < *entry && before.chars().next() == entry.chars().next();
            if entry == header && !is_in_order {
                let remedy = Remedy::setting_to(Setting::Add, entry).detail("if it is one");
                let note = || dropped(here.first_line, text, "the header again").remedy(remedy);
                self.entries.doubt(note);
            } else {
                self.read_lone_entry(text, || here.first_line);
            }
            rest = below;
        }
        self.read_lines(rest);
        if let Some(last) = last_entry(rest.text) {
            self.last_entry = last;
        }
    }

    fn scan(&mut self, chunk: Chunk, lengths: Lengths) {
        let (text, skips_capitalized) = (chunk.text, self.entries.options.skip_capitalized);
        let (mut found, length) = (scan::scan(text.as_bytes(), lengths.clone()), *lengths.end());
        if *lengths.start() < length {
            // The short ways below need to know each line's length.
            found.entries -= found.plain_ends.len() as u64;
            found.odd_ends.extend(found.plain_ends.drain(..).chain(found.accented_ends.drain(..)));
        }
        self.entries.report.counts.entries += found.entries;
        self.entries.report.counts.skipped[Skip::NotWord as usize] += found.not_words;
        let builder = &mut self.entries.builder;
        for end in found.accented_ends {
            if !skips_capitalized
                && (builder.push_known_letters(&text.as_bytes()[..end], length)
                    || builder.push_of_length(scan::line_ending_at(text, end), length))
            {
                self.entries.report.counts.entries += 1;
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

    fn read_words(&mut self, line: u64, text: &str, by_spaces: bool) {
        let (label, words) = split_label(text);
        if label.contains(char::is_alphabetic) {
            if self.entries.report.counts.skipped[Skip::Label as usize] == 0 {
                self.entries.note(dropped(line, label, "a label"));
            }
            self.entries.skip(label, Skip::Label);
        }
        for entry in word_entries(words, by_spaces) {
            self.entries.add(entry, None);
            let joins_words = |c| is_blank(c) || matches!(c, ':' | '=' | '/' | '&' | '.');
            if entry.contains(joins_words) && entry.split(joins_words).any(is_word) {
                let cause = || format!("{} was skipped, since it is not one word", quote(entry));
                self.entries.doubt(|| Note::new(cause()).at(line));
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
        if !self.entries.has_doubt && is_row_of_words(entry) {
            let cause =
                format!("{} was skipped, since the list starts with a word a line", quote(entry));
            self.entries.doubt(|| Note::new(cause).at(line()));
        }
    }

    pub fn finish(self) -> Result<(WordList, ListReport), Error> {
        self.entries.finish()
    }
}

/// A table's row, or words of one length side by side, as opposed to a phrase such as `ice cream`.
fn is_row_of_words(entry: &str) -> bool {
    let mut words = entry.split(' ').map(|word| is_word(word).then(|| word.chars().count()));
    entry.split_once([',', ';', '\t']).is_some_and(|(first, _)| is_word(tidy(first)))
        || (entry.contains(' ')
            && matches!([words.next(), words.next(), words.next()], [a @ Some(Some(_)), b, c] if a == b && b == c))
}
