//! Making puzzles, and judging answers to them.

mod chain;
mod clues;
mod dates;
mod difficulty;
mod draw;
mod given;
mod judge;
mod maker;
mod random;
mod row;
mod rules;
mod run;

pub(crate) use chain::Lesson;
pub use chain::{ChainRequest, Lessons};
pub use clues::{ClueStyle, Clues};
pub use difficulty::Difficulty;
pub use draw::{Grades, Pin, PuzzleRequest, Split};
pub use judge::{CheckRow, Fault, FaultKind, Judge, Score, Valid, split_ladder};
pub use maker::PuzzleMaker;
pub use row::{Field, Puzzle, PuzzleKind, PuzzleTable};
pub use rules::PuzzleRules;
pub use run::{Puzzles, RunSettings};
