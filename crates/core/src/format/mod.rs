//! Reading lists, pairs and pasted cases from any stream.

mod cases;
mod cells;
mod clues;
mod gzip;
pub(crate) mod headings;
mod list;
mod pairs;
mod records;
mod source;

pub use cases::{Case, Cases};
pub use list::{ListFormat, ListOptions, ListReport};
pub(crate) use pairs::{Fields, read_fields};
pub use pairs::{PairReader, PairRow, PairRows};
pub use source::Source;

/// A fault in the JSON of `document`, at its line in the file.
fn json_error(document: source::Chunk, error: &serde_json::Error) -> crate::Error {
    // The parser puts the end of the text on the line after the last.
    let last_line = document.line_at(document.text.trim_end().len());
    let line = document.first_line + error.line().saturating_sub(1) as u64;
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    let cause = if error.is_eof() { "it ends before its brackets are closed" } else { cause };
    crate::Error::at(line.min(last_line), format!("this is not valid JSON: {cause}"))
}
