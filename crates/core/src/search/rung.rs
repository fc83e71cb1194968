//! What a player knows of one place in a ladder.

use std::{fmt, str::FromStr};

use unicode_segmentation::UnicodeSegmentation;

use crate::{Error, MAX_LETTERS, Word, wording::quote};

/// One place in a row of rungs. It parses from a word, a pattern, `_` or `...`.
///
/// ```
/// # use wordladder_core::Rung;
/// assert!(matches!("c.r.".parse()?, Rung::Pattern(_)));
/// assert_eq!(["_".parse::<Rung>()?, "...".parse()?], [Rung::Blank, Rung::Gap]);
/// # Ok::<(), wordladder_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rung {
    /// This word.
    Word(Word),
    /// A word that fits: `c.r.`, `c?r?` or `c_r_`.
    Pattern(Pattern),
    /// Any one word.
    Blank,
    /// As few words as will do, or none.
    Gap,
}

/// A word of which only some letters are known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(pub(crate) Vec<Option<Word>>);

impl Rung {
    /// The word, where the rung names one.
    pub fn word(&self) -> Option<&Word> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    /// How many letters it has, where that is known.
    pub(crate) fn length(&self) -> Option<usize> {
        match self {
            Self::Word(word) => Some(word.length()),
            Self::Pattern(pattern) => Some(pattern.0.len()),
            Self::Blank | Self::Gap => None,
        }
    }

    /// Each letter, where it is known.
    pub(crate) fn letters(&self) -> Vec<Option<Word>> {
        match self {
            Self::Word(word) => {
                word.letters().map(|letter| Some(Word::from_normalized(letter.into()))).collect()
            }
            Self::Pattern(pattern) => pattern.0.clone(),
            Self::Blank | Self::Gap => Vec::new(),
        }
    }
}

impl From<Word> for Rung {
    fn from(word: Word) -> Self {
        Self::Word(word)
    }
}

impl FromStr for Rung {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self::Word).or_else(|not_a_word| with_unknowns(text, not_a_word))
    }
}

fn with_unknowns(text: &str, not_a_word: Error) -> Result<Rung, Error> {
    const UNKNOWN: [char; 3] = ['.', '?', '_'];
    // Phones make one character of three dots, and Oh My Zsh makes a path of them.
    match text.trim().replace('…', "...").as_str() {
        "..." | "../.." => Ok(Rung::Gap),
        "." | "?" | "_" => Ok(Rung::Blank),
        pattern if pattern.contains(UNKNOWN) => {
            let letter = |letter: &str| match letter.trim_matches(UNKNOWN) {
                "" => Some(None),
                _ => letter.parse().ok().map(Some),
            };
            let letters: Option<Vec<_>> = pattern.graphemes(true).map(letter).collect();
            let letters = letters.filter(|letters| letters.len() <= MAX_LETTERS);
            letters.map(|letters| Rung::Pattern(Pattern(letters))).ok_or_else(|| {
                Error::refused(format!(
                    "{} is not a word or a pattern: write up to {MAX_LETTERS} letters, with a dot \
                     for each that is not known",
                    quote(text)
                ))
            })
        }
        _ => Err(not_a_word),
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => word.fmt(f),
            Self::Pattern(Pattern(letters)) => {
                // Dots alone could be taken for a gap.
                let unknown = if letters.iter().any(Option::is_some) { "." } else { "_" };
                letters.iter().try_for_each(|it| f.write_str(it.as_deref().unwrap_or(unknown)))
            }
            Self::Blank => f.write_str("_"),
            Self::Gap => f.write_str("..."),
        }
    }
}
