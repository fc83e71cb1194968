//! Word lists, in the forms that people have them.
//!
//! The first rows are a `sample`. A form that is `declared` goes to its own parser. For any other,
//! `guess` settles a `layout`, and the `reader` takes the rows. All end in `entries`.

mod arrays;
mod declared;
mod entries;
mod guess;
mod hunspell;
mod json;
mod layout;
mod number;
mod options;
mod program;
mod reader;
mod sample;
mod scan;
mod table;
mod table_rows;
mod words;

use declared::Declared;
use entries::Entries;
pub use entries::ListReport;
use hunspell::Affixes;
pub use options::{ListFormat, ListOptions};
use reader::Reader;

use super::source::{Chunk, Source};
use crate::{Error, WordList};

/// A start of fewer rows than a sample, in fewer bytes than this, was cut short by a long line.
const SHORT_START_BYTES: usize = 64 << 10;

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
        let (mut list, report) = Self::read_entries(source, options)?;
        list.traits.loaded = options.lengths.clone();
        Ok((list, report))
    }

    fn read_entries(source: Source, options: &ListOptions) -> Result<(Self, ListReport), Error> {
        let affixes = options.affixes.as_deref().map(Affixes::parse).transpose()?;
        let extension = source.extension();
        let mut chunks = source.declared(affixes.as_ref().and_then(|its| its.encoding)).chunks()?;
        let mut entries = Entries::new(options);
        let mut reader = loop {
            let Some(chunk) = chunks.next()? else { return entries.finish() };
            let rows = sample::sample(chunk);
            if rows.is_empty() {
                continue;
            }
            let (bytes, first_line) = (chunk.text.len(), chunk.first_line);
            if rows.len() < sample::SAMPLE_ROWS && bytes < SHORT_START_BYTES && !chunk.is_last {
                chunks.give_back(bytes);
                continue;
            }
            entries.look_at_start(chunk.text);
            let is_open = options.format.is_none() && affixes.is_none();
            if let Some(form) = is_open.then(|| Declared::of(&extension, chunk, &rows)).flatten() {
                chunks.give_back(bytes);
                let text = chunks.rest()?;
                let file = Chunk { first_line, ..Chunk::whole(&text) };
                form.read(file, options.column.as_deref(), &mut entries)?;
                return entries.finish();
            }
            let layout = guess::layout(&rows, &extension, options)?;
            let mut reader = Reader::new(layout, entries, affixes.unwrap_or_default());
            let unread = reader.read(chunk)?;
            chunks.give_back(unread);
            break reader;
        };
        while let Some(chunk) = chunks.next()? {
            let unread = reader.read(chunk)?;
            chunks.give_back(unread);
        }
        reader.finish()
    }
}
