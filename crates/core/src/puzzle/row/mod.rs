//! A puzzle, which is also its row in JSON, in a table, in Python and on the page.

mod columns;
mod puzzle;
mod read;
mod table;

pub use columns::Field;
pub use puzzle::{Puzzle, PuzzleKind};
pub use table::PuzzleTable;
