//! The rules and algorithms of wordladder. It opens no files, prints nothing and reads no clock.
//!
//! Get a [`WordList`], built in or read from a [`Source`]; make a [`Solver`] of it and some
//! [`Rules`]; and ask. A [`PuzzleMaker`] uses a solver to make puzzles, and a [`Judge`] uses one to
//! check answers.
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
#![cfg_attr(doctest, doc = include_str!("../README.md"))]

mod adjacency;
mod analysis;
mod bits;
mod classic;
mod error;
mod format;
mod graph;
mod lexicon;
mod list;
mod memory;
mod note;
mod puzzle;
mod question;
mod search;
mod setting_values;
pub mod settings;
mod trace;
mod word;
#[doc(hidden)]
pub mod wording;
mod work;

pub use analysis::Stats;
pub use classic::{Method, Run};
pub use error::Error;
pub use format::{
    Case, Cases, ListFormat, ListOptions, ListReport, PairReader, PairRow, PairRows, Source,
    typed_entries,
};
pub use lexicon::{Age, Definition, Dictionary, Lexicon, Sounds, Step, WORD_DATA_VERSION};
pub use list::{ListRecipe, WordList};
pub use note::{Action, Note, Remedy, Setting, Vocabulary};
pub use num_bigint::BigUint;
pub use puzzle::{
    ChainRequest, CheckRow, ClueStyle, Clues, Difficulty, Fault, FaultKind, Field, Grades, Judge,
    Lessons, Pin, Puzzle, PuzzleKind, PuzzleMaker, PuzzleRequest, PuzzleRules, PuzzleTable,
    Puzzles, RunSettings, Score, Split, Valid, split_ladder,
};
pub use question::{AllAnswers, Alternatives, AnswerRow, Answers, Explanation, Question};
pub use search::{
    AllLadders, Batch, BatchAnswer, BatchAnswers, BatchWord, Hint, Ladder, Ladders, Pattern,
    Picture, PictureWord, Reason, Route, Rules, Rung, Solver,
};
pub use trace::{Level, Side, Trace};
pub use word::{ALL_LENGTHS, Lengths, MAX_LETTERS, Move, Moves, Word};
pub use work::{Watch, Work};
