//! The forms that say what they are, by their syntax or their file's name, and have a parser of
//! their own. These are read whole.

use super::{
    entries::Entries,
    program::{self, Language},
};
use crate::{
    ALL_LENGTHS, Error, Note, WordList,
    format::{
        cases::Cases,
        cells::{SEPARATORS, is_blank, is_word, line_entry},
        chunks::Chunk,
        json,
        number::is_number,
        records::Record,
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
    pub fn of(extension: &str, chunk: Chunk, rows: &[Record]) -> Option<Self> {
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

    pub fn read(self, file: Chunk, entries: &mut Entries) -> Result<(), Error> {
        let asked = entries.options.column.as_deref();
        match self {
            Self::Json(first_line) => {
                let file = file.at_line(first_line).without_last_fence();
                let start = file.offset_of(file.text.trim_start_matches(is_blank));
                super::json::read(file.from(start), asked, entries)
            }
            Self::Program(language) => program::read(file, language, asked, entries),
            Self::Case => read_case(file, entries),
        }
    }
}

fn json_start(rows: &[Record]) -> Option<u64> {
    let is_above = |row: &&Record| {
        let is_statement = row.text.contains(['=', '[', '(']);
        !is_word(line_entry(row.text)) && !row.text.contains(SEPARATORS) && !is_statement
    };
    let is_json = |rows: &[Record]| {
        json::starts(&rows.iter().take(2).map(|row| row.text).collect::<String>())
    };
    let above = rows.iter().take(MAX_ROWS_ABOVE_JSON).take_while(is_above).count();
    (0..=above).find(|&skipped| is_json(&rows[skipped..])).map(|skipped| rows[skipped].line)
}

/// An array further down could be one odd row of a list, unless the file starts as a program does.
fn is_program(start: Chunk, rows: &[Record]) -> bool {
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

fn is_case(start: Chunk, rows: &[Record]) -> bool {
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
    let words = |list: &WordList| list.words(ALL_LENGTHS).collect::<Vec<_>>();
    let first = words(&list);
    if cases.flatten().any(|other| words(&other.list) != first) {
        return Err(Error::refused("these are LeetCode cases with different lists: keep only one"));
    }
    entries.report.form = "a LeetCode case".into();
    entries.note(Note::new("this is a LeetCode case, so its list was read, and not its two ends"));
    first.iter().for_each(|(word, _)| entries.add(word, None));
    Ok(())
}
