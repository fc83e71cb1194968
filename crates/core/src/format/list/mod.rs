//! Word lists, in the forms that people have them.

mod detect;
mod entries;
mod hunspell;
mod json;
mod number;
mod reader;
mod scan;
mod table;

use std::str::FromStr;

use detect::{Form, Layout, Named};
use entries::Entries;
pub use entries::ListReport;
use reader::Reader;

use super::{
    cells::{SPACE, is_blank, is_quote, tidy, without_comment},
    source::Source,
};
use crate::{ALL_LENGTHS, Error, Lengths, WordList, wording::quote};

/// What stands between words that share a line, besides spaces.
const SEPARATORS: [char; 6] = [',', ';', '\t', '|', '，', '、'];

/// A form to read a list in, where the one that is told from its start is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListFormat {
    /// A word a line.
    Lines,
    /// Many words to a line.
    Words,
    /// Columns, one of which has the words.
    Table,
}

impl FromStr for ListFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "lines" => Ok(Self::Lines),
            "words" => Ok(Self::Words),
            "table" => Ok(Self::Table),
            _ => Err(Error::Request(format!(
                "{} is not a list format: use lines, words or table",
                quote(name)
            ))),
        }
    }
}

/// How to read a list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListOptions {
    /// The lengths that are needed. Words of other lengths may be left out.
    pub lengths: Lengths,
    /// Overrides the form that is told from the file's start.
    pub format: Option<ListFormat>,
    /// The column of words, by heading or by number from 1.
    pub column: Option<String>,
    /// Drops `Paris`, and keeps `HOT`.
    pub skip_capitalized: bool,
    /// For a Hunspell `.dic` file, the bytes of the `.aff` file beside it. They give its encoding,
    /// the flags of stems that are no words, and its conversions of spelling.
    pub affixes: Option<Vec<u8>>,
}

impl Default for ListOptions {
    fn default() -> Self {
        Self {
            lengths: ALL_LENGTHS,
            format: None,
            column: None,
            skip_capitalized: false,
            affixes: None,
        }
    }
}

impl WordList {
    /// Reads a list in any of the forms of `docs/word-lists.md`.
    ///
    /// ```
    /// # use wordladder_core::{ListOptions, Source, WordList};
    /// let source = Source::new("word,count\nHot,900\ncog,20\n".as_bytes());
    /// let (list, _report) = WordList::read(source, &ListOptions::default())?;
    /// assert!(list.is_common(&"hot".parse()?) && !list.is_common(&"cog".parse()?));
    /// # Ok::<(), wordladder_core::Error>(())
    /// ```
    pub fn read(source: Source, options: &ListOptions) -> Result<(Self, ListReport), Error> {
        let errors = source.errors;
        let (mut list, report) = Self::read_entries(source, options).map_err(errors)?;
        list.traits.loaded = options.lengths.clone();
        Ok((list, report))
    }

    fn read_entries(source: Source, options: &ListOptions) -> Result<(Self, ListReport), Error> {
        let named = Named {
            table: source.has_extension("csv") || source.has_extension("tsv"),
            hunspell: source.has_extension("dic"),
        };
        let affixes = hunspell::Affixes::parse(options.affixes.as_deref().unwrap_or_default())?;
        let source = source.declared(affixes.encoding);
        let (mut chunks, mut entries) = (source.chunks()?, Entries::new(options));
        let mut reader = loop {
            let Some(chunk) = chunks.next()? else { return entries.finish() };
            let rows = detect::sample(chunk);
            if rows.is_empty() {
                continue;
            }
            let Layout { form, first_line, notes } = detect::detect(&rows, named, options)?;
            (entries.report.form, entries.report.notes) = (form.describe(), notes);
            if let (Form::Json, Some(first)) =
                (&form, rows.iter().find(|row| row.line == first_line))
            {
                let start = first.text.as_ptr() as usize - chunk.text.as_ptr() as usize;
                json::read(chunk.text[start..].into(), first.line, chunks, &mut entries)?;
                return entries.finish();
            }
            let mut reader = Reader::new(form, first_line, entries, options, affixes);
            reader.read(chunk)?;
            break reader;
        };
        while let Some(chunk) = chunks.next()? {
            reader.read(chunk)?;
        }
        reader.finish()
    }
}

impl Form {
    fn describe(&self) -> String {
        match self {
            Self::Lines => "a word a line".into(),
            Self::Words { .. } => "many words to a line".into(),
            Self::Hunspell => "a Hunspell dictionary".into(),
            Self::Json => "JSON".into(),
            Self::Table(table) => {
                let delimiter = match table.delimiter {
                    b'\t' => "tabs".into(),
                    SPACE => "spaces".into(),
                    other => format!("“{}”", char::from(other)),
                };
                format!("a table split at {delimiter}, {}", table.description)
            }
        }
    }
}

/// The entry of a line in a list that has a word a line.
fn line_entry(line: &str) -> &str {
    tidy(without_comment(line).trim_matches(|c| is_blank(c) || SEPARATORS.contains(&c)))
}

/// Takes `Week 3:` or `WORDS =` off the front of a line of words.
fn split_label(line: &str) -> (&str, &str) {
    let split = line.split_once([':', '：', '=']);
    let split = split.filter(|(label, _)| !label.contains(SEPARATORS) && !label.contains('#'));
    split.map_or(("", line), |(label, words)| (tidy(label), words))
}

fn word_entries(line: &str, by_spaces: bool) -> impl Iterator<Item = &str> {
    let pieces =
        without_comment(line).split(move |c| SEPARATORS.contains(&c) || (by_spaces && is_blank(c)));
    pieces.map(|piece| {
        let piece =
            piece.trim_matches(|c| is_blank(c) || "[](){}".contains(c)).trim_end_matches('.');
        piece.strip_prefix(is_quote).and_then(|inner| inner.strip_suffix(is_quote)).unwrap_or(piece)
    })
}
