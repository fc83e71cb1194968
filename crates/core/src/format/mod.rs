//! Reading lists, pairs and pasted cases from any stream.

mod cases;
mod cells;
mod list;
mod pairs;
mod puzzles;
mod source;

pub use cases::{Case, Cases};
pub use list::{ListFormat, ListOptions, ListReport};
pub use pairs::{PairReader, PairRow, PairRows};
pub use source::Source;
