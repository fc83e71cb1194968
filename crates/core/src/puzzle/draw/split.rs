//! Divides puzzles between training a model and testing it.

use std::str::FromStr;

use crate::{Error, Word, puzzle::random::mix_text, wording::quote};

/// A side of the fixed division of puzzles for training a model and for testing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Split {
    /// No word of the puzzle or its answer is held out.
    Train,
    /// At least one end is held out.
    Test,
}

impl Split {
    /// Whether the word is among the tenth that training never sees. That depends on its text
    /// alone, and never changes.
    pub fn holds_out(word: &Word) -> bool {
        const KEY: u64 = u64::from_be_bytes(*b"held out");
        mix_text(KEY, word).is_multiple_of(10)
    }
}

impl FromStr for Split {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "train" => Ok(Self::Train),
            "test" => Ok(Self::Test),
            _ => Err(Error::refused(format!("{} is not a split: use train or test", quote(name)))),
        }
    }
}
