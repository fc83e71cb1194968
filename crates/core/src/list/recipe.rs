//! The one order in which a list is put together.

use super::{ALL_LENGTHS, Lengths, WordList};
use crate::{Age, Dictionary, Error, Lexicon, Note, Remedy, Setting, Word};

/// A puzzle records up to this many added words. With more, the list counts as the user's own.
const MAX_RECORDED: usize = 32;

/// How to put a list together. The default is the built-in English list as it is.
///
/// The steps run in this order: merge the lists, add words, mark the language's coarse and unfit words,
/// ignore accents, choose the common words, keep the `top` ones, and keep those of the `age`.
///
/// ```
/// # use wordladder_core::{Dictionary, ListRecipe};
/// let list = ListRecipe::default().dictionary(Dictionary::Huge).builtin_list(4..=4)?;
/// assert!(list.contains(&"argh".parse()?));
/// # Ok::<(), wordladder_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListRecipe {
    /// Which language the built-in list is of, and whose coarse words and forms apply to any list.
    /// The default is English.
    pub language: Option<Lexicon>,
    /// The size of the built-in list.
    pub dictionary: Option<Dictionary>,
    /// Words to put into the list, as common ones.
    pub add: Vec<Word>,
    /// A letter with accents is the same letter as without.
    pub ignore_accents: bool,
    /// Only so many of the most familiar words are common.
    pub top: Option<usize>,
    /// Only words that a child of this age reads are common.
    pub age: Option<Age>,
}

impl ListRecipe {
    /// Sets the language.
    pub fn language(self, language: Lexicon) -> Self {
        Self { language: Some(language), ..self }
    }

    /// Sets the size of the built-in list.
    pub fn dictionary(self, dictionary: Dictionary) -> Self {
        Self { dictionary: Some(dictionary), ..self }
    }

    /// Sets whether accents are ignored.
    pub fn ignore_accents(self, ignore_accents: bool) -> Self {
        Self { ignore_accents, ..self }
    }

    /// Sets how many words are common.
    pub fn top(self, top: usize) -> Self {
        Self { top: Some(top), ..self }
    }

    /// Sets the readers' age.
    pub fn age(self, age: Age) -> Self {
        Self { age: Some(age), ..self }
    }

    /// The lengths to read, where questions need the `wanted` ones.
    pub fn lengths_to_read(&self, wanted: Lengths) -> Lengths {
        // The most familiar words are counted over every length.
        if self.top.is_some() { ALL_LENGTHS } else { wanted }
    }

    /// The language's own words, before any step: an ingredient for [`Self::make`].
    pub fn builtin_words(&self, wanted: Lengths) -> Result<WordList, Error> {
        let lexicon = self.language.clone().unwrap_or_default();
        let lengths = self.lengths_to_read(wanted);
        WordList::builtin(&lexicon, self.dictionary.unwrap_or_default(), lengths)
    }

    /// The language's own words, after every step.
    pub fn builtin_list(&self, wanted: Lengths) -> Result<WordList, Error> {
        self.make([self.builtin_words(wanted)?], None)
    }

    /// Makes one list of `lists`. Where `common_words` is given, it says which words are common.
    pub fn make(
        &self,
        lists: impl IntoIterator<Item = WordList>,
        common_words: Option<WordList>,
    ) -> Result<WordList, Error> {
        let mut list = lists.into_iter().reduce(|all, next| all.merged(&next)).unwrap_or_default();
        if !self.add.is_empty() {
            let is_own = list.traits.is_own || self.add.len() > MAX_RECORDED;
            list = list.merged(&self.add.iter().collect());
            let added = &mut list.traits.added;
            added.extend(self.add.iter().filter(|_| self.add.len() <= MAX_RECORDED).cloned());
            added.sort_unstable();
            added.dedup();
            list.traits.is_own = is_own;
        }
        if self.dictionary.is_some() && list.traits.dictionary.is_none() {
            let note =
                Note::new("a dictionary is a size of the built-in list, which is not in use")
                    .remedy(Remedy::dropping(Setting::Dictionary))
                    .remedy(
                        Remedy::setting_to(Setting::Words, "builtin").detail("beside your list"),
                    );
            return Err(note.into());
        }
        // An age or common words that come from a lexicon say which language the list is in.
        let implied = common_words.as_ref().and_then(|common| common.lexicon().cloned());
        let implied = implied.or_else(|| self.age.map(|_| Lexicon::default()));
        if let Some(lexicon) =
            self.language.clone().or(implied.filter(|_| list.lexicon().is_none()))
            && list.lexicon() != Some(&lexicon)
        {
            list = list.with_lexicon(lexicon);
        } else if list.lexicon().is_none() {
            list = list.marked();
        }
        if self.ignore_accents && !list.ignores_accents() {
            list = list.without_accents();
        }
        if let Some(common) = common_words {
            list = list.with_common_words(&common);
            list.traits.is_own |= common.traits.is_own;
        }
        if let Some(top) = self.top {
            list = list.keeping_top(top)?;
        }
        match self.age {
            Some(age) => list.for_age(age),
            None => Ok(list),
        }
    }
}
