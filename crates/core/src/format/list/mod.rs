//! Word lists, in the forms that people have them.
//!
//! A form that is `declared` goes to its own parser. Any other is a `guess`, and is read by its
//! `lines` or by its `columns`. All end in `entries`.

mod arrays;
mod columns;
mod declared;
mod entries;
mod guess;
mod hunspell;
mod json;
mod lines;
mod options;
mod parts;
mod program;
mod scan;

use declared::Declared;
use entries::Entries;
pub use entries::ListReport;
use hunspell::Affixes;
use lines::Form;
pub use options::{ListFormat, ListOptions};

use super::{
    chunks::Chunk,
    records::{Record, WHOLE},
    shape::{SAMPLE_ROWS, Sample},
    source::Source,
};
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
        let affixes = options.affixes.as_deref().map(Affixes::parse).transpose()?;
        let extension = source.extension();
        let declared = affixes.as_ref().and_then(|its| its.encoding);
        let usual = affixes.as_ref().map(|_| hunspell::USUAL_ENCODING);
        let mut chunks = source.declared(declared, usual).chunks()?;
        let extension = if chunks.is_workbook { "tsv".into() } else { extension };
        let mut entries = Entries::new(options);
        let mut form = loop {
            let Some(chunk) = chunks.next()? else { return entries.finish() };
            let (sample, bytes, first_line) =
                (Sample::of(chunk), chunk.text.len(), chunk.first_line);
            let rows: Vec<Record> = sample.rows(WHOLE).collect();
            if rows.is_empty() {
                continue;
            }
            if rows.len() < SAMPLE_ROWS && bytes < SHORT_START_BYTES && !chunk.is_last {
                chunks.give_back(bytes);
                continue;
            }
            entries.look_at_start(chunk.text);
            let is_open = options.format.is_none() && affixes.is_none();
            if let Some(form) = is_open.then(|| Declared::of(&extension, chunk, &rows)).flatten() {
                chunks.give_back(bytes);
                form.read(Chunk { first_line, ..Chunk::whole(&chunks.rest()?) }, &mut entries)?;
                return entries.finish();
            }
            let (mut form, first_line) =
                guess::form(&sample, &rows, &extension, affixes, &mut entries)?;
            entries.report.form = form.describe();
            entries.guessed(&rows, &form.remedies(&rows));
            let unread = form.read(chunk.at_line(first_line), &mut entries)?;
            chunks.give_back(unread);
            break form;
        };
        let rest = chunks.rest_on_disk().filter(|_| matches!(form, Form::Lines));
        if !rest.is_some_and(|rest| entries.read_in_parts(&rest)) {
            form.read_all(chunks, &mut entries)?;
        }
        entries.finish()
    }
}
