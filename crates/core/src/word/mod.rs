//! What a word, a letter and a move are.

mod alphabet;
mod moves;
pub(crate) mod packed;

use std::{
    fmt,
    ops::{Deref, RangeInclusive},
    str::FromStr,
};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

pub(crate) use alphabet::{Alphabet, Letter, stands_alone};
pub use moves::{Move, Moves};
pub(crate) use moves::{differing_runs, edit_distance, widest_chunk};

use crate::{Error, wording::quote};

/// The most letters that a word can have.
pub const MAX_LETTERS: usize = 255;

/// The word lengths that a question needs. Reading no others is much of the speed.
pub type Lengths = RangeInclusive<usize>;

/// Every length that a word can have.
pub const ALL_LENGTHS: Lengths = 1..=MAX_LETTERS;

/// A letter can carry any number of marks, so bytes need a bound of their own.
const MAX_BYTES: usize = MAX_LETTERS * 64;

/// A run of letters, in lower case and NFC.
///
/// A letter is a grapheme cluster that starts with a letter or digit of any script.
///
/// ```
/// # use wordladder_core::Word;
/// let word: Word = "CAFE\u{301}".parse()?;
/// assert_eq!((word.as_str(), word.length()), ("café", 4));
/// assert!("cat's".parse::<Word>().is_err());
/// # Ok::<(), wordladder_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Word(String);

/// Why a text is not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NotLetters,
    TooLong,
}

impl Word {
    pub(crate) fn normalize(text: &str) -> Result<Self, Flaw> {
        if text.len() > MAX_BYTES {
            return Err(Flaw::TooLong);
        }
        let word = Self(match text.is_ascii() {
            true => text.to_ascii_lowercase(),
            false => folded(text),
        });
        // A few Indic letters pull whatever follows into their cluster, even a comma or a quote.
        let all_letters = word.bytes().all(|byte| !byte.is_ascii() || byte.is_ascii_alphanumeric())
            && (word.is_ascii() || word.letters().all(|l| l.starts_with(char::is_alphanumeric)));
        // Some vowel signs count as alphabetic, but a mark needs a letter before it.
        if word.chars().next().is_none_or(is_combining_mark) || !all_letters {
            Err(Flaw::NotLetters)
        } else if word.len() > MAX_LETTERS && word.length() > MAX_LETTERS {
            Err(Flaw::TooLong)
        } else {
            Ok(word)
        }
    }

    /// The lengths from the shortest of these words to the longest.
    pub fn span<'w>(words: impl IntoIterator<Item = &'w Self>) -> Lengths {
        let lengths = words.into_iter().map(|word| (word.length(), word.length()));
        let (shortest, longest) =
            lengths.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((1, 1));
        shortest..=longest
    }

    /// The word as text shows it where it is coarse: its first letter, and a dot for each other.
    pub fn masked(&self) -> String {
        self.letters().take(1).chain(std::iter::repeat_n("•", self.length() - 1)).collect()
    }

    /// Wraps text that was spelled out from a list, and so is a word already.
    pub(crate) fn from_normalized(text: String) -> Self {
        Self(text)
    }

    /// The word's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The word's letters, in order.
    pub fn letters(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.graphemes(true)
    }

    /// How many letters the word has.
    pub fn length(&self) -> usize {
        match self.is_ascii() {
            true => self.0.len(),
            false => self.letters().count(),
        }
    }
}

/// Text in lower case and NFC, without the invisible characters that only shape it.
fn folded(text: &str) -> String {
    let is_joiner = |c: &char| matches!(c, '\u{200c}' | '\u{200d}' | '\u{2060}');
    let mut text: String = text.to_lowercase().chars().filter(|c| !is_joiner(c)).nfc().collect();
    // Unicode gives `İ` a lower case of `i` and a second dot, which nobody types.
    if text.contains("i\u{307}") {
        let mut last = ' ';
        let is_kept = |&c: &char| {
            let is_second_dot = (last, c) == ('i', '\u{307}');
            last = if is_second_dot { last } else { c };
            !is_second_dot
        };
        text = text.chars().filter(is_kept).nfc().collect();
    }
    text
}

impl FromStr for Word {
    type Err = Error;

    /// Ignores white space around the word.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::normalize(text.trim()).map_err(|flaw| {
            let text = quote(text);
            Error::refused(match flaw {
                Flaw::NotLetters => format!("{text} is not a word: use letters and digits only"),
                Flaw::TooLong => format!("{text} is past the limit of {MAX_LETTERS} letters"),
            })
        })
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
