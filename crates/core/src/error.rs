//! What can go wrong. "There is no ladder" is an answer, not an error: see [`crate::Reason`].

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
    /// Fewer puzzles exist than were asked for.
    #[error("{message}")]
    #[non_exhaustive]
    TooFewPuzzles {
        /// How many there are.
        exist: usize,
        /// The same in words, and which conditions to loosen.
        message: String,
    },
    /// The work reached a limit, so the answer is not known.
    #[error("{0}")]
    Limit(String),
    /// A [`crate::Watch`] asked to stop.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::Input { line: None, message: message.into() }
    }

    pub(crate) fn at(line: u64, message: impl Into<String>) -> Self {
        Self::Input { line: Some(line), message: message.into() }
    }
}
