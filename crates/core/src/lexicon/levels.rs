//! The two scales of a lexicon: how many words count as rungs, and how young a reader may be.

use std::{fmt, str::FromStr};

use crate::{Error, wording::quote};

/// How many of a language's words count as rungs. Each size holds the one before it, and all have
/// the same common words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Dictionary {
    /// The words of a desk dictionary.
    Small,
    /// About what online ladder games accept.
    Medium,
    /// The default.
    #[default]
    Large,
    /// With the words of Scrabble-like games.
    Huge,
}

impl Dictionary {
    /// Every size, the smallest first.
    pub const ALL: &[Self] = &[Self::Small, Self::Medium, Self::Large, Self::Huge];

    /// The size's name in arguments and output.
    pub fn name(self) -> &'static str {
        ["small", "medium", "large", "huge"][self as usize]
    }
}

impl FromStr for Dictionary {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let size = Self::ALL.iter().find(|size| size.name().eq_ignore_ascii_case(name.trim()));
        size.copied().ok_or_else(|| {
            let name = quote(name);
            Error::refused(format!("{name} is not a dictionary: use small, medium, large or huge"))
        })
    }
}

impl fmt::Display for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The age by which a child reads a word: 7, 9 or 12. It parses from the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Age(u8);

impl Age {
    /// Every age, the youngest first.
    pub const ALL: &[Self] = &[Self(7), Self(9), Self(12)];

    /// The age in years.
    pub fn years(self) -> u8 {
        self.0
    }
}

impl FromStr for Age {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let age = text.trim().parse().ok().map(Self).filter(|age| Self::ALL.contains(age));
        age.ok_or_else(|| Error::refused(format!("{} is not an age: use 7, 9 or 12", quote(text))))
    }
}

impl fmt::Display for Age {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
