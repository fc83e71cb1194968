//! Why something cannot be drawn.

use wordladder_core::{
    Note,
    front_end::Vocabulary,
    wording::{grouped, quote},
};

/// Why a picture or a worksheet cannot be made. Each message says what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The ladders pass through too many words, or take too many different moves, to draw.
    #[error(
        "the picture would have {} {what}, past the limit of {}: \
         choose closer ends, or keep to common words",
        grouped(.found),
        grouped(.limit)
    )]
    PictureTooLarge {
        /// What there are too many of: `words` or `lines`.
        what: &'static str,
        /// How many there are.
        found: usize,
        /// How many a picture can have.
        limit: usize,
    },
    /// A picture or a puzzle was edited into something that is no ladder.
    #[error("there is no ladder to draw")]
    NoLadder,
    /// A worksheet was asked for with no puzzles, or too many.
    #[error("a PDF takes from 1 to {} puzzles, not {}", grouped(.limit), grouped(.found))]
    PuzzleCount {
        /// How many were given.
        found: usize,
        /// How many a worksheet can have.
        limit: usize,
    },
    /// The worksheet's font has no shape for a character.
    #[error(
        "the font of printed pages lacks {} (U+{:04X}), in {}: it covers Latin, Greek, Cyrillic \
         and common symbols",
        quote(&.letter.to_string()),
        u32::from(*.letter),
        quote(.text)
    )]
    MissingLetter {
        /// The character.
        letter: char,
        /// The word or title that has it.
        text: String,
    },
    /// A ladder has more steps than fit down a page, even in the smallest boxes.
    #[error(
        "the ladder from {} to {} has {steps} steps, and this page has room for {limit}: \
         choose a shorter one",
        quote(.from),
        quote(.to)
    )]
    LadderTooLong {
        /// Its first word.
        from: String,
        /// Its last word.
        to: String,
        /// Its steps.
        steps: usize,
        /// The most that fit.
        limit: usize,
    },
    /// A word has more letters than fit across a page, even in the smallest boxes.
    #[error(
        "{} has {letters} letters, and this page has room for {limit}: choose shorter words",
        quote(.word)
    )]
    WordTooWide {
        /// The word.
        word: String,
        /// Its letters.
        letters: usize,
        /// The most that fit.
        limit: usize,
    },
    /// A title does not fit the head of a page, even in the smallest type.
    #[error("the title does not fit on {lines} lines: shorten it")]
    TitleTooLong {
        /// The most lines that a title can take.
        lines: usize,
    },
    /// A puzzle's caption or clues do not fit the page, even in the smallest type.
    #[error(
        "the text of the ladder from {} to {} does not fit the page: \
         shorten its caption or its clues, or choose larger paper",
        quote(.from),
        quote(.to)
    )]
    TextTooLong {
        /// Its first word.
        from: String,
        /// Its last word.
        to: String,
    },
    /// The options for printing do not go together, or do not suit the puzzles.
    #[error("{0}")]
    Refused(Note),
    /// One puzzle cannot be printed.
    #[error("puzzle {number}: {cause}")]
    InPuzzle {
        /// Its place among all the puzzles, from 1.
        number: usize,
        /// What is wrong with it.
        cause: Box<Self>,
    },
    /// The PDF library failed.
    #[error("the PDF could not be written: {0}")]
    Pdf(String),
}

impl Error {
    /// The error in a front end's own terms.
    pub fn worded(&self, vocabulary: &impl Vocabulary) -> String {
        match self {
            Self::Refused(note) => vocabulary.note(note),
            Self::InPuzzle { number, cause } => {
                format!("puzzle {number}: {}", cause.worded(vocabulary))
            }
            other => other.to_string(),
        }
    }

    #[cfg(feature = "pdf")]
    pub(crate) fn in_puzzle(self, number: usize) -> Self {
        Self::InPuzzle { number, cause: Box::new(self) }
    }
}
