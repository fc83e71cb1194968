//! What can go wrong. "There is no ladder" is an answer, not an error: see [`crate::Reason`].

use crate::{Note, Vocabulary};

/// A failure, worded for the user: what was found, and the way out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The stream could not be read.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The content of a file is wrong or ambiguous.
    #[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    Input {
        /// The line at fault, from 1.
        line: Option<u64>,
        /// The cause and the remedy.
        message: String,
    },
    /// The question makes no sense.
    #[error("{0}")]
    Request(String),
    /// The request or a file was refused, and another choice of settings may help.
    #[error("{0}")]
    Refused(Box<Note>),
    /// Fewer puzzles exist than were asked for.
    #[error("{message}")]
    #[non_exhaustive]
    TooFewPuzzles {
        /// How many there are.
        exist: usize,
        /// The same in words, and which conditions to loosen.
        message: String,
        /// The same as data, and then anything else that the user should hear.
        notes: Vec<Note>,
    },
    /// The work reached a limit, so the answer is not known.
    #[error("{0}")]
    Limit(String),
    /// A [`crate::Watch`] asked to stop.
    #[error("cancelled")]
    Cancelled,
}

impl From<Note> for Error {
    fn from(note: Note) -> Self {
        Self::Refused(Box::new(note))
    }
}

impl Error {
    /// The error in a front end's own terms.
    pub fn worded(&self, vocabulary: &impl Vocabulary) -> String {
        match self {
            Self::Refused(note) => vocabulary.note(note),
            Self::TooFewPuzzles { notes, .. } => {
                notes.iter().map(|note| vocabulary.note(note)).collect::<Vec<_>>().join("\n")
            }
            other => other.to_string(),
        }
    }

    pub(crate) fn too_few(exist: usize, notes: Vec<Note>) -> Self {
        let message = notes.iter().map(Note::to_string).collect::<Vec<_>>().join("\n");
        Self::TooFewPuzzles { exist, message, notes }
    }

    /// For functions of the first release, whose callers match on [`Self::Request`].
    pub(crate) fn refusal_as_request(self) -> Self {
        match self {
            Self::Refused(note) => Self::Request(note.to_string()),
            other => other,
        }
    }

    /// For readers of the first release, whose callers match on [`Self::Input`].
    pub(crate) fn refusal_as_input(self) -> Self {
        match self {
            Self::Refused(note) => {
                Self::Input { line: note.line, message: Note { line: None, ..*note }.to_string() }
            }
            other => other,
        }
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::Input { line: None, message: message.into() }
    }

    pub(crate) fn at(line: u64, message: impl Into<String>) -> Self {
        Self::Input { line: Some(line), message: message.into() }
    }
}
