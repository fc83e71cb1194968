//! An order of teaching: lessons, each with the spellings that it adds.

use serde::{Deserialize, Deserializer, de::Error as _};
use serde_json::Value;

use crate::{Error, Lexicon, Setting, wording::quote};

const BUILTIN: &str = "letters-and-sounds";

/// A table of lessons, for [`crate::ChainRequest::lessons`].
///
/// It deserializes from the name of a built-in table, or from a list of lessons. Each of those is
/// a name and its spellings: `[["Week 1", "s a t p"], ["Week 2", ["i", "n"]]]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lessons(pub(crate) Vec<Lesson>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub name: String,
    /// As they were written.
    pub spellings: String,
    /// Where a file has it.
    pub line: Option<u64>,
}

impl Lessons {
    /// Each lesson's name, and the spellings that it adds as they were written.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|lesson| (lesson.name.as_str(), lesson.spellings.as_str()))
    }

    /// Whether a built-in table has this name.
    pub fn is_builtin(name: &str) -> bool {
        name == BUILTIN
    }

    /// The built-in table of this name. There is one: `letters-and-sounds`.
    pub fn builtin(name: &str) -> Result<Self, Error> {
        if !Self::is_builtin(name) {
            return Err(Error::refused(format!(
                "{} is no built-in table: use {BUILTIN}",
                quote(name)
            )));
        }
        // A table is sorted by its first cell, so that only numbers the rows.
        let rows = Lexicon::default().require(name, "lessons", Setting::Lessons)?.rows();
        Ok(rows.filter_map(|(_, row)| row.split_once('\t')).collect())
    }
}

impl<N: Into<String>, S: Into<String>> FromIterator<(N, S)> for Lessons {
    /// Takes each lesson's name and its spellings, with commas or spaces between those.
    fn from_iter<I: IntoIterator<Item = (N, S)>>(lessons: I) -> Self {
        let lesson = |(name, spellings): (N, S)| Lesson {
            name: name.into(),
            spellings: spellings.into(),
            line: None,
        };
        Self(lessons.into_iter().map(lesson).collect())
    }
}

impl<'de> Deserialize<'de> for Lessons {
    fn deserialize<D: Deserializer<'de>>(given: D) -> Result<Self, D::Error> {
        let rows = match Value::deserialize(given)? {
            Value::String(name) => return Self::builtin(&name).map_err(D::Error::custom),
            rows => Vec::<(String, Value)>::deserialize(rows).map_err(D::Error::custom)?,
        };
        let lesson = |(name, spellings): (String, Value)| {
            let spellings = crate::settings::some_joined(spellings).map_err(D::Error::custom)?;
            Ok((name, spellings.unwrap_or_default()))
        };
        rows.into_iter().map(lesson).collect()
    }
}
