//! The forms that say what they are, by their syntax or their file's name, and have a parser of
//! their own. These are read whole.

use super::{
    entries::Entries,
    json,
    number::is_number,
    program::{self, Language},
    sample::Row,
    words::{SEPARATORS, line_entry},
};
use crate::{
    ALL_LENGTHS, Cases, Error, Note,
    format::{
        cells::{is_blank, is_word},
        source::Chunk,
    },
};

/// How a program may start, above its first array.
const PROGRAM_STARTS: &str = "// /* \"\"\" ''' \"use 'use import from export const let var type \
    function def class";

/// JSON may start below this many rows of title or comment.
const MAX_ROWS_ABOVE_JSON: usize = 3;

/// No more than this is looked at to tell a form.
const START_BYTES: usize = 64 << 10;

#[derive(Clone, Copy)]
pub(super) enum Declared {
    /// From this line on.
    Json(u64),
    Program(Language),
    /// A LeetCode case.
    Case,
}

impl Declared {
    /// `rows` is the sample of `chunk`, and is not empty.
    pub fn of(extension: &str, chunk: Chunk, rows: &[Row]) -> Option<Self> {
        match extension {
            "js" | "mjs" | "cjs" | "jsx" | "ts" | "mts" | "cts" | "tsx" => {
                return Some(Self::Program(Language::JavaScript));
            }
            "py" => return Some(Self::Program(Language::Python)),
            _ => {}
        }
        let start = &chunk.text[..chunk.text.floor_char_boundary(START_BYTES)];
        let start = Chunk { text: start, ..chunk };
        memchr::memchr3(b'[', b'(', b'{', start.text.as_bytes())?;
        match json_start(rows) {
            Some(line) if line == rows[0].line => Some(Self::Json(line)),
            _ if is_case(start, rows) => Some(Self::Case),
            Some(line) => Some(Self::Json(line)),
            None => is_program(start, rows).then_some(Self::Program(Language::Unknown)),
        }
    }

    /// `asked` names the arrays to read.
    pub fn read(
        self,
        file: Chunk,
        asked: Option<&str>,
        entries: &mut Entries,
    ) -> Result<(), Error> {
        match self {
            Self::Json(first_line) => {
                let first = file.lines().find(|&(line, _)| line == first_line);
                let start =
                    first.map_or(0, |(_, text)| file.offset_of(text.trim_start_matches(is_blank)));
                json::read(file.from(start).without_last_fence(), asked, entries)
            }
            Self::Program(language) => program::read(file, language, asked, entries),
            Self::Case => read_case(file, entries),
        }
    }
}

fn json_start(rows: &[Row]) -> Option<u64> {
    let is_above = |row: &&Row| {
        let is_statement = row.text.contains(['=', '[', '(']);
        !is_word(line_entry(row.text)) && !row.text.contains(SEPARATORS) && !is_statement
    };
    let is_json = |rows: &[Row]| {
        let mut start = rows.iter().flat_map(|row| row.text.chars()).filter(|&c| !is_blank(c));
        matches!(
            (start.next(), start.next()),
            (Some('{'), _) | (Some('['), None | Some('"' | '[' | '{' | ']'))
        )
    };
    let above = rows.iter().take(MAX_ROWS_ABOVE_JSON).take_while(is_above).count();
    (0..=above).find(|&skipped| is_json(&rows[skipped..])).map(|skipped| rows[skipped].line)
}

/// An array further down could be one odd row of a list, unless the file starts as a program does.
fn is_program(start: Chunk, rows: &[Row]) -> bool {
    let Some(line) = program::first_array(start) else { return false };
    let first = rows[0].text.trim_start_matches(is_blank);
    // `from 9000` is a word and its count.
    let goes_on = |rest: &str| rest.starts_with(' ') && !is_number(rest.trim());
    let starts_so = |mark: &str| {
        let is_keyword = mark.ends_with(char::is_alphabetic);
        first.strip_prefix(mark).is_some_and(|rest| !is_keyword || goes_on(rest))
    };
    let mut above = rows.iter().take_while(|row| row.line < line);
    // A line of nothing but quotes is an empty row to the sample.
    let has_docstring = start.text.trim_start_matches(is_blank).starts_with("\"\"\"");
    has_docstring
        || PROGRAM_STARTS.split(' ').any(starts_so)
        || above.all(|row| row.text.contains('='))
}

fn is_case(start: Chunk, rows: &[Row]) -> bool {
    // Two words and then `[animals]` would pass for a raw case, were it not for this.
    let lone_words = rows.iter().filter(|row| is_word(row.text.trim())).count();
    let could_be = lone_words <= 8 && start.text.contains(['"', '“', '\'', '=']);
    // A long list is closed where the start cuts it off.
    let whole_items = start.text.rfind([',', ']']).map_or("", |end| &start.text[..end]);
    could_be && matches!(Cases::of(format!("{whole_items}]")).next(), Some(Ok(_)))
}

fn read_case(file: Chunk, entries: &mut Entries) -> Result<(), Error> {
    let mut cases = Cases::of(file.text.into());
    let list = cases.next().transpose()?.map(|case| case.list).unwrap_or_default();
    let words = |list: &crate::WordList| list.words(ALL_LENGTHS).collect::<Vec<_>>();
    let first = words(&list);
    if cases.flatten().any(|other| words(&other.list) != first) {
        return Err(Error::input("these are LeetCode cases with different lists: keep only one"));
    }
    entries.report.form = "a LeetCode case".into();
    entries.note(Note::new("this is a LeetCode case, so its list was read, and not its two ends"));
    first.iter().for_each(|(word, _)| entries.add(word, None));
    Ok(())
}
