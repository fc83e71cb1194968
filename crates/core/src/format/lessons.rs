//! A teacher's table of lessons: each row has a name, and the spellings that the lesson adds.

use super::{
    chunks::Chunk,
    headings,
    records::{self, Record},
    shape::{Kind, Sample, Shape},
    source::Source,
};
use crate::{Error, Lessons, Lexicon, puzzle::Lesson, wording::quote};

const NAME: &str = "lesson name week unit set";
const SPELLINGS: &str =
    "spellings spelling graphemes grapheme gpcs gpc sounds letters adds new taught";

const LESSONS: Kind =
    Kind { delimiters: b",;|:", named: &named, is_title: Some(|_| false), has_labels: true };

const FORM: &str = "write a lesson's name and then its spellings, as in “Week 1,s a t p”";

impl Lessons {
    /// Reads a table whose rows have a lesson's name, and then its spellings in one cell or several.
    /// Under a header, other columns may stand beside those of `lesson` and `spellings`.
    ///
    /// ```
    /// # use wordladder_core::{Lessons, Source};
    /// let lessons = Lessons::read(Source::new("Week 1: s a t p\nWeek 2: i n\n".as_bytes()))?;
    /// assert_eq!(lessons.iter().last(), Some(("Week 2", "i n")));
    /// # Ok::<(), wordladder_core::Error>(())
    /// ```
    pub fn read(source: Source) -> Result<Self, Error> {
        let text = source.chunks()?.rest()?;
        let sample = Sample::of(Chunk::whole(&text));
        let mut shape = Shape::find(&sample, &LESSONS);
        shape.take_header(&LESSONS);
        let text = Chunk::whole(&text).at_line(shape.header.map_or(0, |header| header.line));
        let mut rows = records::all(text, shape.delimiter).peekable();
        let first = Lexicon::default().table("first-sounds");
        let columns = rows.peek().and_then(header);
        let lesson = |row: Record| {
            let (name, spellings) = match &columns {
                Some((name, spellings)) => {
                    let cells = row.used().enumerate().filter(|(at, _)| spellings(*at));
                    (row.get(*name), cells.map(|(_, cell)| cell).collect::<Vec<_>>())
                }
                None => (row.get(0), row.used().skip(1).collect()),
            };
            let spellings = spellings.join(" ");
            // A row with no name would lose its first spelling, and one with no delimiter them all.
            let is_lost = |item: &str| first.contains(item) && !spellings.contains(item);
            let is_spellings = name.split(' ').all(is_lost)
                || (row.cells.len() == 1 && name.split(' ').any(is_lost));
            if row.has_open_quote || name.is_empty() || (columns.is_none() && is_spellings) {
                return Err(Error::at(
                    row.line,
                    format!("cannot read {}: {FORM}", quote(row.text.trim())),
                ));
            }
            Ok(Lesson { name: name.into(), spellings, line: Some(row.line) })
        };
        let lessons: Vec<Lesson> =
            rows.skip(usize::from(columns.is_some())).map(lesson).collect::<Result<_, _>>()?;
        match lessons.iter().any(|lesson| !lesson.spellings.is_empty()) {
            true => Ok(Self(lessons)),
            false => Err(Error::refused(format!("the file has no lessons: {FORM}"))),
        }
    }
}

/// Only a header that names both columns shows that the rows above it are no lessons.
fn named(row: &Record) -> Option<Vec<usize>> {
    let plain = headings::all_plain(row.used());
    Some(vec![headings::find(&plain, NAME)?, headings::find(&plain, SPELLINGS)?])
}

/// The column of the names, and which columns have spellings: the one so headed, and any beyond the
/// header's end if that is the last.
fn header(row: &Record) -> Option<(usize, impl Fn(usize) -> bool + use<>)> {
    let plain = headings::all_plain(row.used());
    let is_heading = |cell: &String| {
        SPELLINGS.split(' ').any(|name| cell.starts_with(name) || cell.ends_with(name))
    };
    let name = headings::find(&plain, NAME).unwrap_or(0);
    // The first column comes last, since its heading may be a scheme's name.
    let mut columns = (1..plain.len()).chain([0]);
    let spellings = columns.find(|&at| at != name && plain.get(at).is_some_and(is_heading))?;
    let is_last = spellings + 1 == plain.len();
    Some((name, move |at| at == spellings || (is_last && at > spellings)))
}
