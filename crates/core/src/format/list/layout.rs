//! What is known of a list's file once its start has been looked at.

use super::number::Notation;
use crate::{Note, format::records::SPACE, wording::quote};

pub(super) struct Layout {
    pub form: Form,
    /// The first line that can hold an entry.
    pub first_line: u64,
    /// The rows above that line, but for the header.
    pub titles: Vec<String>,
    pub notes: Vec<Note>,
}

impl Layout {
    pub fn new(form: Form, first_line: u64) -> Self {
        Self { form, first_line, titles: Vec::new(), notes: Vec::new() }
    }
}

/// A form that is read a row at a time.
pub(super) enum Form {
    /// A word a line, perhaps under a header.
    Lines {
        header: Option<String>,
    },
    /// Many words to a line, between spaces or else between commas and the like.
    Words {
        by_spaces: bool,
    },
    Table(Table),
    Hunspell,
}

pub(super) struct Table {
    pub delimiter: u8,
    pub column: usize,
    pub score: Option<ScoreColumn>,
    /// The header's cells, where there is one, and its line as it was written.
    pub headings: Vec<String>,
    pub header: String,
    /// The columns that were chosen, in words.
    pub description: String,
}

#[derive(Clone, Copy)]
pub(super) struct ScoreColumn {
    pub column: usize,
    pub is_rank: bool,
    pub notation: Notation,
}

impl Form {
    pub fn describe(&self) -> String {
        match self {
            Self::Lines { .. } => "a word a line".into(),
            Self::Words { .. } => "many words to a line".into(),
            Self::Hunspell => "a Hunspell dictionary".into(),
            Self::Table(table) => {
                let delimiter = match table.delimiter {
                    b'\t' => "tabs".into(),
                    SPACE => "spaces".into(),
                    other => format!("“{}”", char::from(other)),
                };
                format!("a table split at {delimiter}, {}", table.description)
            }
        }
    }
}

/// The note for a text that could have been an entry.
pub(super) fn dropped(line: u64, text: &str, role: &str) -> Note {
    Note::new(format!("{} was taken as {role}, not as an entry", quote(text.trim()))).at(line)
}
