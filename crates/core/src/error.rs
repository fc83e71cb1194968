//! What can go wrong. "There is no ladder" is an answer, not an error: see [`crate::Reason`].

use crate::{Note, Vocabulary};

/// A failure, worded for the user: what was found, and the way out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The stream could not be read.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The request or a file was refused. The note has the cause, and any line and remedies.
    #[error("{0}")]
    Refused(Box<Note>),
    /// Fewer puzzles exist than were asked for.
    #[error("{}", notes.iter().map(Note::to_string).collect::<Vec<_>>().join("\n"))]
    #[non_exhaustive]
    TooFewPuzzles {
        /// How many there are.
        exist: usize,
        /// Which conditions to loosen, and then anything else that the user should hear.
        notes: Vec<Note>,
    },
    /// The work reached a limit, so the answer is not known.
    #[error("{0}")]
    Limit(String),
    /// A [`crate::front_end::Watch`] asked to stop.
    #[error("cancelled")]
    Cancelled,
}

impl From<Note> for Error {
    fn from(note: Note) -> Self {
        Self::Refused(Box::new(note))
    }
}

impl Error {
    /// A refusal that no setting can mend.
    pub fn refused(cause: impl Into<String>) -> Self {
        Note::new(cause).into()
    }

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
        Self::TooFewPuzzles { exist, notes }
    }

    pub(crate) fn at(line: u64, cause: impl Into<String>) -> Self {
        Note::new(cause).at(line).into()
    }
}
