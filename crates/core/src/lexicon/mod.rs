//! What is known of one language: its words, their forms and clues, and the wording of its pages.
//!
//! A lexicon is a folder of `wordladder-words`. Nothing here names a language but the default, so
//! a new language is a new folder. A table that a folder lacks is simply empty. A language may
//! stand on another, as `en-gb` does on `en`, and then has only what differs.

mod fetched;
mod forms;
mod levels;
mod meanings;
mod section;
mod sounds;
mod step;
mod table;

use std::{fmt, str::FromStr};

use wordladder_words::{LANGUAGES, Language};

pub(crate) use forms::Forms;
pub use levels::{Age, Dictionary};
pub use meanings::Definition;
pub(crate) use section::Section;
pub use sounds::Sounds;
pub(crate) use sounds::is_vowel;
pub use step::Step;
pub(crate) use table::Table;

use crate::{Error, Note, Remedy, Setting, Word, wording::quote};

/// The version of the built-in word data. With the same data, the same input gives the same output.
pub const WORD_DATA_VERSION: &str = wordladder_words::VERSION;

const DEFAULT_LANGUAGE: &str = "en";

/// The word data of one language. It parses from a code such as `fr`, and the default is English.
///
/// ```
/// # use wordladder_core::Lexicon;
/// let english: Lexicon = "en".parse()?;
/// assert_eq!(english.base(&"mice".parse()?), Some("mouse"));
/// # Ok::<(), wordladder_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Lexicon {
    language: &'static Language,
}

impl Lexicon {
    /// Every language, in the order of its code.
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(|language| Self { language })
    }

    /// The language's code, such as `en`.
    pub fn code(&self) -> &'static str {
        self.language.code
    }

    /// The language's name in English.
    pub fn name(&self) -> &'static str {
        self.table("language").get("name").unwrap_or(self.code())
    }

    /// Whether the word is vulgar or hateful.
    pub fn is_coarse(&self, word: &Word) -> bool {
        self.table("coarse").contains(word)
    }

    /// Whether the word is coarse, or else unfit to offer unasked, as `opium` is.
    pub(crate) fn is_unfit(&self, word: &Word) -> bool {
        self.is_coarse(word) || self.table("unfit").contains(word)
    }

    pub(crate) fn is_default(&self) -> bool {
        self.code() == DEFAULT_LANGUAGE
    }

    /// The topics that puzzles can be drawn from, in alphabetical order. It fails for a language
    /// that has none.
    pub fn themes(&self) -> Result<impl Iterator<Item = &'static str> + use<>, Error> {
        Ok(self.require("themes", "themes", Setting::Theme)?.rows().map(|(name, _)| name))
    }

    /// The word as running text has it: a German noun has a capital.
    pub fn running_text(&self, word: &Word) -> String {
        let mut letters = word.chars();
        match self.table("capitals").contains(word) {
            true => {
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            }
            false => word.to_string(),
        }
    }

    /// The credit and the licences of the data, unless this build leaves the language out.
    pub fn notices(&self) -> Option<&'static str> {
        str::from_utf8(self.part("notices")?).ok()
    }

    /// A sentence of the printed pages, for `wordladder-render`.
    #[doc(hidden)]
    pub fn wording(&self, key: &str) -> Option<&'static str> {
        self.table("wording").get(key)
    }

    /// The language that this one stands on.
    fn base_language(&self) -> Option<Self> {
        let code = self.language.base?;
        Self::all().find(|other| other.code() == code)
    }

    /// Whether the language has this part, be it at hand or not.
    pub(crate) fn has_part(&self, name: &str) -> bool {
        self.has_own_part(name) || self.base_language().is_some_and(|base| base.has_part(name))
    }

    fn has_own_part(&self, name: &str) -> bool {
        self.language.parts.iter().any(|part| part.0 == name)
    }

    pub(crate) fn part(&self, name: &str) -> Option<&'static [u8]> {
        match self.has_own_part(name) {
            true => self.own_part(name),
            false => self.base_language()?.own_part(name),
        }
    }

    fn own_part(&self, name: &str) -> Option<&'static [u8]> {
        let (name, range) = self.language.parts.iter().find(|part| part.0 == name)?;
        let embedded = if range.is_empty() { 0..0 } else { range.clone() };
        self.language.bytes.get(embedded).or_else(|| self.fetched_part(name))
    }

    pub(crate) fn table(&self, name: &str) -> Table {
        self.table_at_hand(name).unwrap_or_default()
    }

    /// `None` where the table, or the base's part of it, has yet to be fetched.
    fn table_at_hand(&self, name: &str) -> Option<Table> {
        let rows = |its: Option<&Self>| match its.filter(|its| its.has_own_part(name)) {
            Some(its) => its.own_part(name),
            None => Some(&[][..]),
        };
        let (own, base) = (rows(Some(self)), rows(self.base_language().as_ref()));
        Some(Table::new(own?, base?))
    }

    /// A part that `setting` cannot work without. `what` names its content for the user.
    pub(crate) fn require(&self, part: &str, what: &str, setting: Setting) -> Result<Table, Error> {
        if self.has_part(part) {
            return self.table_at_hand(part).ok_or_else(|| self.left_out());
        }
        let others = Self::all()
            .filter(|other| other.has_own_part(part) && other.language.base.is_none())
            .map(|other| other.name());
        let (others, name) = (others.collect::<Vec<_>>().join(" and "), self.name());
        let note = Note::new(format!("there are {what} for {others} only, not for {name}"));
        Err(note.remedy(Remedy::dropping(setting)).into())
    }

    pub(crate) fn left_out(&self) -> Error {
        let name = self.base_language().as_ref().unwrap_or(self).name();
        let feature = name.to_lowercase();
        Error::refused(format!(
            "this build has no {name} words: build it with the feature {feature}"
        ))
    }

    /// How many words are common. They have the first ranks.
    pub(crate) fn common_words(&self) -> u32 {
        self.language.common
    }

    pub(crate) fn ranked_words(&self) -> u32 {
        self.language.ranked
    }

    /// The lengths that have words.
    pub(crate) fn lengths(&self) -> impl Iterator<Item = usize> + use<> {
        let language = self.base_language().map_or(self.language, |base| base.language);
        language.parts.iter().filter_map(|(name, _)| name.parse().ok())
    }

    /// The accented letters that are letters in their own right, as Spanish `ñ` is.
    pub(crate) fn own_letters(&self) -> &'static str {
        self.table("language").get("letters").unwrap_or_default()
    }
}

impl Default for Lexicon {
    fn default() -> Self {
        DEFAULT_LANGUAGE.parse().expect("English has a folder")
    }
}

impl PartialEq for Lexicon {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Lexicon {}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Lexicon").field(&self.code()).finish()
    }
}

impl FromStr for Lexicon {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self, Error> {
        Self::all().find(|lexicon| lexicon.code().eq_ignore_ascii_case(code.trim())).ok_or_else(
            || {
                let codes =
                    Self::all().map(|lexicon| lexicon.code()).collect::<Vec<_>>().join(", ");
                Error::refused(format!(
                    "{} is not a built-in language: use one of {codes}",
                    quote(code)
                ))
            },
        )
    }
}
