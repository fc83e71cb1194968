//! The rules and algorithms of wordladder. It opens no files, prints nothing and reads no clock.
//!
//! Every job starts the same way: get a [`WordList`], and make a [`Solver`] of it and some
//! [`Rules`]. A list keeps the indexes that its questions need, so make one and ask it often.
//!
//! # Solve
//!
//! "There is no ladder" is an answer, and comes as a [`Reason`]. An [`Error`] means that the
//! question was refused.
//!
//! ```
//! use wordladder_core::{Reason, Rules, Solver, WordList};
//!
//! let list = WordList::all_english();
//! let solver = Solver::new(&list, &Rules::default());
//! let (cold, warm) = ("cold".parse()?, "warm".parse()?);
//! assert_eq!(solver.solve(&cold, &warm)?.len(), 5);
//! assert_eq!(solver.shortest(&cold, &warm)?.count().to_string(), "7");
//! assert_eq!(solver.solve(&cold, &"hot".parse()?), Err(Reason::DifferentLengths));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Question`] can also say which rungs are known, or how many steps to take.
//!
//! # Use your own words
//!
//! A [`Source`] is any stream of bytes. The form of the list is told from its start, and a
//! [`ListRecipe`] then says which language it is in and which words are common.
//!
//! ```
//! use wordladder_core::{ListOptions, Source, WordList};
//!
//! let file = "Word;Count\nHot;900\ndot;300\ndog;800\ncog;20\n";
//! let (list, report) = WordList::read(Source::new(file.as_bytes()), &ListOptions::default())?;
//! assert!(list.is_common(&"hot".parse()?) && report.advice().is_empty());
//! # Ok::<(), wordladder_core::Error>(())
//! ```
//!
//! # Make puzzles and chains
//!
//! A [`PuzzleMaker`] draws what a [`PuzzleRequest`] or a [`ChainRequest`] asks for. Set their
//! fields, or fill them by name with [`settings`]. A [`Puzzle`] serializes as the command's row.
//!
//! ```
//! use wordladder_core::{PuzzleMaker, PuzzleRequest, Rules, Solver, WordList, Work};
//!
//! let list = WordList::english(3..=6);
//! let maker = PuzzleMaker::new(&Solver::new(&list, &Rules::default()));
//! let mut week = PuzzleRequest::default().number(7).start_date("2027-01-04").seed(7);
//! (week.run.linked, week.run.clues) = (true, true);
//! for puzzle in maker.draw(&week, Work::default())? {
//!     assert!(puzzle.caption.is_some() && puzzle.clues.len() == puzzle.steps() + 1);
//! }
//! # Ok::<(), wordladder_core::Error>(())
//! ```
//!
//! The crate `wordladder-render` prints them.
//!
//! # Judge an answer
//!
//! A [`Judge`] checks a player's ladder, or finds one in a model's reply and gives it a reward.
//!
//! ```
//! use wordladder_core::{Judge, Rules, Solver, WordList};
//!
//! let list = WordList::english(4..=4);
//! let solver = Solver::new(&list, &Rules::default());
//! let reply = "Here it is: COLD -> CORD -> CARD -> WARD -> WARM";
//! assert_eq!(Judge::new(&solver).score(&"cold".parse()?, &"warm".parse()?, reply).reward, 1.0);
//! # Ok::<(), wordladder_core::Error>(())
//! ```
//!
//! # Tell the user
//!
//! A refusal or a piece of advice is a [`Note`]: a cause, and the settings that would mend it. It
//! displays as a sentence. To word it in your own terms, or to stream pairs, draw pictures or show
//! a search at work, see [`front_end`].

#![forbid(unsafe_code)]
#![warn(missing_docs)]
#![cfg_attr(doctest, doc = include_str!("../README.md"))]

mod adjacency;
mod analysis;
mod bits;
mod classic;
mod error;
mod format;
pub mod front_end;
mod graph;
mod groups;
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
pub use classic::Method;
pub use error::Error;
pub use format::{ListFormat, ListOptions, ListReport, Source};
pub use lexicon::{Age, Definition, Dictionary, Lexicon, Sounds, Step, WORD_DATA_VERSION};
pub use list::{ListRecipe, WordList};
pub use note::Note;
pub use num_bigint::BigUint;
pub use puzzle::{
    ChainRequest, ClueStyle, Clues, Difficulty, Fault, FaultKind, Grades, Judge, Lessons, Pin,
    Puzzle, PuzzleKind, PuzzleMaker, PuzzleRequest, PuzzleTable, Puzzles, RunSettings, Score,
    Split, Valid,
};
pub use question::{AllAnswers, Answers, Explanation, Question};
pub use search::{AllLadders, Hint, Ladder, Ladders, Pattern, Reason, Route, Rules, Rung, Solver};
pub use word::{ALL_LENGTHS, Lengths, MAX_LETTERS, Move, Moves, Word};
pub use work::Work;

// Within the crate every name is at its root.
use front_end::*;
