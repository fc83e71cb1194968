//! The rules and algorithms of wordladder. It opens no files, prints nothing and reads no clock.
//!
//! Get a [`WordList`], built in or read from a [`Source`]; make a [`Solver`] of it and some
//! [`Rules`]; and ask.
//!
//! ```
//! use wordladder_core::{Rules, Solver, Word, WordList};
//!
//! let words = ["hot", "dot", "dog", "lot", "log", "cog"].map(|word| word.parse::<Word>().unwrap());
//! let list: WordList = words.iter().collect();
//! let ladders = Solver::new(&list, &Rules::default()).shortest(&"hit".parse()?, &"cog".parse()?);
//! assert_eq!(ladders.map(|ladders| ladders.count().to_string()), Ok("2".into()));
//! # Ok::<(), wordladder_core::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod analysis;
mod bits;
mod classic;
mod error;
mod format;
mod graph;
mod list;
mod memory;
mod puzzle;
mod search;
mod word;
#[doc(hidden)]
pub mod wording;
mod work;

pub use analysis::Stats;
pub use classic::{Method, Run};
pub use error::Error;
pub use format::{
    Case, Cases, ListFormat, ListOptions, ListReport, PairReader, PairRow, PairRows, Source,
};
pub use graph::{Move, Moves};
pub use list::{ALL_LENGTHS, Lengths, WORD_DATA_VERSION, WordList};
pub use num_bigint::BigUint;
pub use puzzle::{
    ChosenPair, Difficulty, Fault, FaultKind, Generator, Puzzle, PuzzleRequest, Score, Valid,
    split_ladder,
};
pub use search::{
    AllLadders, Batch, BatchAnswer, BatchAnswers, BatchWord, Explanation, Ladder, Ladders, Picture,
    PictureWord, Reason, Route, Rules, Solver,
};
pub use word::{MAX_LETTERS, Word};
pub use work::{Watch, Work};
