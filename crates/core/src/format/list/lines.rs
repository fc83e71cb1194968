//! Takes the entries from a list's lines, once its form is known.

use super::{
    columns::Columns,
    entries::{self, Entries, Skip, dropped},
    hunspell::Affixes,
    scan,
};
use crate::{
    ALL_LENGTHS, Error, Lengths, Note, Remedy, Setting,
    format::{
        cells::{SEPARATORS, is_blank, is_comment, is_row, is_word, line_entry, tidy},
        chunks::{Chunk, Chunks},
        records::Record,
        typed::{after_marker, is_marked, is_spelt, split_label, unmarked, word_entries},
    },
    wording::quote,
};

/// A form that is read a row at a time.
pub(super) enum Form {
    /// A word a line.
    Lines,
    /// The same under a header, and the last entry so far.
    HeadedLines(String, String),
    /// Many words to a line, between spaces or else between commas and the like.
    Words {
        by_spaces: bool,
    },
    /// Words that each have a number or a bullet, perhaps under headings.
    Marked,
    Table(Columns),
    Hunspell(Affixes),
}

impl Form {
    pub fn describe(&self) -> String {
        match self {
            Self::Lines | Self::HeadedLines(..) => "a word a line".into(),
            Self::Words { .. } => "many words to a line".into(),
            Self::Marked => "words with numbers or bullets".into(),
            Self::Table(columns) => columns.description.clone(),
            Self::Hunspell(_) => "a Hunspell dictionary".into(),
        }
    }

    /// The setting that keeps this reading whatever it skips, and then any that finds other words
    /// in the first `rows`.
    pub fn remedies(&self, rows: &[Record]) -> Vec<Remedy> {
        let own = match self {
            Self::Table(_) => "table",
            Self::Words { .. } | Self::Marked => "words",
            _ => "lines",
        };
        let by_spaces = is_by_spaces(rows);
        let is_words = |row: &&Record| {
            let line = unmarked(split_label(row.text).1);
            word_entries(&line, by_spaces).next().is_some()
                && word_entries(&line, by_spaces).all(is_spelt)
        };
        let has_words = own != "words" && 2 * rows.iter().filter(is_words).count() > rows.len();
        let other = has_words.then(|| format("words").detail("if lines have many words"));
        [format(own).detail("to keep only the rest")].into_iter().chain(other).collect()
    }

    pub fn read_all(&mut self, mut chunks: Chunks, entries: &mut Entries) -> Result<(), Error> {
        while let Some(chunk) = chunks.next()? {
            let unread = self.read(chunk, entries)?;
            chunks.give_back(unread);
        }
        Ok(())
    }

    /// Returns how many bytes at the chunk's end must come again with the next.
    pub fn read(&mut self, chunk: Chunk, entries: &mut Entries) -> Result<usize, Error> {
        // Copies of one line add no word, so an endless stream of them soon meets the limit.
        if let Some((line, copies)) = chunk.repeated_line() {
            let before = entries.report.counts;
            if self.read_rows(Chunk { is_last: false, ..line }, entries)? == 0 {
                entries.report.counts.repeat_since(before, copies - 1);
                return Ok(0);
            }
        }
        self.read_rows(chunk, entries)
    }

    fn read_rows(&mut self, chunk: Chunk, entries: &mut Entries) -> Result<usize, Error> {
        let rows = chunk.lines().filter(|(_, text)| is_row(text));
        match self {
            Self::Table(columns) => return columns.read(chunk, entries),
            Self::Lines => entries.read_lines(chunk),
            Self::HeadedLines(header, last) => entries.read_headed_lines(chunk, header, last),
            Self::Words { by_spaces } => {
                rows.for_each(|(line, text)| entries.read_words(line, text, *by_spaces));
            }
            Self::Marked => rows.for_each(|(line, text)| entries.read_marked(line, text)),
            Self::Hunspell(affixes) => rows.for_each(|(_, text)| match affixes.stem(text) {
                (stem, true) => entries.add(&stem, None),
                (stem, false) => entries.skip(&stem, Skip::MarkedAsNoWord),
            }),
        }
        Ok(0)
    }
}

impl Entries<'_> {
    fn read_lines(&mut self, chunk: Chunk) {
        let lengths = self.options.lengths.clone();
        let can_scan = (1..=*lengths.end()).contains(lengths.start())
            && ALL_LENGTHS.contains(lengths.end())
            && lengths != ALL_LENGTHS;
        for (line, text) in chunk.lines() {
            if self.headings.contains(&line) {
                self.drop_heading(line, text, "lines");
                continue;
            }
            if can_scan && self.has_word && self.headings.is_empty() {
                let text = &chunk.text[chunk.offset_of(text)..];
                return self.scan(Chunk { text, first_line: line, ..chunk }, lengths);
            }
            // A stray carriage return ends a line here as it does in a scan.
            text.split('\r').for_each(|text| self.read_lone_entry(text, || line));
        }
    }

    /// The header comes again where files were joined. `word` is a word too, though, so it is kept
    /// where it has its place in alphabetical order.
    fn read_headed_lines(&mut self, chunk: Chunk, header: &str, last: &mut String) {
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
            let before = std::mem::replace(last, entry.into());
            let before = last_entry(above.text).unwrap_or(before);
            let is_in_order = *before < *entry && before.chars().next() == entry.chars().next();
            if entry == header && !is_in_order {
                let remedy = Remedy::setting_to(Setting::Add, entry).detail("if it is one");
                let note = || dropped(here.first_line, text, "the header again").remedy(remedy);
                self.doubt(note);
            } else {
                self.read_lone_entry(text, || here.first_line);
            }
            rest = below;
        }
        self.read_lines(rest);
        if let Some(entry) = last_entry(rest.text) {
            *last = entry;
        }
    }

    fn scan(&mut self, chunk: Chunk, lengths: Lengths) {
        let (text, skips_capitalized) = (chunk.text, self.options.skip_capitalized);
        let (mut found, length) = (scan::scan(text.as_bytes(), lengths.clone()), *lengths.end());
        if *lengths.start() < length {
            // The short ways below need to know each line's length.
            found.entries -= found.plain_ends.len() as u64;
            found.odd_ends.extend(found.plain_ends.drain(..).chain(found.accented_ends.drain(..)));
        }
        self.report.counts.entries += found.entries;
        self.report.counts.skipped[Skip::NotWord as usize] += found.not_words;
        let builder = &mut self.builder;
        for end in found.accented_ends {
            if !skips_capitalized
                && (builder.push_known_letters(&text.as_bytes()[..end], length)
                    || builder.push_of_length(scan::line_ending_at(text, end), length))
            {
                self.report.counts.entries += 1;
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
        let pending = self.builder.pending(length);
        pending
            .table
            .extend_ascii(text.as_bytes(), found.plain_ends.iter().map(|end| end - length));
        pending.dedup_if_due();
    }

    fn read_words(&mut self, line: u64, text: &str, by_spaces: bool) {
        if self.headings.contains(&line) {
            return self.drop_heading(line, text, "words");
        }
        let (label, words) = split_label(text);
        if label.contains(char::is_alphabetic) {
            self.drop_label(line, label);
        }
        for entry in word_entries(&unmarked(words), by_spaces) {
            self.add(entry, None);
            let joins_words = |c| is_blank(c) || matches!(c, ':' | '=' | '&' | '.');
            if entry.contains(joins_words) && entry.split(joins_words).any(is_word) {
                self.lose(line, entry, "it is not one word", || format("words"));
            }
        }
    }

    /// Among numbered words, a line with no number is a heading, unless it could be one of them.
    fn read_marked(&mut self, line: u64, text: &str) {
        let entry = line_entry(text);
        if is_marked(text) || is_marked(split_label(text).1) {
            self.has_capitals |= entries::is_capitalized(after_marker(entry).unwrap_or_default());
            self.read_words(line, text, false);
        } else if after_marker(entry).is_some() {
            self.read_words(line, text, false);
        } else if is_row_of_words(entry)
            || (is_word(entry) && (self.has_capitals || !entry.starts_with(char::is_uppercase)))
        {
            let cause = format!("{} has no number or bullet, so it may be a heading", quote(entry));
            self.refuse(Note::new(cause).at(line).remedy(format("words").detail("if it is not")));
        } else {
            self.drop_label(line, entry);
        }
    }

    fn drop_heading(&mut self, line: u64, text: &str, form: &str) {
        self.note(dropped(line, text, "a heading").remedy(format(form).detail("to keep it")));
        self.skip(text.trim(), Skip::Label);
    }

    fn drop_label(&mut self, line: u64, label: &str) {
        if self.report.counts.skipped[Skip::Label as usize] == 0 {
            self.note(dropped(line, label, "a label"));
        }
        self.skip(label, Skip::Label);
    }

    fn read_lone_entry(&mut self, text: &str, line: impl Fn() -> u64) {
        if !text.bytes().any(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric())
            && !text.contains(is_blank)
        {
            return self.add(text, None);
        }
        // Dictionaries are full of `cat's` and `ice-cream`, which need no closer look.
        if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'\'' | b'-')) {
            return self.add(text, None);
        }
        if is_comment(text) {
            return;
        }
        let entry = line_entry(text);
        let entry = after_marker(entry).map_or(entry, tidy);
        self.add(entry, None);
        if self.has_doubt && !self.is_guessed || self.loss.is_some() {
            return;
        }
        if is_row_of_words(entry) {
            self.lose(line(), entry, "the list has a word a line", || format("lines"));
        } else if !entry.contains(['=', '[']) {
            self.note_phrase(line, entry);
        }
    }
}

/// Whether no row has more than spaces between its words.
pub(super) fn is_by_spaces(rows: &[Record]) -> bool {
    !rows.iter().any(|row| line_entry(row.text).contains(SEPARATORS))
}

/// A table's row, a label and its words, or words of one length side by side, as opposed to a
/// phrase such as `ice cream`.
fn is_row_of_words(entry: &str) -> bool {
    let mut words = entry.split(' ').map(|word| is_word(word).then(|| word.chars().count()));
    let (label, rest) = split_label(entry);
    let is_divided = entry.contains(SEPARATORS) || (!label.is_empty() && rest.starts_with(' '));
    (is_divided && rest.split(SEPARATORS).any(|piece| is_spelt(tidy(piece))))
        || (entry.contains(' ')
            && matches!([words.next(), words.next(), words.next()], [a @ Some(Some(_)), b, c] if a == b && b == c))
}

fn format(name: &str) -> Remedy {
    Remedy::setting_to(Setting::ListFormat, name)
}
