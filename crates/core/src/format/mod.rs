//! Reading lists, pairs, clues and pasted cases from any stream.
//!
//! A `source` gives lines. `shape` finds the title, the delimiter and the header among the first of
//! them, and a `table` then gives rows of cells. Each kind of file picks its columns.

mod cases;
mod cells;
mod chunks;
mod clues;
pub(crate) mod headings;
mod json;
mod lessons;
mod list;
mod number;
mod pairs;
mod part;
mod records;
mod shape;
mod source;
mod table;
mod typed;
#[cfg(feature = "workbooks")]
mod workbook;

pub use cases::{Case, Cases};
pub use list::{ListFormat, ListOptions, ListReport};
pub(crate) use pairs::{Fields, read_fields};
pub use pairs::{PairReader, PairRow, PairRows};
pub use source::Source;
pub use typed::typed_entries;
