//! What the caller says about a list's file.

use std::str::FromStr;

use crate::{ALL_LENGTHS, Error, Lengths, wording::quote};

/// A form to read a list in, where the one that is told from its start is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListFormat {
    /// A word a line.
    Lines,
    /// Many words to a line.
    Words,
    /// Columns, one of which has the words.
    Table,
}

impl FromStr for ListFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "lines" => Ok(Self::Lines),
            "words" => Ok(Self::Words),
            "table" => Ok(Self::Table),
            _ => Err(Error::refused(format!(
                "{} is not a list format: use lines, words or table",
                quote(name)
            ))),
        }
    }
}

/// How to read a list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListOptions {
    /// The lengths that are needed. Words of other lengths may be left out.
    pub lengths: Lengths,
    /// Overrides the form that is told from the file's start.
    pub format: Option<ListFormat>,
    /// The column of words, by heading or by number from 1. For JSON or a program, the arrays of
    /// words, by name or by number, with commas between.
    pub column: Option<String>,
    /// Drops `Paris`, and keeps `HOT`.
    pub skip_capitalized: bool,
    /// For a Hunspell `.dic` file, the bytes of the `.aff` file beside it. They give its encoding,
    /// the flags of stems that are no words, and its conversions of spelling.
    pub affixes: Option<Vec<u8>>,
    /// The most threads that read a large file; `None` is one for each core.
    pub threads: Option<usize>,
}

impl Default for ListOptions {
    fn default() -> Self {
        Self {
            lengths: ALL_LENGTHS,
            format: None,
            column: None,
            skip_capitalized: false,
            affixes: None,
            threads: None,
        }
    }
}
